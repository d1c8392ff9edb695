import type { Member } from '../people/members.ts';
import type { People } from '../people/people.ts';
import { AbsenceClock } from './absence.ts';
import type { Seating } from './seating.ts';
import type { Timeouts } from './timeouts.ts';

const CLAIMS_KEPT = 8;

/** Who runs the room: its owner, or a stand-in. Someone who lost the role by being absent or idle has it again as soon as they are back. */
export class HostRole {
  host?: Member;
  /** Those who have held the role, the best claim first. */
  claims: Member[] = [];
  /** Those who joined with the key that the room was opened with. They have a host's powers, beside the host. */
  readonly organisers = new WeakSet<Member>();
  private absence = new AbsenceClock();
  /** Ticks for which somebody else could have taken over. A host who waits alone is not idle. */
  private inCompanyFor = 0;

  constructor(
    private readonly people: People,
    private readonly seating: Seating,
    private readonly timeouts: Timeouts,
  ) {}

  /** The first host, or whoever they handed the room to. */
  get owner(): Member | undefined {
    return this.claims[0];
  }

  /** `idling` is false during a match. `ticks` have passed since the last call. */
  review(idling: boolean, ticks: number): void {
    const { host, claims, people, seating, timeouts } = this;
    // A program would not keep the evening going, so people come first.
    const candidates = seating.placed
      .filter((member) => !this.organisers.has(member))
      .sort((a, b) => Number(a.program) - Number(b.program));
    const isActive = ({ present, presence }: Member): boolean => present && presence.idleFor < timeouts.hostIdle;
    const returned = claims.slice(0, host && claims.indexOf(host)).find(isActive);
    const others = [...claims, ...candidates].filter((member) => member !== host && member.present);
    const successor = others.find(isActive);
    this.inCompanyFor = others.length > 0 ? this.inCompanyFor + ticks : 0;
    if (host && !returned) {
      const situation = others.length > 0 ? 'hosting' : 'hostingAlone';
      const costs = this.absence.advance(host.presence, situation, ticks, timeouts);
      const idle = idling && successor && Math.min(host.presence.idleFor, this.inCompanyFor) >= timeouts.hostIdle;
      if (!costs.includes('loseRole') && !idle) return;
    }
    const next: Member | undefined = successor ?? others[0];
    this.appoint(next);
    if (next && this.claims.length > 1) people.notify(next, next === this.owner ? 'madeHost' : 'standingIn');
    if (host && !host.connected && !seating.holdsPlace(host)) people.members.remove(host);
  }

  /** `to` takes the claim of `from`, so the role does not go back. A stand-in passes on only a stand-in's claim. */
  handOver(from: Member | undefined, to: Member): void {
    const claims = this.claims.map((member) => (member === from ? to : member));
    this.claims = [...new Set(claims)];
    this.appoint(to);
  }

  /** Someone has left. Their claim stands, unless they were removed. */
  release(member: Member): void {
    if (this.host === member) this.host = undefined;
    if (this.people.bans.has(member.key)) this.claims = this.claims.filter((other) => other !== member);
  }

  appoint(member: Member | undefined): void {
    if (member && !this.claims.includes(member)) this.claims = [...this.claims.slice(0, CLAIMS_KEPT - 1), member];
    this.host = member;
    this.absence = new AbsenceClock();
    this.inCompanyFor = 0;
  }
}
