// An arena for strangers. It has no host, and plays one match after another for as long as anyone is there.
import type { Situation } from '../../rooms/absence.ts';
import { CasualPlay } from '../../rooms/casual-play.ts';
import { seatCrowd } from '../../rooms/crowd-seats.ts';
import type { Contest, SavedContest } from '../../rooms/director.ts';
import type { Room } from '../../rooms/room.ts';
import { hasPerson } from '../../rooms/seat.ts';

class QuickArena extends CasualPlay {
  readonly hostless = true;
  readonly hidesLobby = true;
  /** Ticks for which the results still stand. */
  private resting = 0;

  get situation(): Situation | undefined {
    return this.room.inPlay ? undefined : 'keepingStrangerWaiting';
  }

  override review(ticks = 0): boolean {
    const { room } = this;
    this.resting -= ticks;
    seatCrowd(room);
    const isDue = !room.inPlay && this.resting <= 0 && room.seating.people.some(({ present }) => present);
    if (isDue) seatCrowd(room, true);
    return isDue;
  }

  override matchFinished(): void {
    const { seating, deps } = this.room;
    this.resting = seating.people.length > 0 ? deps.timeouts.arenaResults : 0;
  }

  save(): SavedContest {
    return { kind: 'quickArena' };
  }
}

const hasFreeSeat = ({ seating, config }: Room): boolean => seating.seats.filter(hasPerson).length < config.seats;

const open = (room: Room): QuickArena => new QuickArena(room);

export const QUICK_ARENA = { kind: 'quickArena', open, restore: open, calls: { hasFreeSeat } } satisfies Contest<Room>;
