import type { InputHandle } from '@colyseus/sdk';
import { SimReconciler } from '@colyseus/sdk/predict';
import { type Input, pack } from '../../shared/core/input.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import type { GameEvent } from '../../shared/match/game.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { World } from '../../shared/match/world.ts';
import type { Frame } from './feed.ts';
import { Follower } from './follower.ts';
import { Motion } from './motion.ts';
import { Once } from './once.ts';

/** The SDK remembers 90 inputs. With this many unanswered the line is dead, and the picture waits. */
const MOST_UNANSWERED = 75;
/** A longer gap between frames is a hidden tab: its ticks are not made up for, nor its events played. */
const LONGEST_FRAME_MS = 400;
const MOST_EVENTS = 200;

/**
 * How fast to run, by how many inputs the server has to spare. One or two absorb jitter, so that each input lands on
 * the tick where it was shown; more would only add lag. Nobody notices a clock that is 3% out.
 */
const paceFor = (slack: number): number => (slack < 1 ? 1.03 : slack > 2 ? 0.97 : 1);

export interface Seating {
  me: number;
  firstSeat: number;
  input: InputHandle<Input>;
  /** This tick's input. */
  sample(): Input;
}

/** The player's feed: the whole world, run ahead of the server by the inputs that it has not yet answered. */
export class PredictedFeed {
  /** How many patches have moved something that was on screen. */
  corrections = 0;
  private readonly follower: Follower;
  private readonly world: World;
  private readonly motion: Motion;
  private readonly reconciler: SimReconciler<Input>;
  private readonly once = new Once();
  private events: GameEvent[] = [];
  private running = true;
  private pace = 1;
  private due = 0;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    decoded: object,
    private readonly seating: Seating,
  ) {
    this.follower = new Follower(simulation, decoded);
    this.world = simulation.copy(decoded);
    this.motion = new Motion(simulation, this.world);
    this.reconciler = new SimReconciler<Input>({
      input: seating.input,
      stepMs: TICK_MS,
      world: {},
      adopt: () => this.rewind(),
      step: ({ isReplay }, _world, input) => {
        this.step(input);
        if (!isReplay) this.motion.step(this.world);
      },
      onReconcile: () => {
        if (this.motion.correct(this.world) > 0) this.corrections++;
      },
    });
  }

  /** `running` is false while paused and once the match is over: there is then nothing to be ahead of. */
  absorb(decoded: object, running: boolean, slack: number): void {
    this.follower.absorb(decoded, (_world, events) => {
      for (const event of events) if (this.once.isNewFact(event)) this.show(event);
    });
    this.pace = paceFor(slack);
    this.running = running;
    if (running) return;
    this.rewind();
    this.motion.correct(this.world);
  }

  frame(now: number): Frame {
    const gap = now - (this.last ?? now);
    const elapsed = gap > LONGEST_FRAME_MS ? TICK_MS : gap;
    if (gap > LONGEST_FRAME_MS) this.events = [];
    this.last = now;
    this.motion.ease(elapsed);
    if (this.running) this.runAhead(now, elapsed);
    const { me, firstSeat } = this.seating;
    const parts = { world: this.world, confirmed: this.follower.world, me, firstSeat, events: this.events.splice(0) };
    return this.motion.frame(this.running ? this.due : 1, parts);
  }

  dispose(): void {
    this.reconciler.dispose();
  }

  private runAhead(now: number, elapsed: number): void {
    const { input, sample } = this.seating;
    this.reconciler.tick(now);
    for (this.due += (elapsed * this.pace) / TICK_MS; this.due >= 1; this.due--) {
      if (input.pendingCount >= MOST_UNANSWERED) {
        this.due = 1;
        return;
      }
      Object.assign(input.data, sample());
      // The reconciler watches the handle, and steps the world for each input sent.
      input.send();
    }
  }

  private rewind(): void {
    this.simulation.copy(this.follower.world, this.world);
    this.once.rewind(this.world.tick);
  }

  /** Everyone else is taken to keep their last input. */
  private step(input: Input): void {
    const { world, simulation, seating } = this;
    const inputs = world.players.map((player, index) => (index === seating.me ? pack(input) : player.input));
    const listener = (event: GameEvent): void => {
      if (simulation.game.confirmedEvents.includes(event.kind)) return;
      if (this.once.isNewPrediction(event, world.tick)) this.show(event);
    };
    simulation.step(world, inputs, listener, seating.me);
  }

  private show(event: GameEvent): void {
    if (this.events.length < MOST_EVENTS) this.events.push(event);
  }
}
