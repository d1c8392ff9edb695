import type { ComponentProps, JSX } from 'preact';
import type { Level } from '../../shared/match/setup.ts';
import { counted } from './format.ts';
import { Pixels } from './Pixels.tsx';

interface Props {
  level: Level;
  index: number;
  picture?: ComponentProps<typeof Pixels>['art'];
}

/** Such as "Castle, by Ann" or "3 walls". A set has no name of its own. */
export function titleOfSet(levels: readonly Level[]): string {
  const [{ name, author }] = levels;
  const walls = (levels.length === 1 && name) || counted(levels.length, 'wall');
  return author && levels.every((level) => level.author === author) ? `${walls}, by ${author}` : walls;
}

/** One level in a gallery. */
export function LevelCard({ level: { name, author, bricks }, index, picture }: Props): JSX.Element {
  const credit = author && (
    <>
      by <bdi>{author}</bdi>
    </>
  );
  return (
    <>
      {picture && <Pixels art={picture} />}
      <strong>
        {name ? `${index + 1}. ` : `Wall ${index + 1}`}
        <bdi>{name}</bdi>
      </strong>
      <small>{bricks === 0 ? 'Nothing to break' : credit}</small>
    </>
  );
}

export function LevelWarnings({ warnings }: { warnings: string[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return (
    <details>
      <summary>{counted(warnings.length, 'thing')} will play differently here</summary>
      <ul>
        {warnings.map((warning) => (
          <li key={warning}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
