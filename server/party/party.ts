import { seconds } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import { latestRules } from '../../shared/match/game.ts';
import { heatSetup } from '../../shared/match/heat-setup.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import type { PartyResults, PartyStage } from '../../shared/protocol/party.ts';
import type { InputQueue } from '../inputs/input-buffer.ts';
import type { Outbox } from '../people/people.ts';
import { gameNamed } from '../rooms/config.ts';
import type { Generators } from '../rooms/new-match.ts';
import type { Timeouts } from '../rooms/timeouts.ts';
import type { ResultsRenaming } from '../store/results.ts';
import { Attendance } from './attendance.ts';
import { Boards } from './boards.ts';
import { Final } from './final.ts';
import type { Guest } from './guests.ts';
import { Heat } from './heat.ts';
import type { Programme } from './programme.ts';
import { type NamedRow, namedRowsOf, takeRenamings } from './results-names.ts';
import type { Run } from './run.ts';
import { resultsOf, type StandingsRow, standingsOf } from './standings.ts';

const RANK_EVERY = seconds(0.5);
/** A heat's replays are written over this long, so that no tick waits for hundreds of them. */
const RECORDING_TIME = seconds(4);
const RESUME_COUNTDOWN = seconds(3);

/** A party's only ways to the outside. */
export interface PartyDependencies extends Outbox {
  games: readonly Game[];
  timeouts: Timeouts;
  generators: Generators;
  maxGuests: number;
  inputsOf(session: string): InputQueue;
  /** False while the process has all the players that it can run smoothly. */
  mayAddGuests(count: number): boolean;
  finished(run: Run): void;
  renamedInResults(renaming: ResultsRenaming): void;
  failed(run: Run, error: unknown): void;
}

export interface Hold {
  reason: 'organiser' | 'restart';
  /** Ticks until the clock runs again, once that is known. */
  left?: number;
}

/** A programme of heats over one-player matches, then a final and a podium. It has no sockets, and no clock but `tick`. */
export class Party {
  now = 0;
  readonly attendance: Attendance;
  stage: PartyStage = 'lobby';
  /** Ticks left of a practice or of the standings. */
  ticksLeft = 0;
  hold?: Hold;
  /** From 0, and how many have been finished. */
  heatIndex = 0;
  heatsPlayed = 0;
  /** Counts every heat that was begun here, in any programme. */
  stretch = 0;
  /** The one in play, or the last while its replays are still being written. */
  heat?: Heat;
  boards?: Boards;
  unrecorded: Run[] = [];
  final?: Final;
  /** Guest ids, best first. */
  finalOrder: number[] = [];
  standings: StandingsRow[] = [];
  /** The id of the results on the podium, and all results that are not yet in the database. */
  resultsId = '';
  unsaved: { id: string; results: PartyResults }[] = [];
  namedRows: NamedRow[] = [];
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
    return (
      this.emptyFor >= this.deps.timeouts.emptyRoom && this.unsaved.length === 0 && (!this.isRunning || !!this.hold)
    );
  }

  /** The heat, while it is being played. */
  get inPlay(): Heat | undefined {
    return this.stage === 'heat' ? this.heat : undefined;
  }

  tick(): void {
    this.now++;
    this.emptyFor = this.attendance.members.connected > 0 ? 0 : this.emptyFor + 1;
    this.attendance.tick();
    this.record(Math.ceil((this.heat?.runs.size ?? 0) / RECORDING_TIME));
    if (this.hold) this.waitOutHold(this.hold);
    else if (this.inPlay) this.inPlay.clock++;
    else if (this.final) this.final.tick();
    else if (this.ticksLeft > 0 && --this.ticksLeft === 0) this.next();
    if (this.inPlay) this.playHeat(this.inPlay);
    if (this.inPlay?.over || this.final?.done) this.next();
    if (this.stage === 'podium' && this.now % RANK_EVERY === 0) this.correctNames();
  }

  /** Goes on to the next stage now. */
  next(): void {
    if (this.stage === 'lobby') this.enter('practice');
    else if (this.stage === 'practice') this.beginHeat(this.deps.generators.matchId(), this.deps.generators.seed());
    else if (this.stage === 'heat') {
      this.finishHeat();
      this.enter('standings');
    } else if (this.stage === 'podium') this.reset();
    else if (this.stage === 'standings' && this.heatsPlayed < this.programme.games.length) {
      this.heatIndex++;
      this.enter('practice');
    } else if (this.stage === 'standings' && this.programme.final && this.standings.length > 1) this.beginFinal();
    else this.end();
  }

  /** Goes to the podium with what has been played. With nothing, it goes back to the lobby. */
  end(): void {
    const { heat, final, deps } = this;
    const underWay = this.inPlay && heat && heat.clock > heat.game.rules[heat.setup.rules].timings.countdown;
    if (underWay) this.finishHeat();
    this.finalOrder = final?.report.order?.filter((id) => this.attendance.guests.withId(id)) ?? [];
    this.rankGuests();
    if (this.standings.length === 0) {
      this.reset();
      return;
    }
    const about = {
      playedAt: deps.generators.now().toISOString(),
      finalists: this.finalOrder.length,
      finalReplayId: final?.report.replayId ?? null,
    };
    this.resultsId = deps.generators.matchId();
    this.unsaved.push({
      id: this.resultsId,
      results: resultsOf(this.standings, this.programme.games.slice(0, this.heatsPlayed), about),
    });
    this.namedRows = namedRowsOf(this.standings);
    this.enter('podium');
  }

  /** Back to the lobby with the same guests, and no points. */
  reset(): void {
    this.correctNames();
    for (const guest of this.attendance.guests.list) Object.assign(guest, { results: [], backing: 0, timesShown: 0 });
    Object.assign(this, { heatIndex: 0, heatsPlayed: 0, finalOrder: [], standings: [], resultsId: '', namedRows: [] });
    this.enter('lobby');
  }

  resume(): void {
    if (this.hold) this.hold.left ??= this.inPlay ? RESUME_COUNTDOWN : 1;
  }

  /** Whether they have points, or a run that will earn some. */
  hasTakenPart(guest: Guest): boolean {
    return guest.hasPlayed || (this.inPlay?.runs.has(guest) ?? false);
  }

  /** Someone is no longer a guest. */
  forget(guest: Guest): void {
    this.inPlay?.remove(guest);
    this.final?.forget(guest);
    if (guest.hasPlayed) this.rankGuests();
  }

  rankGuests(): void {
    this.standings = standingsOf(this.attendance.guests.list, this.heatsPlayed, this.finalOrder);
    this.revision++;
  }

  beginHeat(id: string, seed: number): Heat {
    const { game, programme, deps } = this;
    this.record(Infinity);
    const rules = latestRules(game);
    const duration = game.rules[rules].timings.countdown + seconds(programme.heatSeconds);
    this.heat = new Heat(id, game, heatSetup(game, rules, seed, duration), deps.failed);
    this.boards = new Boards(this.heat);
    this.stretch++;
    this.enter('heat');
    return this.heat;
  }

  beginFinal(): Final {
    const candidates = this.standings.map(({ guest }) => guest);
    this.enter('final');
    this.final = new Final(candidates, this.deps.timeouts);
    return this.final;
  }

  /** Writes the replays of up to `count` finished runs. */
  record(count: number): void {
    for (const run of this.unrecorded.splice(0, count)) this.deps.finished(run);
    if (this.unrecorded.length === 0 && !this.inPlay) this.heat = this.boards = undefined;
  }

  enter(stage: PartyStage): void {
    this.stage = stage;
    this.ticksLeft = stage === 'practice' || stage === 'standings' ? this.deps.timeouts[stage] : 0;
    this.hold = this.final = undefined;
    this.revision++;
  }

  /** Each run has one tick in a batch's worth, so that the work is spread evenly however the batches arrive. */
  private playHeat(heat: Heat): void {
    for (const guest of this.attendance.guests.list) {
      if ((guest.id + this.now) % BATCH_TICKS !== 0) continue;
      // A paced client asks for its run once its field is on screen.
      const stock = guest.member && !guest.member.paced ? guest.member : undefined;
      const queue = stock && this.deps.inputsOf(stock.session);
      if (!heat.runs.has(guest)) queue?.clear();
      const run = (stock || guest.bot) && guest.present ? heat.enter(guest) : heat.runs.get(guest);
      run?.advanceTo(heat.clock, queue);
    }
    if (this.now % RANK_EVERY !== 0) return;
    heat.rank();
    this.boards?.review();
  }

  private correctNames(): void {
    if (this.unsaved.length > 0) return;
    for (const renaming of takeRenamings(this.resultsId, this.namedRows, this.attendance))
      this.deps.renamedInResults(renaming);
  }

  private finishHeat(): void {
    this.heat?.finish(this.heatIndex);
    this.unrecorded = [...(this.heat?.runs.values() ?? [])].filter(({ failed }) => !failed);
    this.heatsPlayed = this.heatIndex + 1;
    this.rankGuests();
  }

  private waitOutHold(hold: Hold): void {
    const { attendance, deps, final } = this;
    // The final's match keeps its own time, and a hold would only cover it up.
    if (final?.phase === 'playing' && attendance.members.connected > 0) hold.left = 0;
    if (hold.reason === 'organiser' && attendance.organiserAbsentFor >= deps.timeouts.seatInMatch) this.resume();
    if (hold.reason === 'restart' && attendance.members.connected > 0) {
      const allBack = attendance.guests.list.every(({ present }) => present);
      hold.left = Math.min(hold.left ?? deps.timeouts.stragglers, allBack ? RESUME_COUNTDOWN : Infinity);
    }
    if (hold.left !== undefined && --hold.left <= 0) this.hold = undefined;
  }
}
