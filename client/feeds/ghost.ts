import { clamp } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import type { Replay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import type { Feed, Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';

/** After a reload the ghost catches up over several frames, by this much in each. */
const STEPS_A_FRAME = seconds(4);
/** A correction can set the player's clock back a little. More than this is a new match. */
const SLACK = seconds(3);

/** Adds an earlier run to another feed's frames, in step with their clock. It has a match of its own, and only reads theirs. */
export class GhostFeed implements Feed {
  private readonly playback: Playback;
  private readonly interpolator: Interpolator;

  constructor(
    private readonly feed: Feed,
    { game, setup, log }: Replay,
  ) {
    this.playback = new Playback(game, setup, log);
    this.interpolator = new Interpolator(this.playback.match.simulation, this.playback.match.world);
  }

  frame(now: number): Frame | undefined {
    const frame = this.feed.frame(now);
    return frame && { ...frame, ghost: this.ghostBeside(frame) };
  }

  private ghostBeside({ world: { tick }, time, seats }: Frame): Frame | undefined {
    const { playback } = this;
    const { match } = playback;
    if (tick < match.world.tick - SLACK) {
      playback.seek(0);
      this.interpolator.cut(match.world);
    }
    for (let steps = 0; match.world.tick < tick && !playback.ended; steps++) {
      if (steps === STEPS_A_FRAME) return undefined;
      playback.step();
      this.interpolator.step(match.world);
    }
    if (playback.ended) return undefined;
    const { world } = match;
    return this.interpolator.frame(clamp(1 + time - world.tick, 0, 1), {
      world,
      confirmed: world,
      me: -1,
      seats,
      events: [],
    });
  }
}
