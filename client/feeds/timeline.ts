import { type Input, pack } from '../../shared/core/input.ts';
import { clamp } from '../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { DueDelivery } from '../../shared/match/deliveries.ts';
import { isStopped } from '../../shared/match/outcome.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { FULL_SPEED, LATE_AFTER, MAX_BATCH_TICKS, MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import type { Feed, Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';
import { OwnInputs, type SendBatch } from './own-inputs.ts';
import { Rollback } from './rollback.ts';
import { ServerClock } from './server-clock.ts';

/** A longer gap between frames is a hidden tab or a busy page. */
const LONGEST_FRAME_MS = 250;
/** Within this many ticks of its target, the picture runs at full speed. */
const TOLERANCE = 1.5;
const PACE_PER_TICK = 0.02;
/**
 * How a picture that is off its target gets back. It runs up to `nudge` fast or slow. If it trails by more than `trail`
 * ticks it skips, and if it leads by more than `lead` it waits.
 */
const STEERING = {
  /** Nobody else is affected, so time is made up slowly, unless the server would soon stop waiting. */
  alone: { nudge: 0.05, trail: MAX_BEHIND / 2, lead: seconds(0.5) },
  /** Inputs would be late for as long as it trailed. */
  together: { nudge: 0.05, trail: seconds(0.2), lead: seconds(0.5) },
  /** They would be missing. */
  crowd: { nudge: 0.05, trail: seconds(0.1), lead: seconds(0.5) },
  watching: { nudge: 0.2, trail: seconds(1), lead: Infinity },
};
/** Nobody can tell how fast a countdown runs. */
const COUNTDOWN_NUDGE = 0.4;

export interface Viewer {
  /** The seat of each of the world's players. */
  seats: readonly number[];
  /** The world's players who are at this screen. */
  own: readonly number[];
  /** Given if their inputs are to be read here. `sample` gives one player's input for one tick. */
  controls?: { sample(player: number): Input; send: SendBatch };
  /** The step at which play ends, if that is known. */
  lastStep?: number;
  /** In percent: how fast the server's clock runs. */
  speed?: number;
}

/**
 * A live world as one screen shows it: the server's world plus the inputs that are known, up to a chosen moment. For a
 * player that moment is now, and for a spectator a little earlier.
 */
export class TimelineFeed implements Feed {
  readonly rollback: Rollback;
  readonly clock: ServerClock;
  readonly inputs?: OwnInputs;
  /** Ticks by which the picture is ahead of the server's clock. Behind it, nothing is guessed. */
  offset = 0;
  /** False while the clock stands still. */
  running = true;
  /** The player has asked for a pause, and the server has yet to say so. */
  pausing = false;
  /** How often something on screen has been put right. */
  corrections = 0;
  private senders?: readonly string[];
  private readonly interpolator: Interpolator;
  private events: GameEvent[] = [];
  /** The step on screen, and the server's. */
  private moment: number;
  private serverStep: number;
  /** Where the picture comes to rest, once the clock has stopped for good. */
  private restsAt?: number;
  private due = 0;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    start: object,
    readonly viewer: Viewer,
  ) {
    const { own, controls } = viewer;
    this.rollback = new Rollback(simulation, start, (event) => this.events.push(event));
    this.interpolator = new Interpolator(simulation, this.rollback.world);
    this.moment = this.serverStep = stepsOf(this.rollback.world);
    this.clock = new ServerClock(this.moment);
    const send: SendBatch = (batch) =>
      controls?.send(this.isShared ? { ...batch, clock: Math.max(0, Math.round(this.clock.now)) } : batch);
    this.inputs = controls && new OwnInputs(own.length, this.moment, this.isShared, send);
  }

  get predicts(): boolean {
    return this.offset >= 0;
  }

  /** Whether a spectator has yet to be shown some of what has arrived. */
  get hasMoreToShow(): boolean {
    return !this.predicts && this.moment < this.rollback.horizon;
  }

  /** The server's world has taken `steps` steps, and its clock is `behind` ticks further on. */
  report(steps: number, behind: number, roundTrip?: number): void {
    this.serverStep = steps;
    this.clock.report(steps + behind, roundTrip);
    // A hidden tab draws no frames, and inputs are not kept for ever.
    if (!this.predicts && steps - this.moment > MAX_BATCH_TICKS) this.skipTo(steps - MAX_BATCH_TICKS / 2);
  }

  /** Takes all of a run's deliveries. Returns false if they change steps that were shown, which only a keyframe mends. */
  setDeliveries(deliveries: readonly DueDelivery[], senders: readonly string[]): boolean {
    const { rollback } = this;
    const shown = (list: readonly DueDelivery[]): number =>
      list.filter(({ step }) => step < stepsOf(rollback.confirmed)).length;
    const isInTime = shown(deliveries) === shown(rollback.deliveries);
    rollback.deliveries = deliveries;
    this.senders = senders;
    return isInTime;
  }

  /** Leaves out the steps before this one. */
  beginAt(step: number): void {
    this.moment = step;
    this.inputs?.skipTo(step);
  }

  /** The clock has stopped for good, and the picture is to end on the server's world. */
  rest(): void {
    this.running = false;
    this.restsAt = this.serverStep;
    this.inputs?.flush();
  }

  frame(now: number): Frame {
    const gap = (now - (this.last ?? now)) * ((this.viewer.speed ?? FULL_SPEED) / FULL_SPEED);
    const elapsed = Math.min(gap, LONGEST_FRAME_MS);
    const isBack = gap > LONGEST_FRAME_MS;
    if (this.last === undefined) this.clock.advance(0, true);
    this.last = now;
    this.interpolator.ease(elapsed);
    const plays = this.running || (this.restsAt !== undefined && this.hasMoreToShow);
    this.clock.advance(plays ? gap : 0, isBack && this.running);
    this.rollback.setCutOff(this.isShared && this.isCutOff);
    // The server has gone on without this screen, which may have been opened during a pause.
    if (this.predicts && this.serverStep > this.moment) this.skipTo(this.serverStep);
    if (!plays && this.restsAt !== undefined) this.moment = this.restsAt;
    if (this.rollback.outdated || stepsOf(this.rollback.world) !== this.moment) this.correct();
    if (plays && !this.pausing && !this.clock.isSilent) this.play(elapsed);
    else this.inputs?.flush();
    const { seats, own } = this.viewer;
    return this.interpolator.frame(plays ? this.due : 1, {
      world: this.rollback.world,
      confirmed: this.rollback.confirmed,
      ...(own.length > 1 ? { me: -1, local: own } : { me: own[0] ?? -1 }),
      seats,
      senders: this.senders,
      events: this.events.splice(0),
    });
  }

  private get isShared(): boolean {
    return this.simulation.config.players > 1;
  }

  /** After a stall, the first news is old: it says only that the server is waiting for this screen. */
  private get isCutOff(): boolean {
    return this.clock.isStalled || this.viewer.own.some((player) => this.rollback.stalled.includes(player));
  }

  private get steering(): (typeof STEERING)['alone'] {
    if (!this.predicts) return STEERING.watching;
    if (this.simulation.format.crowd) return STEERING.crowd;
    return this.isShared || !this.inputs ? STEERING.together : STEERING.alone;
  }

  private correct(): void {
    this.rollback.seek(this.moment);
    if (this.interpolator.correct(this.rollback.world) > 0) this.corrections++;
  }

  private play(elapsedMs: number): void {
    const { rollback, steering } = this;
    // Once the clock has stopped, what is left plays at its own speed.
    const target = this.running ? this.clock.now + this.offset : this.moment + this.due + elapsedMs / TICK_MS;
    const isCountdown = rollback.world.countdown > 1;
    if (target - this.moment > (isCountdown && this.predicts ? 2 * TOLERANCE : steering.trail) + elapsedMs / TICK_MS)
      this.hurryTo(Math.floor(target - elapsedMs / TICK_MS));
    const trail = target - this.moment - this.due - elapsedMs / TICK_MS;
    if (trail < -steering.lead) return;
    const nudge = isCountdown && !this.inputs ? COUNTDOWN_NUDGE : steering.nudge;
    const pace = 1 + clamp((trail - clamp(trail, -TOLERANCE, TOLERANCE)) * PACE_PER_TICK, -nudge, nudge);
    for (this.due += (elapsedMs * pace) / TICK_MS; this.due >= 1; this.due--) {
      if (this.step()) continue;
      this.due = 1;
      return;
    }
  }

  /** A player plays the steps in between, as the server waits for each. */
  private hurryTo(step: number): void {
    if (this.inputs) {
      const shown = this.events.length;
      while (this.moment < step && this.step());
      this.events.length = shown;
    } else this.skipTo(this.predicts ? step : Math.min(step, this.rollback.horizon));
  }

  /** In silence. */
  private skipTo(step: number): void {
    if (step <= this.moment) return;
    const [shown, isFar] = [this.events.length, step - this.moment > LATE_AFTER];
    this.beginAt(step);
    this.correct();
    if (!isFar) return;
    this.events.length = shown;
    this.interpolator.cut(this.rollback.world);
  }

  /** Returns false if there is no next step to show. */
  private step(): boolean {
    const { rollback, inputs, viewer, moment } = this;
    if (moment === viewer.lastStep || (!this.predicts && moment >= rollback.horizon)) return false;
    const wasStopped = isStopped(rollback.world);
    if (inputs && viewer.controls) {
      const { sample } = viewer.controls;
      const sampled = viewer.own.map((player) => pack(sample(player)));
      for (const [index, player] of viewer.own.entries()) rollback.addInputs(player, moment, [sampled[index]]);
      inputs.add(sampled);
    }
    rollback.seek(++this.moment);
    this.interpolator.step(rollback.world);
    if (isStopped(rollback.world) !== wasStopped || this.moment === viewer.lastStep) inputs?.flush();
    return true;
  }
}
