import type { Simulation } from '../../shared/match/simulation.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';
import { equals } from '../../shared/sync/equals.ts';

/**
 * Tells whether the server's world is the one that was predicted, in which case a rollback would only arrive at the
 * same present again. Equal inputs do not prove that, as a prediction holds back deaths and results. So a second world
 * trails the prediction, stepped in the same way, and is compared. That costs less than a copy of every tick.
 */
export class PredictionCheck {
  private trailing?: World;
  /** The last input that `trailing` has taken, or undefined if the prediction does not follow on from it. */
  private acked?: number;
  /** Every player's input for each step from `trailing` to the prediction. */
  private inputs: (readonly number[])[] = [];

  constructor(
    private readonly simulation: Simulation,
    private readonly local: readonly number[],
  ) {}

  /** The prediction starts over from `world`, which has taken the input numbered `acked`. */
  restart(world: World, acked: number): void {
    this.trailing = this.simulation.copy(world, this.trailing);
    this.acked = acked;
    this.inputs = [];
  }

  stop(): void {
    this.acked = undefined;
  }

  /** The prediction has taken a step. */
  record(inputs: readonly number[]): void {
    if (this.acked !== undefined) this.inputs.push(inputs);
  }

  /** If this says no, call `restart`. */
  confirms(truth: World, acked: number): boolean {
    const { simulation, trailing } = this;
    if (!trailing || this.acked === undefined) return false;
    const taken = this.inputs.splice(0, acked - this.acked);
    const last = taken.at(-1);
    this.acked = acked;
    // The usual reasons for a no, which need no simulation.
    if (stepsOf(trailing) + taken.length !== stepsOf(truth)) return false;
    if (truth.players.some(({ input, gone }, player) => !gone && input !== last?.[player])) return false;
    for (const inputs of taken) simulation.step(trailing, inputs, undefined, this.local);
    return equals(simulation.game.state, truth, trailing);
  }
}
