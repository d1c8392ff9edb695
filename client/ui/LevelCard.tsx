import type { ComponentProps, JSX } from 'preact';
import t from '#text/ui';
import type { Level, LevelSet } from '../../shared/match/setup.ts';
import { wordsFor } from '../../shared/text/catalogue.ts';
import { isolate } from '../../shared/text/locale.ts';
import type { Art } from '../kit/view.ts';
import { loadWords } from '../net/language.ts';
import { classes } from './classes.ts';
import s from './LevelCard.module.css';
import { useLoaded } from './loading.ts';
import { Pixels } from './Pixels.tsx';

/** Such as "Castle, by Ann" or "3 walls". A set has no name of its own. */
export function titleOfSet(levels: readonly Level[]): string {
  const [{ name, author }] = levels;
  const title = levels.length === 1 && name ? isolate(name) : t.level.set({ count: levels.length });
  return author && levels.every((level) => level.author === author) ? t.level.setBy({ title, name: author }) : title;
}

/** A grid of levels. Each is an `li`, which holds a button, a link or a box around a `LevelCard`. */
export const Gallery = ({ large, ...props }: ComponentProps<'ol'> & { large?: boolean }): JSX.Element => (
  <ol {...props} class={classes(s.gallery, large && s.large)} />
);

export function LevelCard({ level, index, picture }: { level: Level; index: number; picture?: Art }): JSX.Element {
  const { name, author, bricks } = level;
  const number = index + 1;
  return (
    <>
      {picture && <Pixels art={picture} class={s.picture} />}
      <strong data-clipped>{name ? t.level.named({ number, name }) : t.level.unnamed({ number })}</strong>
      <small data-clipped>{bricks === 0 ? t.level.empty() : author && t.level.by({ name: author })}</small>
    </>
  );
}

export function LevelWarnings({ set }: { set: Omit<LevelSet, 'levels'> }): JSX.Element | null {
  useLoaded(async () => set.notes && loadWords('files').then(() => true), [set.notes]);
  const warnings = set.notes?.map(wordsFor) ?? set.warnings;
  if (warnings.length === 0) return null;
  return (
    <details class={s.warnings}>
      <summary>{t.level.warnings({ count: warnings.length })}</summary>
      <ul>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
