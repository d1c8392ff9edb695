import type { PartyResults } from '../../shared/protocol/party.ts';
import type { StandingsRow } from '../../shared/standings/standings.ts';
import { followNames, type ResultsOutbox, savedRowsOf } from '../results/saved-results.ts';
import type { Generators } from '../rooms/new-match.ts';
import type { DecidedResults } from '../store/results.ts';
import type { Renaming } from '../store/scores.ts';
import type { Final } from './final.ts';
import type { Guest, Guests } from './guests.ts';
import type { Programme } from './programme.ts';

/** What the results need of their party. */
interface Host {
  readonly deps: ResultsOutbox & { generators: Generators };
  readonly programme: Programme;
  readonly attendance: { guests: Guests };
  readonly heatsPlayed: number;
  readonly standings: StandingsRow<Guest>[];
  readonly final?: Final;
  readonly placedByFinal: number;
}

/** Hands a party's results to the journal, and keeps them and their replays the same as its standings. */
export class Results {
  /** The id of those on the podium. */
  id = '';
  /** The id of the last that are known to be in the database. */
  savedId = '';
  /** They wait here until the replays that they name have been handed over. */
  waiting: DecidedResults[] = [];
  /** The guest ids are by seat. */
  finalReplay?: { id: string; guestIds: number[] };

  constructor(private readonly party: Host) {}

  /** Empty until the results on the podium can be read. */
  get publicId(): string {
    return this.savedId === this.id ? this.id : '';
  }

  /** The standings are final. */
  decide(): void {
    const { deps, programme, heatsPlayed, final, attendance } = this.party;
    const { replayId, there = [] } = final?.report ?? {};
    this.finalReplay = replayId ? { id: replayId, guestIds: there } : undefined;
    // Names may have changed since the final's room saved it.
    for (const guest of attendance.guests.all) if (replayId && there.includes(guest.id)) guest.savedName = undefined;
    this.follow();
    this.id = deps.generators.matchId();
    const results: PartyResults = {
      playedAt: deps.generators.now().toISOString(),
      heats: programme.games.slice(0, heatsPlayed).map((game) => ({ game })),
      ...this.table,
      finalReplayId: replayId ?? null,
    };
    this.waiting.push({ id: this.id, results });
  }

  handOver(): void {
    for (const results of this.waiting.splice(0)) this.party.deps.saveResults(results);
  }

  /** Saves whatever has changed about the guests since the last call. */
  follow(): void {
    const { id, party } = this;
    const formerNames = followNames(party.attendance.guests.all, (guest) => this.replaysOf(guest), party.deps);
    if (!formerNames || !id) return;
    const waiting = this.waiting.find((each) => each.id === id);
    if (waiting) Object.assign(waiting.results, this.table);
    else party.deps.amend({ id, ...this.table, formerNames });
  }

  /** The podium is left. Nothing changes what it saved any more. */
  close(): void {
    this.follow();
    this.id = '';
    this.finalReplay = undefined;
  }

  private get table(): Pick<PartyResults, 'standings' | 'finalists'> {
    const { standings, placedByFinal } = this.party;
    return { standings: savedRowsOf(standings, ({ id }) => id), finalists: placedByFinal };
  }

  private replaysOf(guest: Guest): Omit<Renaming, 'name'>[] {
    const runs = guest.results.flatMap((result) => (result?.replayId ? { id: result.replayId, seat: 0 } : []));
    const { id, guestIds = [] } = this.finalReplay ?? {};
    return id && guestIds.includes(guest.id) ? [...runs, { id, seat: guestIds.indexOf(guest.id) }] : runs;
  }
}
