// The final shares a world, so it is an ordinary versus room. The party says who plays and when, and reads the result.
import { scramble } from '../../shared/core/random.ts';
import { seconds } from '../../shared/core/units.ts';
import { FINALISTS } from '../../shared/protocol/party.ts';
import type { FinalOrders, FinalReport } from '../contests/final/final.ts';
import type { Timeouts } from '../rooms/timeouts.ts';
import type { Guest } from './guests.ts';

/** Should the room never answer, or its match never end, points decide after this long. */
const LONGEST = seconds(180);

export interface SavedFinal {
  code?: string;
  finalists: number[];
  /** Once it is over. */
  report?: FinalReport;
}

export class Final {
  phase: 'calling' | 'playing' | 'over' = 'calling';
  code?: string;
  finalists: Guest[];
  readonly cheers = new Map<number, number>();
  report: FinalReport = { there: [], begun: false };
  /** Ticks since the phase began. */
  private age = 0;
  private deadline: number;
  private replaced = false;

  /** `candidates` are best first. */
  constructor(
    private candidates: readonly Guest[],
    private readonly timeouts: Timeouts,
  ) {
    this.finalists = candidates.slice(0, FINALISTS);
    this.deadline = timeouts.finalCall;
  }

  /** Until the match starts at the latest. */
  get ticksLeft(): number {
    return this.phase === 'calling' ? Math.max(0, this.deadline - this.age) : 0;
  }

  /** Its result has been on screen for long enough, or there will be none. */
  get done(): boolean {
    if (this.phase !== 'over') return this.age >= LONGEST;
    return !this.report.order?.length || this.age >= this.timeouts.results;
  }

  get orders(): FinalOrders {
    return {
      finalists: this.finalists
        .filter((guest) => !this.hasLeft(guest))
        .map(({ id, name, member, bot, program }) => ({
          guestId: id,
          name,
          key: member?.key,
          bot: bot?.skill,
          program,
        })),
      start: this.phase === 'calling' && this.ticksLeft === 0,
    };
  }

  isThere(guest: Guest): boolean {
    return guest.bot !== undefined || this.report.there.includes(guest.id);
  }

  /** A finalist who leaves the party in the middle of the match stays in `finalists`, which is by seat. */
  hasLeft(guest: Guest): boolean {
    return !this.candidates.includes(guest);
  }

  tick(): void {
    this.age++;
    if (this.phase === 'calling') this.letBotsBack();
    if (this.phase === 'calling' && this.ticksLeft === 0 && !this.replaced) this.replaceAbsent();
  }

  /** Someone has left the party. */
  forget(guest: Guest): void {
    this.candidates = this.candidates.filter((other) => other !== guest);
    if (this.phase === 'calling') this.finalists = this.finalists.filter((other) => other !== guest);
  }

  receive(report: FinalReport): void {
    const phase = report.order ? 'over' : report.begun ? 'playing' : 'calling';
    if (phase !== this.phase) this.age = 0;
    if (report.begun) this.finalists = this.finalists.filter(({ id }) => report.there.includes(id));
    this.phase = phase;
    this.report = report;
  }

  /** One after another, as people would. */
  private letBotsBack(): void {
    for (const guest of this.candidates) {
      const luck = scramble(guest.id);
      if (!guest.bot || luck % this.timeouts.finalCall !== this.age || this.finalists.includes(guest)) continue;
      guest.backing = this.finalists[scramble(luck) % this.finalists.length]?.id ?? 0;
    }
  }

  /** Only once, or a room full of sleeping phones would keep everyone waiting. */
  private replaceAbsent(): void {
    const there = this.finalists.filter((guest) => this.isThere(guest));
    const next = this.candidates.filter((guest) => guest.present && !this.finalists.includes(guest));
    const called = next.slice(0, FINALISTS - there.length);
    this.replaced = true;
    if (called.length === 0) return;
    this.finalists = [...there, ...called];
    this.deadline += this.timeouts.finalCall / 2;
  }
}
