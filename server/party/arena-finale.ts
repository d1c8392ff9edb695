// An arena is an ordinary room, perhaps in another process. The party says who plays and when, and reads the scores.
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { ARENA_WEIGHT } from '../../shared/protocol/party.ts';
import type { FinalOrders, FinalReport } from '../contests/final/final.ts';
import { arenaRoom } from '../contests/final/index.ts';
import { newConfig } from '../rooms/config.ts';
import type { Finale } from './finale.ts';
import { type Guest, givePoints, pointsSoFar } from './guests.ts';
import type { Party } from './party.ts';

/** Should a room never answer or its match never end, the last scores that it gave count after this long. */
const LONGEST = seconds(240);
const LONGEST_STOP = seconds(3);
const REVIEW_EVERY = seconds(0.5);

export interface Arena {
  guestIds: number[];
  code?: string;
  report?: FinalReport;
}

export interface SavedArenas {
  kind: 'arena';
  arenas: Arena[];
}

/** Back and forth from the best guest down, a team at a time, so that each arena is as strong and has each team. */
function deal({ standings, attendance, programme, deps }: Party): Arena[] {
  const { seats } = newConfig(arenaRoom(programme), deps.games);
  const places = new Map(standings.map(({ entrant }, index) => [entrant, index]));
  const placeOf = (guest: Guest): number => places.get(guest) ?? places.size;
  const guests = attendance.guests.list.toSorted((a, b) => (a.team ?? 0) - (b.team ?? 0) || placeOf(a) - placeOf(b));
  const count = Math.ceil(guests.length / seats);
  const arenaAt = (index: number): number => Math.min(index % (2 * count), 2 * count - 1 - (index % (2 * count)));
  return range(count).map((arena) => ({
    guestIds: guests.filter((_, index) => arenaAt(index) === arena).map(({ id }) => id),
  }));
}

export class ArenaFinale implements Finale {
  readonly arenas: Arena[];
  /** Ticks since the phase began. */
  private age = 0;
  private stopping = false;

  constructor(
    private readonly party: Party,
    saved?: SavedArenas,
  ) {
    this.arenas = saved?.arenas ?? deal(party);
  }

  get phase(): Finale['phase'] {
    const phases = this.arenas.map(({ report }) => report?.phase ?? 'calling');
    return phases.every((phase) => phase === phases[0]) ? phases[0] : 'playing';
  }

  get ticksLeft(): number {
    return this.phase === 'calling' ? Math.max(0, this.party.deps.timeouts.finalCall - this.age) : 0;
  }

  get done(): boolean {
    if (this.stopping) return this.phase !== 'playing' || this.age >= LONGEST_STOP;
    return this.age >= (this.phase === 'over' ? this.party.deps.timeouts.finalResults : LONGEST);
  }

  get code(): string | undefined {
    return this.arenas.length === 1 ? this.arenas[0].code : undefined;
  }

  get points(): Map<Guest, number> {
    const scored = this.arenas.map((arena) => this.scoredIn(arena).filter(({ guest }) => !guest.removed));
    return new Map(scored.flatMap((among) => [...pointsSoFar(among, ARENA_WEIGHT)]));
  }

  codeFor(guest: Guest | undefined): string | undefined {
    const arena = guest ? this.arenas.find(({ guestIds }) => guestIds.includes(guest.id)) : this.arenas[0];
    return arena?.code;
  }

  tick(): void {
    if (++this.age % REVIEW_EVERY === 0) this.placeLatecomers();
  }

  stop(): void {
    if (!this.stopping) this.age = 0;
    this.stopping = true;
  }

  ordersFor({ guestIds }: Arena): FinalOrders {
    const { attendance, hold } = this.party;
    const guests = attendance.guests.list.filter(({ id }) => guestIds.includes(id));
    return {
      guests: guests.map(({ id, name, member, bot, program, team }) => {
        return { guestId: id, name, key: member?.key, bot: bot?.skill, program, team };
      }),
      start: this.ticksLeft === 0 && !hold,
      stop: this.stopping,
    };
  }

  /** The code is given out only now, when the room knows whom to seat. */
  receive(arena: Arena, code: string, report: FinalReport): void {
    const { phase } = this;
    if (code !== arena.code) this.party.revision++;
    Object.assign(arena, { code, report });
    if (this.phase !== phase) this.age = 0;
  }

  finish(): boolean {
    for (const arena of this.arenas) {
      const scored = this.scoredIn(arena);
      // The room has saved its replay, with the name that it knew.
      for (const { guest, name } of scored) if (guest.name !== name) guest.savedName = undefined;
      const replayId = arena.report?.replayId ?? null;
      const results = scored.map(({ guest, score, seat }) => ({ guest, score, replayId, seat }));
      givePoints(results, this.party.programme.games.length, ARENA_WEIGHT);
    }
    return this.arenas.some(({ report }) => report?.players.length);
  }

  save(): SavedArenas {
    // Scores that still change would have the journal write the whole party every second.
    const kept = (report?: FinalReport) => (report?.phase === 'playing' ? { ...report, players: [] } : report);
    return { kind: 'arena', arenas: this.arenas.map((arena) => ({ ...arena, report: kept(arena.report) })) };
  }

  private scoredIn({ report }: Arena): { guest: Guest; name: string; score: number; seat: number }[] {
    return (report?.players ?? []).flatMap(({ guestId, name, score }, seat) => {
      const guest = this.party.attendance.guests.withId(guestId);
      return guest ? { guest, name, score, seat } : [];
    });
  }

  private placeLatecomers(): void {
    const placed = new Set(this.arenas.flatMap(({ guestIds }) => guestIds));
    for (const { id } of this.party.attendance.guests.list.filter(({ id }) => !placed.has(id))) {
      this.arenas.toSorted((a, b) => a.guestIds.length - b.guestIds.length)[0].guestIds.push(id);
      this.party.revision++;
    }
  }
}
