import type { InputHandle } from '@colyseus/sdk';
import { SimReconciler, type SimReconcilerOptions } from '@colyseus/sdk/predict';
import type { Input } from '../../shared/core/input.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import { type InputFrame, packedAt, setInputAt } from '../../shared/protocol/inputs.ts';
import { EventDeduplicator } from './event-deduplicator.ts';
import type { Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';
import { PatchFollower } from './patch-follower.ts';
import { PredictionCheck } from './prediction-check.ts';

/** The SDK remembers 90 inputs. With this many unanswered the line is dead, and the picture waits. */
const MAX_UNANSWERED = 75;
/** A longer gap between frames is a hidden tab: its ticks are not made up for, nor its events played. */
const LONGEST_FRAME_MS = 400;
const MAX_EVENTS = 200;

/**
 * How fast to run, by how many inputs the server has to spare. One or two absorb jitter, so that each input lands on
 * the tick where it was shown; more would only add lag. Nobody notices a clock that is 3% out.
 */
const paceFor = (slack: number): number => (slack < 1 ? 1.03 : slack > 2 ? 0.97 : 1);

/** The SDK's reconciler, told when a rollback would change nothing. */
class Reconciler extends SimReconciler<InputFrame> {
  constructor(
    options: SimReconcilerOptions<InputFrame, Record<string, number>, object>,
    private readonly isConfirmed: (acked: number) => boolean,
  ) {
    super(options);
  }

  protected override truthMatchesAt(acked: number): boolean {
    return this.isConfirmed(acked);
  }
}

export interface LocalPlayers {
  /** The slot of each of the world's players who is at this device. */
  slots: ReadonlyMap<number, number>;
  seats: readonly number[];
  input: InputHandle<InputFrame>;
  /** This tick's input. */
  sample(slot: number): Input;
}

/** The players' feed: the whole world, run ahead of the server by the inputs that it has not yet answered. */
export class PredictedFeed {
  /** How many patches have moved something that was on screen. */
  corrections = 0;
  private readonly local: readonly number[];
  private readonly follower: PatchFollower;
  private readonly world: World;
  private readonly interpolator: Interpolator;
  private readonly reconciler: Reconciler;
  private readonly check: PredictionCheck;
  private readonly deduplicator = new EventDeduplicator();
  private events: GameEvent[] = [];
  private running = true;
  private pace = 1;
  private due = 0;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    decoded: object,
    private readonly players: LocalPlayers,
  ) {
    this.local = [...players.slots.keys()];
    this.follower = new PatchFollower(simulation, decoded);
    this.world = simulation.copy(decoded);
    this.interpolator = new Interpolator(simulation, this.world);
    this.check = new PredictionCheck(simulation, this.local);
    let confirmed = false;
    this.reconciler = new Reconciler(
      {
        input: players.input,
        stepMs: TICK_MS,
        world: {},
        adopt: () => {
          this.rewind();
          this.check.restart(this.world, players.input.lastProcessed);
        },
        step: ({ isReplay }, _world, input) => {
          this.step(input);
          if (!isReplay) this.interpolator.step(this.world);
        },
        onReconcile: () => {
          if (confirmed) this.deduplicator.expire(this.follower.world.tick);
          else if (this.interpolator.correct(this.world) > 0) this.corrections++;
        },
      },
      (acked) => {
        confirmed = this.check.confirms(this.follower.world, acked);
        return confirmed;
      },
    );
  }

  /** `running` is false while paused and once the match is over: there is then nothing to be ahead of. */
  absorb(decoded: object, running: boolean, slack: number): void {
    this.follower.absorb(decoded, (_world, events) => {
      for (const event of events) if (this.deduplicator.isNewConfirmed(event)) this.show(event);
    });
    this.pace = paceFor(slack);
    this.running = running;
    if (running) return;
    this.rewind();
    this.check.stop();
    this.interpolator.correct(this.world);
  }

  frame(now: number): Frame {
    const gap = now - (this.last ?? now);
    const elapsed = gap > LONGEST_FRAME_MS ? TICK_MS : gap;
    if (gap > LONGEST_FRAME_MS) this.events = [];
    this.last = now;
    this.interpolator.ease(elapsed);
    if (this.running) this.runAhead(now, elapsed);
    const { local, players } = this;
    const who = local.length === 1 ? { me: local[0] } : { me: -1, local };
    const parts = {
      world: this.world,
      confirmed: this.follower.world,
      ...who,
      seats: players.seats,
      events: this.events.splice(0),
    };
    return this.interpolator.frame(this.running ? this.due : 1, parts);
  }

  dispose(): void {
    this.reconciler.dispose();
  }

  private runAhead(now: number, elapsed: number): void {
    const { input, sample, slots } = this.players;
    this.reconciler.tick(now);
    for (this.due += (elapsed * this.pace) / TICK_MS; this.due >= 1; this.due--) {
      if (input.pendingCount >= MAX_UNANSWERED) {
        this.due = 1;
        return;
      }
      for (const slot of slots.values()) setInputAt(input.data, slot, sample(slot));
      // The reconciler watches the handle, and steps the world for each input sent.
      input.send();
    }
  }

  private rewind(): void {
    this.simulation.copy(this.follower.world, this.world);
    this.deduplicator.rewind(this.world.tick);
  }

  /** Everyone else is taken to keep their last input. */
  private step(frame: InputFrame): void {
    const { world, simulation, players } = this;
    const inputs = world.players.map(({ input }) => input);
    for (const [player, slot] of players.slots) inputs[player] = packedAt(frame, slot);
    const listener = (event: GameEvent): void => {
      if (simulation.game.events[event.kind] === 'confirmed') return;
      if (this.deduplicator.isNewPrediction(event, world.tick)) this.show(event);
    };
    this.check.record(inputs);
    simulation.step(world, inputs, listener, this.local);
  }

  private show(event: GameEvent): void {
    if (this.events.length < MAX_EVENTS) this.events.push(event);
  }
}
