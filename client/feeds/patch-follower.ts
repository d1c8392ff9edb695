import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import { stepsOf, type World } from '../../shared/match/world.ts';

/**
 * Follows the true match. A patch spans two ticks and holds the inputs of both, so running them from the patch before
 * recovers the tick in between and every event, exactly. That is why events cost no bytes, and why a late joiner
 * plays none of the old ones.
 */
export class PatchFollower {
  world: World;
  private spare: World;

  constructor(
    private readonly simulation: Simulation,
    decoded: object,
  ) {
    this.world = simulation.copy(decoded);
    this.spare = simulation.copy(decoded);
  }

  /** Takes in a patch, and reports each tick that it covers. A reported world is overwritten afterwards. */
  absorb(decoded: object, onTick: (world: World, events: GameEvent[]) => void): void {
    const before = this.world;
    const next = this.simulation.copy(decoded, this.spare);
    const gap = stepsOf(next) - stepsOf(before);
    const rerun = (which: 'previous' | 'input'): GameEvent[] => {
      const events: GameEvent[] = [];
      const inputs = next.players.map((player) => player[which]);
      this.simulation.step(before, inputs, (event) => events.push(event));
      return events;
    };
    if (gap === 2) onTick(before, rerun('previous'));
    const events = gap === 1 || gap === 2 ? rerun('input') : [];
    [this.world, this.spare] = [next, before];
    if (gap !== 0) onTick(next, events);
  }
}
