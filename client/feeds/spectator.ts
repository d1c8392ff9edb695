import { seconds, TICK_MS } from '../../shared/core/units.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import type { World } from '../../shared/match/world.ts';
import type { Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';
import { PatchFollower } from './patch-follower.ts';
import type { Playout } from './playout.ts';

const LONGEST_FRAME_MS = 200;
/** Further behind than this, as after a hidden tab, the feed skips to the present in silence. */
const TOO_FAR_BEHIND = seconds(0.6);

/** The spectator's feed: the true match, as late as its `playout` has it. */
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
    private readonly playout: Playout,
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
    const { buffered, seats, me, playout } = this;
    const elapsed = Math.min(now - (this.last ?? now), LONGEST_FRAME_MS);
    this.last = now;
    if (buffered.length >= TOO_FAR_BEHIND) {
      this.world = buffered.splice(0, buffered.length - playout.delay).at(-1)?.world ?? this.world;
      this.interpolator = new Interpolator(this.simulation, this.world);
    }
    this.due += playout.advance(elapsed / TICK_MS, buffered.length + 1 - this.due);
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
