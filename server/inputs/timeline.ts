import { aimedWithin, aimOf } from '../../shared/core/input.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import {
  CHANGE_LATE_AFTER,
  CROWD_WINDOW,
  type InputBatch,
  LATE_AFTER,
  MAX_BATCH_TICKS,
  MAX_BEHIND,
} from '../../shared/protocol/pacing.ts';
import { Refusal } from '../core/refusal.ts';
import { Lane, type Marks } from './lane.ts';

/**
 * Decides when a world takes a step, and with which inputs. It steps when it has everyone's input, never ahead of the
 * clock and at most a window behind it. That window is all that anyone can gain by sending early, late, twice or not
 * at all.
 */
export class Timeline {
  /** One for each of the world's players. */
  readonly lanes: Lane[] = [];
  readonly isShared: boolean;
  /** The window that the rules allow. */
  readonly widestWindow: number;
  window: number;
  /** Grows whenever the world goes another way than a player's batches would take it. */
  corrections = 0;
  /** How many ticks a player may be behind the clock and still be on time. */
  private readonly grace: number;
  private readonly marks: Marks;
  private now: number;

  constructor(
    private readonly simulation: Simulation,
    /** How often the world has been stepped. */
    public step: number,
    amongRivals = false,
  ) {
    this.isShared = simulation.config.players > 1;
    const { crowd } = simulation.format;
    const shared = crowd ? CROWD_WINDOW : (simulation.ruleset.window ?? 0);
    this.window = this.widestWindow = this.isShared ? shared : MAX_BEHIND;
    this.marks = crowd ? 'missing' : this.isShared && this.window > 0 ? 'late' : 'none';
    this.grace = this.marks === 'late' && amongRivals ? CHANGE_LATE_AFTER : LATE_AFTER;
    this.now = step;
    this.widen(simulation.config.players);
  }

  /** Adds a lane for each player who has joined. */
  widen(players: number): void {
    while (this.lanes.length < players) this.lanes.push(new Lane(this.step, this.marks, this.grace));
  }

  /** The step that the world would be at if it waited for nobody. */
  get clock(): number {
    return this.now;
  }

  set clock(now: number) {
    this.now = now;
    for (const lane of this.lanes) if (lane.source === 'frames') lane.fill(Math.min(now, this.limit), now);
  }

  /** Whether the world should take its next step. */
  get ready(): boolean {
    const { step, now } = this;
    return step < now && (now - step > this.window || this.lanes.every(({ awaited, end }) => !awaited || end > step));
  }

  /** Whether the world would take only inputs that their players have named, which are final. */
  get guessesNothing(): boolean {
    return this.now - this.step <= this.window && this.lanes.every(({ awaited }) => awaited);
  }

  /** The furthest step that any player has been shown, as far as is known. */
  get frontier(): number {
    return Math.min(this.now, Math.max(...this.lanes.map(({ end }) => end)));
  }

  /** The players whose next input is late. */
  get stalled(): number[] {
    const players: number[] = [];
    this.lanes.forEach((lane, player) => {
      if (lane.isLate(lane.heard, this.now)) players.push(player);
    });
    return players;
  }

  /** Takes a batch from the connection that has these players. Throws a Refusal, and then takes none of it. */
  receive(players: readonly number[], { step: first, inputs, more = [], clock }: Omit<InputBatch, 'stretch'>): void {
    const runs = [inputs, ...more];
    this.check(players, first, runs);
    runs.forEach((run, index) => {
      const lane = this.lanes[players[index]];
      // Nobody waited for the steps that a newcomer's batch skips, so they cannot be filled in afterwards.
      if (this.isShared && !lane.awaited) lane.fill(first, this.now);
      // A latecomer is waited for again only once they are on time.
      if (lane.source !== 'batches' || this.now - (first + run.length) <= this.grace) {
        lane.awaited = true;
        lane.onTimeAt = this.now;
      }
      lane.source = 'batches';
      lane.roundTrip = clock === undefined ? 0 : this.now - clock;
      run.forEach((input, at) => {
        if (lane.contradicts(first + at, input)) this.corrections++;
        lane.name(first + at, input, this.now, this.window === 0);
      });
    });
  }

  /** Takes an input that names no step. */
  stamp(player: number, input: number): void {
    const lane = this.lanes[player];
    if (lane.source !== 'state') lane.source = 'frames';
    lane.awaited = false;
    const step = lane.source === 'state' ? this.step : Math.min(this.now, this.limit);
    lane.stamp(aimedWithin(input, this.simulation.config.field.width), step);
  }

  /** The inputs for the next step. Where one is missing, it is the stand-in's if there is one, or else a guess. */
  take(standIns?: readonly (number | undefined)[]): number[] {
    const step = this.step++;
    return this.lanes.map((lane, player) => {
      if (lane.end <= step) {
        if (lane.awaited || lane.source === 'batches') this.corrections++;
        // The others should not be kept a whole window behind. Someone alone loses less by being waited for.
        if (this.isShared) lane.awaited = false;
        lane.fill(step + 1, this.now, standIns?.[player]);
      }
      return lane.inputs.at(step) ?? 0;
    });
  }

  private get limit(): number {
    return this.step + MAX_BATCH_TICKS;
  }

  private check(players: readonly number[], first: number, runs: readonly number[][]): void {
    const { width } = this.simulation.config.field;
    if (runs.length > players.length) throw new Refusal('inputsForOthers');
    runs.forEach((run, index) => {
      const lane = this.lanes[players[index]];
      if (first + run.length > this.limit) throw new Refusal('inputsTooFarAhead', { steps: MAX_BATCH_TICKS });
      if (run.some((input) => aimOf(input) > width)) throw new Refusal('aimBeyondField', { width });
      // With no window, a step may hold a carried press in place of what was named for it.
      const from = this.window === 0 ? Math.max(this.step, lane.asNamedFrom) : this.step;
      const clash = run.findIndex((input, at) => first + at >= from && lane.contradicts(first + at, input));
      if (clash >= 0 && lane.source === 'batches') throw new Refusal('inputsContradict', { step: `${first + clash}` });
    });
  }
}
