import { clamp } from '../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { GameEvent } from '../../shared/match/game.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { World } from '../../shared/match/world.ts';
import type { Frame } from './feed.ts';
import { Follower } from './follower.ts';
import { Motion } from './motion.ts';

/** Ticks kept in hand, so that late patches do not show. */
const DELAY = seconds(0.1);
/** Further behind than this, as after a hidden tab, the feed skips to the present in silence. */
const TOO_FAR_BEHIND = seconds(0.6);
/** How strongly the pace follows the number of ticks in hand. */
const PACE_PER_TICK = 0.025;

/** The spectator's feed: the true match, a tenth of a second late. */
export class WatchingFeed {
  private readonly follower: Follower;
  private readonly inHand: { world: World; events: GameEvent[] }[] = [];
  private world: World;
  private motion: Motion;
  private due = 1;
  private last?: number;

  constructor(
    private readonly simulation: Simulation,
    decoded: object,
    private readonly firstSeat: number,
    private readonly me: number,
  ) {
    this.follower = new Follower(simulation, decoded);
    this.world = simulation.copy(decoded);
    this.motion = new Motion(simulation, this.world);
  }

  absorb(decoded: object): void {
    this.follower.absorb(decoded, (world, events) => {
      if (this.inHand.push({ world: this.simulation.copy(world), events }) > TOO_FAR_BEHIND) this.inHand.shift();
    });
  }

  frame(now: number): Frame {
    const { inHand, firstSeat, me } = this;
    const elapsed = Math.min(now - (this.last ?? now), DELAY * TICK_MS * 2);
    this.last = now;
    if (inHand.length >= TOO_FAR_BEHIND) {
      this.world = inHand.splice(0, inHand.length - DELAY).at(-1)?.world ?? this.world;
      this.motion = new Motion(this.simulation, this.world);
    }
    this.due += (elapsed / TICK_MS) * clamp(1 + (inHand.length - DELAY) * PACE_PER_TICK, 0.8, 1.5);
    const events: GameEvent[] = [];
    for (; this.due > 1 && inHand.length > 0; this.due--) {
      const [next] = inHand.splice(0, 1);
      this.world = next.world;
      this.motion.step(next.world);
      events.push(...next.events);
    }
    this.due = Math.min(this.due, 1);
    return this.motion.frame(this.due, { world: this.world, confirmed: this.world, me, firstSeat, events });
  }
}
