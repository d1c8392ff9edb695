import { clamp } from '../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import type { Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';
import { PatchFollower } from './patch-follower.ts';

/** Ticks kept in hand, so that late patches do not show. */
const DELAY = seconds(0.1);
/** Further behind than this, as after a hidden tab, the feed skips to the present in silence. */
const TOO_FAR_BEHIND = seconds(0.6);
/** How strongly the pace follows the number of ticks in hand. */
const PACE_PER_TICK = 0.025;

/** The spectator's feed: the true match, a tenth of a second late. */
export class SpectatorFeed {
  private readonly follower: PatchFollower;
  private readonly buffered: { world: World; events: GameEvent[] }[] = [];
  private world: World;
  private interpolator: Interpolator;
  private due = 1;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    decoded: object,
    private readonly seats: readonly number[],
    private readonly me: number,
  ) {
    this.follower = new PatchFollower(simulation, decoded);
    this.world = simulation.copy(decoded);
    this.interpolator = new Interpolator(simulation, this.world);
  }

  absorb(decoded: object): void {
    this.follower.absorb(decoded, (world, events) => {
      if (this.buffered.push({ world: this.simulation.copy(world), events }) > TOO_FAR_BEHIND) this.buffered.shift();
    });
  }

  frame(now: number): Frame {
    const { buffered, seats, me } = this;
    const elapsed = Math.min(now - (this.last ?? now), DELAY * TICK_MS * 2);
    this.last = now;
    if (buffered.length >= TOO_FAR_BEHIND) {
      this.world = buffered.splice(0, buffered.length - DELAY).at(-1)?.world ?? this.world;
      this.interpolator = new Interpolator(this.simulation, this.world);
    }
    this.due += (elapsed / TICK_MS) * clamp(1 + (buffered.length - DELAY) * PACE_PER_TICK, 0.8, 1.5);
    const events: GameEvent[] = [];
    for (; this.due > 1 && buffered.length > 0; this.due--) {
      const [next] = buffered.splice(0, 1);
      this.world = next.world;
      this.interpolator.step(next.world);
      events.push(...next.events);
    }
    this.due = Math.min(this.due, 1);
    return this.interpolator.frame(this.due, { world: this.world, confirmed: this.world, me, seats, events });
  }
}
