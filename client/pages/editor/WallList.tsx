import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import t from '#text/editor';
import { MAX_LEVELS } from '../../../shared/games/breakout/levels/parse.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { thumbnail } from '../../games/breakout/looks.ts';
import { Button } from '../../ui/Button.tsx';
import { Section } from '../../ui/Layout.tsx';
import { Pixels } from '../../ui/Pixels.tsx';
import s from './Editor.module.css';
import { emptyWall } from './edits.ts';
import { useDrafts } from './use-drafts.ts';

/** A large set shows this many walls at a time. */
const PAGE = 12;

export function Thumbnail({ level }: { level: Level }): JSX.Element {
  return <Pixels art={useMemo(() => thumbnail(level), [level])} />;
}

/** The walls of the set, in the order that they are played. */
export function WallList(): JSX.Element {
  const draft = useDrafts().open;
  const { levels, current } = draft.walls;
  const first = current - (current % PAGE);
  const isFull = levels.length >= MAX_LEVELS;
  const action = (label: string, onClick: () => void, disabled = false): JSX.Element => (
    <Button kind="small" disabled={disabled} onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <Section title={t.walls.title({ number: current + 1, count: levels.length })}>
      <ol class={s.walls}>
        {levels.slice(first, first + PAGE).map((level, offset) => {
          const [number, { name }] = [first + offset + 1, level];
          return (
            <li key={number}>
              <Button
                aria-label={name ? t.walls.named({ number, name }) : t.walls.unnamed({ number })}
                aria-pressed={number - 1 === current}
                onClick={() => draft.select(number - 1)}
              >
                <Thumbnail level={level} />
                {formatNumber(number)}
              </Button>
            </li>
          );
        })}
      </ol>
      {levels.length > PAGE && (
        <div class={s.tools}>
          {action(t.walls.previousPage(), () => draft.select(first - PAGE), first === 0)}
          {action(t.walls.nextPage(), () => draft.select(first + PAGE), first + PAGE >= levels.length)}
        </div>
      )}
      <div class={s.tools}>
        {action(t.walls.add(), () => draft.add(emptyWall(draft.level.author)), isFull)}
        {action(t.walls.duplicate(), () => draft.add(draft.level), isFull)}
        {action(t.walls.earlier(), () => draft.move(-1), current === 0)}
        {action(t.walls.later(), () => draft.move(1), current === levels.length - 1)}
        {action(t.walls.delete(), () => draft.remove())}
      </div>
      {isFull && <p>{t.walls.full({ most: MAX_LEVELS })}</p>}
    </Section>
  );
}
