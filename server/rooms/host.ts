import { isPresent, type Member } from './members.ts';
import type { Timeouts } from './timeouts.ts';

/** Who runs the room. The role moves only when the host is gone or idle and somebody else is not. */
export class Hosting {
  host?: Member;
  /** The room's tick since when the host has been absent while somebody could take over. */
  private neededSince?: number;

  /** `candidates` are those seated and then those queueing. `idling` is false during a match. */
  review(candidates: readonly Member[], now: number, idling: boolean, timeouts: Timeouts): void {
    const { host } = this;
    const isIdle = (member: Member): boolean => now - member.activeAt >= timeouts.hostIdle;
    const others = candidates.filter((member) => member !== host && isPresent(member));
    const active = others.find((member) => !isIdle(member));
    const heir = active ?? others[0];
    this.neededSince = host && heir && !isPresent(host) ? (this.neededSince ?? now) : undefined;
    const absent = this.neededSince !== undefined && now - this.neededSince >= timeouts.hostAbsent;
    if (host && !absent && !(idling && active && isIdle(host))) return;
    this.host = heir;
    this.neededSince = undefined;
  }
}
