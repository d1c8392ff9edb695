import { type Input, pack } from '../../shared/core/input.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { Listener, Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';
import { BATCH_TICKS, MAX_BATCH_TICKS, MAX_BEHIND } from '../../shared/protocol/pacing.ts';
import type { Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';

/** After a longer gap between frames, play goes on from where it was, and makes up the time slowly. */
const LONGEST_FRAME_MS = 250;
/** With no word from the server for this long, the line is dead and the picture waits. */
const SILENCE_MS = 3000;
/** Within this many ticks of the server's clock, the world runs at full speed. Further off, it runs 5% fast or slow. */
const TOLERANCE = 4;
const NUDGE = 0.05;
/** A report that took long to arrive understates the clock, so each may set it back by only this much. */
const MAX_SETBACK = 3;
/** Further behind the clock than this, the world skips ahead, as the server would soon stop waiting for it. */
const MAX_TRAIL = MAX_BEHIND / 2;
/** Further ahead than this, the server is overloaded, and the world waits for it. */
const MAX_LEAD = seconds(0.5);

export interface PacedPlayer {
  seat: number;
  /** This tick's input. */
  sample(): Input;
  send(step: number, inputs: number[]): void;
  /** The step at which play ends, if that is known. */
  lastStep?: number;
}

/**
 * The feed of a player with a world of their own. The server waits for their inputs, so this is the true match and no
 * guess: nothing is rolled back, unless the line was dead for longer than the server waits.
 */
export class PacedFeed {
  /** False while the clock stands still. */
  running = true;
  /** The player has asked for a pause, and the server has yet to say so. */
  pausing = false;
  /** How often the server has overruled what was on screen. */
  corrections = 0;
  readonly world: World;
  private readonly seats: readonly number[];
  private interpolator: Interpolator;
  /** The inputs that the server has not yet used, from step `first`. The last `unsent` of them are still to go. */
  private inputs: number[] = [];
  private first: number;
  private unsent = 0;
  private events: GameEvent[] = [];
  /** The server's clock in steps, as far as it is known, and a report of it that came since the last frame. */
  private clock: number;
  private reported?: number;
  private silentMs = 0;
  private due = 0;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    start: object,
    private readonly player: PacedPlayer,
  ) {
    this.world = simulation.copy(start);
    this.seats = [player.seat];
    this.interpolator = new Interpolator(simulation, this.world);
    this.first = this.clock = stepsOf(this.world);
  }

  /** The server's world has taken `steps` steps, and its clock is `behind` ticks further on. */
  report(steps: number, behind: number): void {
    this.reported = steps + behind;
    const used = Math.max(0, Math.min(steps - this.first, this.inputs.length - this.unsent));
    this.inputs.splice(0, used);
    this.first += used;
  }

  /** Takes the server's world, and while the clock runs, plays the inputs that come after it again. */
  adopt(truth: object): void {
    const { simulation, world } = this;
    this.flush();
    simulation.copy(truth, world);
    const steps = stepsOf(world);
    this.inputs = this.running && steps >= this.first ? this.inputs.slice(steps - this.first) : [];
    this.first = steps;
    for (const input of this.inputs) simulation.step(world, [input]);
    if (this.interpolator.correct(world) > 0) this.corrections++;
  }

  /** Sends what is waiting for a full batch. Call before any message that should come after those inputs. */
  flush(): void {
    const { inputs, unsent } = this;
    if (unsent === 0) return;
    this.unsent = 0;
    this.player.send(this.first + inputs.length - unsent, inputs.slice(-unsent));
  }

  /** Sends again every input that the server is not known to have used. Call on a new connection, after `adopt`. */
  resend(): void {
    this.unsent = Math.min(this.inputs.length, MAX_BATCH_TICKS);
    this.flush();
  }

  frame(now: number): Frame {
    const gap = now - (this.last ?? now);
    const elapsed = Math.min(gap, LONGEST_FRAME_MS);
    this.last = now;
    this.interpolator.ease(elapsed);
    this.followClock(gap);
    if (this.running && !this.pausing && this.silentMs < SILENCE_MS) this.play(elapsed);
    else this.flush();
    const { world, seats } = this;
    const parts = { world, confirmed: world, me: 0, seats, events: this.events.splice(0) };
    return this.interpolator.frame(this.running ? this.due : 1, parts);
  }

  private followClock(gapMs: number): void {
    const { reported } = this;
    if (this.running) this.clock += gapMs / TICK_MS;
    if (reported !== undefined) {
      // After a long gap between frames, the report is the newer of the two.
      const stale = !this.running || gapMs > LONGEST_FRAME_MS;
      this.clock = stale ? reported : Math.max(reported, this.clock - MAX_SETBACK);
    }
    this.silentMs = reported === undefined ? this.silentMs + gapMs : 0;
    this.reported = undefined;
  }

  private play(elapsedMs: number): void {
    const { world } = this;
    const trail = (): number => this.clock - stepsOf(world);
    // Time lost before play begins is made up at once, where nobody can tell.
    while (trail() > (world.countdown > 1 ? TOLERANCE : MAX_TRAIL) && this.step());
    if (trail() < -MAX_LEAD) return;
    const pace = 1 + (Math.abs(trail()) > TOLERANCE ? NUDGE * Math.sign(trail()) : 0);
    for (this.due += (elapsedMs * pace) / TICK_MS; this.due >= 1; this.due--) {
      if (this.step((event) => this.events.push(event))) continue;
      this.due = 1;
      return;
    }
  }

  /** Returns false if play has ended. */
  private step(listener?: Listener): boolean {
    const { world, player } = this;
    if (stepsOf(world) === player.lastStep) return false;
    const input = pack(player.sample());
    const { outcome } = world;
    this.inputs.push(input);
    this.simulation.step(world, [input], listener);
    this.interpolator.step(world);
    const ended = world.outcome !== outcome || stepsOf(world) === player.lastStep;
    if (++this.unsent === BATCH_TICKS || ended) this.flush();
    return true;
  }
}
