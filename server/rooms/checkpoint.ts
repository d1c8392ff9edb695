// A match's state at a recent tick, so that rebuilding it replays seconds of its log and not all of it.
import { hexHashOf } from '../../shared/core/hash.ts';
import type { Steps } from '../../shared/core/steps.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import { Match, type Progress } from '../../shared/match/match.ts';
import type { Setup } from '../../shared/match/setup.ts';
import type { Log } from '../../shared/replay/log.ts';
import { type Layout, layoutOf } from '../../shared/sync/shape.ts';

/** A new checkpoint means writing the room's snapshot again, so this is not every second. */
const CHECKPOINT_EVERY = seconds(10);

export interface Checkpoint {
  /** Names the fields that `progress` has. Under a release with others it is no use, and the whole log is replayed. */
  shape: string;
  progress: Progress;
  /** How many of the log's commands have been applied. */
  commands: number;
}

const describe = ({ fields }: Layout): unknown[] =>
  fields.map(({ name, isList, type, child }) => [name, isList, child ? describe(child) : type]);

const shapeOf = (game: Game, { formatState }: Progress): string =>
  hexHashOf(JSON.stringify([describe(layoutOf(game.state)), Object.keys(formatState ?? {})]));

function checkpointNow(match: Match, commands: number): Checkpoint {
  const progress = match.save();
  return { shape: shapeOf(match.game, progress), progress, commands };
}

const latest = new WeakMap<Match, Checkpoint>();

/** The same checkpoint until it is too old. A young match needs none. */
export function checkpointOf(match: Match, log: Log): Checkpoint | undefined {
  if (match.tick - (latest.get(match)?.progress.tick ?? 0) >= CHECKPOINT_EVERY)
    latest.set(match, checkpointNow(match, log.commands.length));
  return latest.get(match);
}

const ends = new WeakMap<Match, Checkpoint>();

/** A match that is over. */
export function finalCheckpointOf(match: Match): Checkpoint {
  const end = ends.get(match) ?? checkpointNow(match, 0);
  ends.set(match, end);
  return end;
}

export const fits = ({ shape }: Checkpoint, match: Match): boolean => shape === shapeOf(match.game, match.save());

/** The match as it stood at the end of its log. */
export function* restoreMatch(game: Game, setup: Setup, log: Log, checkpoint?: Checkpoint): Steps<Match> {
  const match = new Match(game, setup);
  let applied = 0;
  if (checkpoint && fits(checkpoint, match)) {
    if (checkpoint.progress.tick > log.ticks) throw new Error('The journal has lost inputs');
    match.load(checkpoint.progress);
    applied = checkpoint.commands;
  }
  for (;;) {
    while (log.commands[applied]?.tick === match.tick) match.apply(log.commands[applied++]);
    if (match.result || match.tick >= log.ticks) return match;
    match.advance(log.at(match.tick));
    yield;
  }
}
