import { FINALE_GAMES, type PartyResults } from '../../shared/protocol/party.ts';
import type { StandingsRow } from '../../shared/standings/standings.ts';
import type { TeamRow } from '../../shared/standings/teams.ts';
import {
  followNames,
  type ReplaySeat,
  type ResultsOutbox,
  removedName,
  savedRowsOf,
} from '../results/saved-results.ts';
import type { Generators } from '../rooms/new-match.ts';
import type { DecidedResults } from '../store/results.ts';
import type { Senders } from '../store/scores.ts';
import type { Guest, Guests } from './guests.ts';
import type { Programme } from './programme.ts';
import type { Run } from './run.ts';
import { savedSendersOf } from './senders.ts';

export interface ResultsDependencies extends ResultsOutbox {
  generators: Generators;
  /** Saves the run's replay, under these names. */
  finished(run: Run, name: string, sentBy?: Senders): void;
}

/** What the results need of their party. */
interface Host {
  readonly deps: ResultsDependencies;
  readonly programme: Programme;
  readonly attendance: { guests: Guests };
  readonly heatsPlayed: number;
  readonly standings: StandingsRow<Guest>[];
  readonly teamStandings: TeamRow<Guest>[];
  readonly finalOrder: number[];
}

/** Hands a party's replays and results to the journal, and keeps them the same as its standings. */
export class Results {
  /** The id of those on the podium. */
  id = '';
  /** The id of the last that are known to be in the database. */
  savedId = '';
  /** The last heat's runs whose replays have yet to be handed over. */
  unrecorded: Run[] = [];
  /** They wait here until the replays that they name have been handed over. */
  waiting: DecidedResults[] = [];

  constructor(private readonly party: Host) {}

  /** Empty until the results on the podium can be read. */
  get publicId(): string {
    return this.savedId === this.id ? this.id : '';
  }

  /** How many of the first places `finalOrder` decided. */
  get placedByFinal(): number {
    return this.party.standings.filter(({ entrant }) => this.party.finalOrder.includes(entrant.id)).length;
  }

  /** The standings are final. */
  decide(): void {
    const { deps, programme, heatsPlayed, standings } = this.party;
    const heats = [...programme.games.map((game) => ({ game })), { game: FINALE_GAMES.arena, mode: 'arena' as const }];
    this.follow();
    this.id = deps.generators.matchId();
    const results: PartyResults = {
      playedAt: deps.generators.now().toISOString(),
      heats: heats.slice(0, heatsPlayed),
      ...this.table,
      finalReplayId:
        standings.map(({ entrant }) => entrant.results[programme.games.length]?.replayId).find(Boolean) ?? null,
    };
    this.waiting.push({ id: this.id, results });
  }

  /** Up to `count` replays, and after the last of them any results. Returns whether that was all. */
  handOver(count: number): boolean {
    const { deps, attendance } = this.party;
    for (const run of this.unrecorded.splice(0, count))
      deps.finished(run, run.guest.savedName ?? removedName(), savedSendersOf(run, attendance.guests));
    if (this.unrecorded.length > 0) return false;
    for (const results of this.waiting.splice(0)) deps.saveResults(results);
    return true;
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

  /** Someone has left for good, and nobody could rename them any more. */
  unname({ namedIn }: Guest): void {
    for (const [id, seat] of namedIn) this.party.deps.amend({ id, seat, name: removedName() });
  }

  /** The podium is left. Nothing changes what it saved any more. */
  close(): void {
    this.follow();
    this.id = '';
  }

  private get table(): Pick<PartyResults, 'standings' | 'teams' | 'finalists'> {
    const { standings, teamStandings } = this.party;
    const teams = teamStandings.map(({ team, place, points }) => ({ team, place, points }));
    return { standings: savedRowsOf(standings, ({ id }) => id), teams, finalists: this.placedByFinal };
  }

  private replaysOf({ results, namedIn }: Guest): ReplaySeat[] {
    const own = results.flatMap((result) => (result?.replayId ? { id: result.replayId, seat: result.seat ?? 0 } : []));
    return [...own, ...namedIn.map(([id, seat]) => ({ id, seat }))];
  }
}
