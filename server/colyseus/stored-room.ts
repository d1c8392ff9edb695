// Reading a `Room`'s rows in the journal.
import type { Steps } from '../../shared/core/steps.ts';
import type { Game } from '../../shared/match/game.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { CONTESTS } from '../contests/index.ts';
import { oneCopy } from '../core/level-sets.ts';
import { runInSlices } from '../core/time-slices.ts';
import { checkpointOf } from '../rooms/checkpoint.ts';
import { gameNamed } from '../rooms/config.ts';
import { type Chunk, replaySavedMatch } from '../rooms/saved-match.ts';
import { knowsRoom, type Snapshot } from '../rooms/snapshot.ts';
import type { StoredRoom } from '../store/ownership.ts';
import type { RoomKind } from './takeover.ts';

export function readStoredRoom({ snapshot, inputs, levels }: StoredRoom): [Snapshot, Chunk[], LevelSet | undefined] {
  const chunks = inputs.map((chunk) => ({ ticks: chunk.ticks, inputs: Buffer.from(chunk.inputs, 'base64') }));
  const saved: Snapshot = JSON.parse(snapshot);
  return [saved, chunks, saved.levels && levels ? oneCopy(saved.levels.hash, () => JSON.parse(levels)) : undefined];
}

/** Replays whatever the room's checkpoint does not cover, which without one is the whole match. */
function* withFreshCheckpoint(stored: StoredRoom, games: readonly Game[]): Steps<StoredRoom> {
  const [snapshot, chunks, set] = readStoredRoom(stored);
  if (!snapshot.match) return stored;
  const levels = snapshot.levels && set && { ...snapshot.levels, set };
  const { match, log } = yield* replaySavedMatch(
    gameNamed(games, snapshot.config.game),
    snapshot.match,
    chunks,
    levels,
  );
  snapshot.match.checkpoint = checkpointOf(match, log);
  return { ...stored, snapshot: JSON.stringify(snapshot) };
}

export const roomKind = (type: string, games: readonly Game[]): RoomKind => ({
  type,
  knows: (snapshot) => knowsRoom(snapshot, { games, contests: CONTESTS }),
  prepare: (stored) => runInSlices(withFreshCheckpoint(stored, games)),
});
