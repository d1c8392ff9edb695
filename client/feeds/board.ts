import { clamp } from '../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import type { Feed, Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';

/** Inputs kept in hand, as they come in batches. */
const DELAY = seconds(0.5);
/** Further behind than this, as after a hidden tab, the board skips ahead in silence. */
const TOO_FAR_BEHIND = seconds(3);
const PACE_PER_TICK = 0.01;
const LONGEST_FRAME_MS = 250;

/** Someone else's one-player world, simulated here from a keyframe and their inputs. */
export class BoardFeed implements Feed {
  private readonly world: World;
  private readonly interpolator: Interpolator;
  private readonly inputs: number[] = [];
  private due = 0;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    keyframe: object,
    private readonly seat: number,
  ) {
    this.world = simulation.copy(keyframe);
    this.interpolator = new Interpolator(simulation, this.world);
  }

  add(inputs: readonly number[]): void {
    this.inputs.push(...inputs);
    if (this.inputs.length < TOO_FAR_BEHIND) return;
    for (const input of this.inputs.splice(0, this.inputs.length - DELAY)) this.simulation.step(this.world, [input]);
  }

  frame(now: number): Frame {
    const { world, inputs } = this;
    const elapsed = Math.min(now - (this.last ?? now), LONGEST_FRAME_MS);
    const events: GameEvent[] = [];
    this.last = now;
    this.due += (elapsed / TICK_MS) * clamp(1 + (inputs.length - DELAY) * PACE_PER_TICK, 0.7, 1.5);
    for (; this.due > 1 && inputs.length > 0; this.due--) {
      this.simulation.step(world, inputs.splice(0, 1), (event) => events.push(event));
      this.interpolator.step(world);
    }
    this.due = Math.min(this.due, 1);
    return this.interpolator.frame(this.due, { world, confirmed: world, me: -1, seats: [this.seat], events });
  }
}
