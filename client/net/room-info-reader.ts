import { isRunning } from '../../shared/protocol/room.ts';
import { type RoomInfo, RoomInfoState } from '../../shared/protocol/state.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import { equals } from '../../shared/sync/equals.ts';

/** What the page shows of a room. During play it takes scores from the field. */
function visiblePart(info: RoomInfo): string {
  if (!isRunning(info.phase)) return JSON.stringify(info);
  const seats = info.seats.map((seat) => ({ ...seat, score: 0 }));
  return JSON.stringify({ ...info, seats });
}

/** Turns each patch's state into plain data. Most patches change only the world, and then nothing is copied. */
export class RoomInfoReader {
  private info?: RoomInfo;
  private visible = '';

  /** `isNews` says whether the page must be drawn again. */
  read(state: object): { info: RoomInfo; isNews: boolean } {
    if (this.info && equals(RoomInfoState, state, this.info)) return { info: this.info, isNews: false };
    const before = this.visible;
    this.info = adopt<RoomInfo>(RoomInfoState, state);
    this.visible = visiblePart(this.info);
    return { info: this.info, isNews: this.visible !== before };
  }
}
