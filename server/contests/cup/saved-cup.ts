// A cup as the journal keeps it. This is stored data: a later release must still read what this one wrote.
import type { RoomConfig } from '../../rooms/config.ts';
import type { Finder } from '../../rooms/director.ts';
import type { Participant } from '../../rooms/seat.ts';
import type { CupPlayer } from './players.ts';
import type { CupProgress } from './progress.ts';
import type { RoomBefore, SeatBefore } from './seats.ts';

export interface CupData {
  players: CupPlayer[];
  before: RoomBefore;
  progress: CupProgress;
}

/** With the hash of its person's key in place of the person. */
type Saved<T> = Omit<T, 'person'> & { key?: string; slot?: number };

export interface SavedCup extends CupProgress {
  kind: 'cup';
  players: Saved<CupPlayer>[];
  before: { config: RoomConfig; seats: Saved<SeatBefore>[] };
}

function withKey<T extends { person?: Participant }>({ person, ...rest }: T): Saved<T> {
  return { ...rest, key: person?.member.key, slot: person?.slot };
}

export function savedCupOf({ progress, players, before }: CupData): SavedCup {
  return {
    kind: 'cup',
    ...progress,
    players: players.map(withKey),
    before: { ...before, seats: before.seats.map(withKey) },
  };
}

export function readCup({ kind: _, players, before, ...progress }: SavedCup, find: Finder): CupData {
  function withPerson<T extends { key?: string; slot?: number }>({ key, slot = 0, ...rest }: T) {
    const member = find(key);
    return { ...rest, person: member && { member, slot } };
  }
  // Release 2 kept no `savedName`. What it saved is taken to be right, so that the upgrade alone rewrites nothing.
  const named = players.map((player) => withPerson({ savedName: player.name, ...player }));
  return { players: named, before: { ...before, seats: before.seats.map(withPerson) }, progress };
}
