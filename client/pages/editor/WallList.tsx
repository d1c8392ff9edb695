import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { MAX_LEVELS } from '../../../shared/games/breakout/levels/parse.ts';
import type { Level } from '../../../shared/match/setup.ts';
import { thumbnail } from '../../games/breakout/looks.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import { emptyWall } from './edits.ts';
import { useDrafts } from './use-drafts.ts';

/** A large set shows this many walls at a time. */
const PAGE = 12;

export function Thumbnail({ level }: { level: Level }): JSX.Element {
  return <Pixels art={useMemo(() => thumbnail(level), [level])} class="thumbnail" />;
}

/** The walls of the set, in the order that they are played. */
export function WallList(): JSX.Element {
  const draft = useDrafts().open;
  const { levels, current } = draft.walls;
  const first = current - (current % PAGE);
  const isFull = levels.length >= MAX_LEVELS;
  const action = (label: string, onClick: () => void, disabled = false): JSX.Element => (
    <button type="button" class="small" disabled={disabled} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <section class="wall-list" aria-labelledby="wall-list">
      <h2 id="wall-list">
        Wall {current + 1} of {levels.length}
      </h2>
      <ol>
        {levels.slice(first, first + PAGE).map((level, offset) => (
          <li key={first + offset}>
            <button
              type="button"
              aria-label={`Wall ${first + offset + 1}${level.name && `: ${level.name}`}`}
              aria-pressed={first + offset === current}
              onClick={() => draft.select(first + offset)}
            >
              <Thumbnail level={level} />
              {first + offset + 1}
            </button>
          </li>
        ))}
      </ol>
      {levels.length > PAGE && (
        <div class="tools">
          {action('Previous page', () => draft.select(first - PAGE), first === 0)}
          {action('Next page', () => draft.select(first + PAGE), first + PAGE >= levels.length)}
        </div>
      )}
      <div class="tools">
        {action('Add a wall', () => draft.add(emptyWall(draft.level.author)), isFull)}
        {action('Duplicate', () => draft.add(draft.level), isFull)}
        {action('Move earlier', () => draft.move(-1), current === 0)}
        {action('Move later', () => draft.move(1), current === levels.length - 1)}
        {action('Delete wall', () => draft.remove())}
      </div>
      {isFull && <p>A set can have at most {MAX_LEVELS} walls.</p>}
    </section>
  );
}
