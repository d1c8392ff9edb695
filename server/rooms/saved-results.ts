// The match whose results are up, as the journal keeps it, so that a restart leaves them on screen.
import { Match } from '../../shared/match/match.ts';
import type { Member } from '../people/members.ts';
import { type Checkpoint, finalCheckpointOf, fits } from './checkpoint.ts';
import type { Finder } from './director.ts';
import type { LiveMatch } from './live-match.ts';
import type { Room, SaveStatus } from './room.ts';
import { liveMatchOf, type SavedBasics, savedBasicsOf, setupFrom } from './saved-match.ts';

export interface SavedResults extends SavedBasics, Pick<SaveStatus, 'board' | 'rank'> {
  end: Checkpoint;
  cancelled: boolean;
}

/** Those whom the room must remember for its match's sake, even if they have left. */
export const matchMembersOf = ({ live }: Room): Member[] =>
  live?.entrants.flatMap(({ member, formerMember }) => member ?? formerMember ?? []) ?? [];

export function savedResultsOf({ live, saveStatus: { board, rank } }: Room): SavedResults | undefined {
  // A match that threw has no world worth showing.
  if (!live?.over || live.failed) return undefined;
  return { ...savedBasicsOf(live), end: finalCheckpointOf(live.match), cancelled: live.cancelled, board, rank };
}

/** Undefined if the game's world has changed shape since. The match's inputs are no longer in the journal. */
export function rebuildResults(room: Room, saved: SavedResults, find: Finder): LiveMatch | undefined {
  const match = new Match(room.game, setupFrom(saved, room.levels));
  if (!fits(saved.end, match)) return undefined;
  match.load(saved.end.progress);
  // A match goes in the same transaction as the first snapshot that names its replay.
  const isSaved = room.saveStatus.replayId === saved.id;
  Object.assign(room.saveStatus, { record: isSaved ? 'saved' : 'lost', board: saved.board, rank: saved.rank });
  return Object.assign(liveMatchOf(room, saved, match, find), { cancelled: saved.cancelled });
}
