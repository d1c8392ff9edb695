import type { Rng } from '../../shared/core/random.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import { latestRules } from '../../shared/match/game.ts';
import { type HeatOptions, heatSetup } from '../../shared/match/heat-setup.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { type Feat, FINALE_GUESTS, type FinaleKind, type PartyStage } from '../../shared/protocol/party.ts';
import { featsOf } from '../../shared/standings/feats.ts';
import { type StandingsRow, standingsOf } from '../../shared/standings/standings.ts';
import { type TeamRow, teamStandingsOf } from '../../shared/standings/teams.ts';
import type { Outbox } from '../people/people.ts';
import { gameNamed } from '../rooms/config.ts';
import type { Timeouts } from '../rooms/timeouts.ts';
import { aimDeliveries } from './aiming.ts';
import { Attendance } from './attendance.ts';
import type { Finale, SavedFinale } from './finale.ts';
import type { Guest } from './guests.ts';
import { Heat } from './heat.ts';
import type { Programme } from './programme.ts';
import { Results, type ResultsDependencies } from './results.ts';
import type { Run } from './run.ts';
import { dealTeams } from './teams.ts';
import { drawTwist, type TwistsDrawn } from './twists.ts';

const RANK_EVERY = seconds(0.5);
/** A heat's replays are written over this long, so that no tick waits for hundreds of them. */
const RECORDING_TIME = seconds(4);
const RESUME_COUNTDOWN = seconds(3);

/** A party's only ways to the outside. */
export interface PartyDependencies extends Outbox, ResultsDependencies {
  games: readonly Game[];
  /** Each begins its kind of finale, or makes one that was `saved` again. */
  finales: Record<FinaleKind, (party: Party, saved?: SavedFinale) => Finale>;
  timeouts: Timeouts;
  maxGuests: number;
  /** Whether the process could run a heat with this many more guests, and slow nothing. */
  mayAddGuests(count: number): boolean;
  failed(run: Run, error: unknown): void;
}

export interface Hold {
  reason: 'organiser' | 'restart';
  /** Ticks until the clock runs again, once that is known. */
  left?: number;
}

/** A programme of heats over one-player matches, then a finale and a podium. It has no sockets, and no clock but `tick`. */
export class Party {
  now = 0;
  readonly attendance: Attendance;
  stage: PartyStage = 'lobby';
  /** Ticks left of a practice or of the standings. */
  ticksLeft = 0;
  hold?: Hold;
  /** From 0, and how many have been finished. A finale that gave points counts as one. */
  heatIndex = 0;
  heatsPlayed = 0;
  /** Counts every heat that was begun here, in any programme. */
  stretch = 0;
  /** The twist of the heat in hand, or empty. */
  twist = '';
  twistsDrawn: TwistsDrawn = {};
  /** The one in play, or the last while its replays are still being written. */
  heat?: Heat;
  finale?: Finale;
  /** Guest ids, best first. Only a podium that release 2 stored has any. */
  finalOrder: number[] = [];
  standings: StandingsRow<Guest>[] = [];
  teamStandings: TeamRow<Guest>[] = [];
  feats = new Map<Guest, Feat>();
  /** By team: its points in this evening's earlier programmes. */
  earlierTeamPoints: number[] = [];
  readonly results: Results = new Results(this);
  /** The party that the organiser has opened from this podium. */
  nextCode = '';
  emptyFor = 0;
  /** Grows whenever anyone's `Standing` may have changed. */
  revision = 0;

  constructor(
    public programme: Programme,
    /** The hash of the organiser's key. */
    readonly organiserKey: string,
    readonly deps: PartyDependencies,
  ) {
    this.attendance = new Attendance(this);
  }

  get game(): Game {
    return gameNamed(this.deps.games, this.programme.games[this.heatIndex]);
  }

  get isRunning(): boolean {
    return this.stage !== 'lobby' && this.stage !== 'podium';
  }

  /** A programme that was started is played out and saved, even with nobody here. */
  get expired(): boolean {
    return this.emptyFor >= this.deps.timeouts.emptyRoom && (!this.isRunning || !!this.hold);
  }

  /** The heat or the raid, while it is being played. */
  get inPlay(): Heat | undefined {
    return this.stage === 'heat' ? this.heat : this.finale?.heat;
  }

  private get hasFinale(): boolean {
    return this.programme.final && this.attendance.guests.list.length >= FINALE_GUESTS[this.programme.finale];
  }

  tick(): void {
    this.now++;
    this.emptyFor = this.attendance.members.connected > 0 ? 0 : this.emptyFor + 1;
    this.attendance.tick();
    this.record(Math.ceil((this.heat?.runs.size ?? 0) / RECORDING_TIME));
    if (this.hold) this.waitOutHold(this.hold);
    else if (this.inPlay || this.finale) {
      if (this.inPlay) this.inPlay.clock++;
      this.finale?.tick();
    } else if (this.ticksLeft > 0 && --this.ticksLeft === 0) this.next();
    if (this.inPlay) this.playHeat(this.inPlay);
    // A party that release 2 stored in its final has no finale.
    if (this.stage === 'final' && this.finale?.done !== false) this.goToPodium();
    else if (this.stage === 'heat' && this.heat?.over) this.next();
    if (this.now % RANK_EVERY === 0) this.results.follow();
  }

  /** Goes on to the next stage now. */
  next(): void {
    if (this.stage === 'lobby') this.enter('practice');
    else if (this.stage === 'practice') this.beginHeat();
    else if (this.stage === 'heat') {
      this.finishHeat();
      this.enter('standings');
    } else if (this.stage === 'podium') this.reset();
    else if (this.stage === 'standings' && this.heatsPlayed < this.programme.games.length) {
      this.heatIndex++;
      this.twist = (this.programme.twists && drawTwist(this.game, this.twistsDrawn, this.deps.generators.seed)) || '';
      this.enter('practice');
    } else if (this.stage === 'standings' && this.hasFinale) this.beginFinale();
    else this.end();
  }

  /** Goes to the podium with what has been played. With nothing, it goes back to the lobby. */
  end(): void {
    this.finale?.stop();
    if (this.finale?.done !== false) this.goToPodium();
  }

  /** Back to the lobby with the same guests. Their points go to the evening's total. */
  reset(): void {
    this.enter('lobby');
    this.saveAll();
    for (const { entrant, points } of this.standings) entrant.carryOver(points, this.programme.games);
    for (const { team, points } of this.teamStandings) this.earlierTeamPoints[team] += points;
    Object.assign(this, { heatIndex: 0, heatsPlayed: 0, twist: '', finalOrder: [], nextCode: '' });
    this.attendance.reset();
    this.rankGuests();
  }

  /** It is closing for good. Whatever is in play ends as it stands. */
  close(): void {
    if (this.isRunning) this.goToPodium();
    this.saveAll();
  }

  resume(): void {
    if (this.hold) this.hold.left ??= this.inPlay ? RESUME_COUNTDOWN : 1;
  }

  /** Someone is no longer a guest. */
  forget(guest: Guest): void {
    this.inPlay?.forget(guest);
    if (!this.attendance.guests.withId(guest.id)) this.results.unname(guest);
    if (guest.hasPlayed) this.rankGuests();
  }

  rankGuests(): void {
    const { guests } = this.attendance;
    const entrants = guests.all.filter(({ hasPlayed, removed }) => hasPlayed && !removed);
    const finalOrder = this.finalOrder.flatMap((id) => guests.withId(id) ?? []);
    const scoring = { heats: this.heatsPlayed, dropsWorst: true, kept: this.programme.games.length, finalOrder };
    this.standings = standingsOf(entrants, scoring);
    this.teamStandings = teamStandingsOf(entrants, this.heatsPlayed);
    this.feats = featsOf(this.standings, this.programme.games);
    this.revision++;
  }

  /** Makes new teams, in order of arrival or by `luck`. */
  redealTeams(luck?: Rng): void {
    const { guests } = this.attendance;
    for (const guest of guests.all) guest.team = undefined;
    dealTeams(guests, this.programme.teams, luck);
    this.earlierTeamPoints = Array(this.programme.teams).fill(0);
    this.revision++;
  }

  /** Makes a heat of this many seconds the party's own, for the journal and for `play`. */
  openHeat(game: Game, length: number, options: HeatOptions): Heat {
    const { generators, failed } = this.deps;
    this.record(Infinity);
    const [id, rules] = [generators.matchId(), latestRules(game)];
    const duration = game.rules[rules].timings.countdown + seconds(length);
    this.heat = new Heat(id, game, heatSetup(game, rules, generators.seed(), duration, options), failed);
    this.stretch++;
    return this.heat;
  }

  beginFinale(saved?: SavedFinale): void {
    this.enter('final');
    this.finale = this.deps.finales[saved?.kind ?? this.programme.finale](this, saved);
  }

  enter(stage: PartyStage): void {
    this.stage = stage;
    this.ticksLeft = stage === 'practice' || stage === 'standings' ? this.deps.timeouts[stage] : 0;
    this.hold = this.finale = undefined;
    this.revision++;
  }

  private beginHeat(): void {
    const { game, programme } = this;
    const deliveries = (programme.attacks && !!game.rules[latestRules(game)].modes.heat?.deliveries) || undefined;
    this.openHeat(game, programme.heatSeconds, { deliveries, twist: this.twist || undefined });
    this.enter('heat');
  }

  private goToPodium(): void {
    if (this.finale?.finish()) this.heatsPlayed++;
    else if (this.stage === 'heat' && this.heat?.underWay) this.finishHeat();
    this.rankGuests();
    if (this.standings.length > 0) {
      this.results.decide();
      this.enter('podium');
    } else this.reset();
  }

  /** Each run has one tick in a batch's worth, so that the work is spread evenly however the batches arrive. */
  private playHeat(heat: Heat): void {
    for (const guest of this.attendance.guests.list) {
      if ((guest.id + this.now) % BATCH_TICKS !== 0) continue;
      // A paced client asks for its run once its field is on screen.
      const stock = guest.member && !guest.member.paced;
      const run = (stock || guest.bot) && guest.present ? heat.enter(guest) : heat.runs.get(guest);
      run?.advanceTo(heat.clock);
    }
    if (this.now % RANK_EVERY !== 0) return;
    for (const guest of this.attendance.guests.former) heat.runs.get(guest)?.advanceTo(heat.clock);
    heat.rank();
    if (this.hold) return;
    if (this.finale) this.finale.review?.();
    else if (this.programme.attacks) aimDeliveries(heat);
    heat.flights.review(heat.clock);
  }

  /** A finished heat is let go once the last of its replays has been saved. */
  private record(count: number): void {
    if (this.results.handOver(count) && !this.inPlay) this.heat = undefined;
  }

  private saveAll(): void {
    this.results.close();
    this.record(Infinity);
  }

  /** A heat that is skipped in its countdown is one that nobody played. */
  private finishHeat(): void {
    const { heat } = this;
    this.results.follow();
    if (heat?.underWay) {
      heat.finish(this.heatIndex);
      this.results.unrecorded = heat.replayable;
    } else this.heat = undefined;
    this.heatsPlayed = this.heatIndex + 1;
    this.rankGuests();
  }

  private waitOutHold(hold: Hold): void {
    const { attendance, deps, finale } = this;
    // An arena keeps its own time, and a hold would only cover it up.
    if (finale?.phase === 'playing' && !finale.heat && attendance.members.connected > 0) hold.left = 0;
    if (hold.reason === 'organiser' && attendance.organiserAbsentFor >= deps.timeouts.seatInMatch) this.resume();
    if (hold.reason === 'restart' && attendance.members.connected > 0) {
      const allBack = attendance.guests.list.every(({ present }) => present);
      hold.left = Math.min(hold.left ?? deps.timeouts.stragglers, allBack ? RESUME_COUNTDOWN : Infinity);
    }
    if (hold.left !== undefined && --hold.left <= 0) this.hold = undefined;
  }
}
