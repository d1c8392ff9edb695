import { isPresent, type Member } from './members.ts';
import type { Timeouts } from './timeouts.ts';

/** Who runs the room. The role moves only when the host is gone or idle and somebody else is not. */
export class HostRole {
  host?: Member;
  /** The room's tick since when somebody else could have taken over. A host who waits alone is not idle. */
  private companySince?: number;

  /** `candidates` are those seated and then those queueing. `idling` is false during a match. */
  review(candidates: readonly Member[], now: number, idling: boolean, timeouts: Timeouts): void {
    const { host } = this;
    const others = candidates.filter((member) => member !== host && isPresent(member));
    const active = others.find((member) => now - member.activeAt < timeouts.hostIdle);
    this.companySince = others.length > 0 ? (this.companySince ?? now) : undefined;
    const since = (tick: number): number => now - Math.max(tick, this.companySince ?? now);
    if (host) {
      const absent = !isPresent(host) && since(host.seenAt) >= timeouts.hostAbsent;
      const idle = idling && active !== undefined && since(host.activeAt) >= timeouts.hostIdle;
      if (!absent && !idle) return;
    }
    this.host = active ?? others[0];
    this.companySince = undefined;
  }
}
