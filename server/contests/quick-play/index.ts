// A room for two strangers. server/colyseus/quick-play.ts pairs them.
import type { Situation } from '../../rooms/absence.ts';
import { CasualPlay } from '../../rooms/casual-play.ts';
import type { Contest, SavedContest } from '../../rooms/director.ts';
import type { Room } from '../../rooms/room.ts';
import { isFree } from '../../rooms/seat.ts';

export type QuickStanding = 'waiting' | 'empty' | 'full' | 'otherGame' | 'gone';

/** Casual play, with less patience: a stranger will not wait as long as a friend. */
class QuickPlay extends CasualPlay {
  readonly hidesLobby = true;

  get situation(): Situation | undefined {
    const { inPlay, seating } = this.room;
    return !inPlay && seating.people.some(({ present }) => present) ? 'keepingStrangerWaiting' : undefined;
  }

  save(): SavedContest {
    return { kind: 'quickPlay' };
  }
}

/** Whether someone is waiting here for a partner in this game, or the room has moved on. */
function quickStanding({ director, seating, config, matchesBegun }: Room, game: string): QuickStanding {
  if (!(director instanceof QuickPlay) || matchesBegun > 0) return 'gone';
  if (config.locked || !config.listed || !config.open) return 'gone';
  if (config.game !== game) return 'otherGame';
  if (!seating.seats.some(isFree)) return 'full';
  return seating.people.some(({ connected }) => connected) ? 'waiting' : 'empty';
}

const open = (room: Room): QuickPlay => new QuickPlay(room);

export const QUICK_PLAY = { kind: 'quickPlay', open, restore: open, calls: { quickStanding } } satisfies Contest<Room>;
