// A cup as the journal keeps it. This is stored data: a later release must still read what this one wrote.
import type { Member } from '../../people/members.ts';
import type { RoomConfig } from '../../rooms/config.ts';
import type { Room } from '../../rooms/room.ts';
import type { Finder } from '../../rooms/saved-match.ts';
import type { Participant } from '../../rooms/seat.ts';
import { Cup, cupOf } from './cup.ts';
import type { CupPlayer } from './players.ts';
import type { CupProgress } from './progress.ts';
import type { SeatBefore } from './seats.ts';

/** With the hash of its person's key in place of the person. */
type Saved<T> = Omit<T, 'person'> & { key?: string; slot?: number };

export interface SavedCup extends CupProgress {
  players: Saved<CupPlayer>[];
  before: { config: RoomConfig; seats: Saved<SeatBefore>[] };
}

/** Those whom the room must remember for the cup's sake, even if they have left. */
export const cupMembersOf = (room: Room): Member[] =>
  cupOf(room)?.players.flatMap(({ person }) => person?.member ?? []) ?? [];

function withKey<T extends { person?: Participant }>({ person, ...rest }: T): Saved<T> {
  return { ...rest, key: person?.member.key, slot: person?.slot };
}

export function savedCupOf(room: Room): SavedCup | undefined {
  const cup = cupOf(room);
  if (!cup) return undefined;
  const { progress, players, before } = cup;
  return { ...progress, players: players.map(withKey), before: { ...before, seats: before.seats.map(withKey) } };
}

export function rebuildCup(room: Room, { players, before, ...progress }: SavedCup, find: Finder): Cup {
  function withPerson<T extends { key?: string; slot?: number }>({ key, slot = 0, ...rest }: T) {
    const member = find(key);
    return { ...rest, person: member && { member, slot } };
  }
  // Release 2 kept no `savedName`. What it saved is taken to be right, so that the upgrade alone rewrites nothing.
  const named = players.map((player) => withPerson({ savedName: player.name, ...player }));
  const cup = new Cup(room, named, { ...before, seats: before.seats.map(withPerson) }, progress);
  // Results go in the same transaction as the first snapshot that names them.
  cup.savedId = progress.resultsId;
  return cup;
}
