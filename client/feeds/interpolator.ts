import type { Point } from '../../shared/core/maths.ts';
import type { Body } from '../../shared/match/game.ts';
import type { Simulation } from '../../shared/match/simulation.ts';
import type { World } from '../../shared/match/world.ts';
import type { Frame } from './feed.ts';

/** A body that goes further than this in one tick has been put somewhere else, and does not glide there. */
const TELEPORT = 64;
/** Nor does one that was predicted further than this from where it really is. */
const HOPELESS = 320;
/** A correction fades by two thirds in this time, but never faster than the speed below. */
const EASE_MS = 60;
const EASE_PIXELS_PER_MS = 0.55;
/** The game's clock is followed like a body, so that it too glides and eases. */
const CLOCK = -1;

interface Track {
  from: Point;
  to: Point;
  /** Where it is drawn, less where it is. */
  error: Point;
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const still = (body: Body): Track => ({ from: body, to: body, error: { x: 0, y: 0 } });

/** Turns a world that moves in ticks, and is sometimes corrected, into frames that move smoothly. */
export class Interpolator {
  private tracks = new Map<number, Track>();

  constructor(
    private readonly simulation: Simulation,
    world: World,
  ) {
    this.follow(world, still);
  }

  /** The world has jumped, so nothing glides to its new place. */
  cut(world: World): void {
    this.follow(world, still);
  }

  /** The world has moved on by a tick. */
  step(world: World): void {
    this.follow(world, (body, { to, error }) =>
      distance(to, body) > TELEPORT ? still(body) : { from: to, to: body, error },
    );
  }

  /** The same moment has been simulated again. Returns the largest correction, in pixels. */
  correct(world: World): number {
    let largest = 0;
    this.follow(world, (body, { from, to, error }) => {
      const [dx, dy] = [body.x - to.x, body.y - to.y];
      if (body.id !== CLOCK) largest = Math.max(largest, distance(to, body));
      if (distance(to, body) > HOPELESS) return still(body);
      return { from: { x: from.x + dx, y: from.y + dy }, to: body, error: { x: error.x - dx, y: error.y - dy } };
    });
    return largest;
  }

  ease(elapsedMs: number): void {
    const share = 1 - Math.exp(-elapsedMs / EASE_MS);
    for (const { error } of this.tracks.values()) {
      const size = Math.hypot(error.x, error.y);
      if (size === 0) continue;
      const kept = size < 0.01 ? 0 : 1 - Math.min(share, (EASE_PIXELS_PER_MS * elapsedMs) / size);
      error.x *= kept;
      error.y *= kept;
    }
  }

  /** A frame `between` (0 to 1) the last two ticks. */
  frame(between: number, parts: Omit<Frame, 'game' | 'config' | 'tuning' | 'time' | 'at'>): Frame {
    const { game, config, tuning } = this.simulation;
    const at = (id: number): Point | undefined => {
      const track = this.tracks.get(id);
      if (!track) return undefined;
      const { from, to, error } = track;
      return { x: from.x + (to.x - from.x) * between + error.x, y: from.y + (to.y - from.y) * between + error.y };
    };
    return { game, config, tuning, time: at(CLOCK)?.x ?? 0, at, ...parts };
  }

  private follow(world: World, update: (body: Body, track: Track) => Track): void {
    const tracks = new Map<number, Track>();
    for (const body of [...this.simulation.game.bodies(world, this.simulation), { id: CLOCK, x: world.tick, y: 0 }]) {
      const track = this.tracks.get(body.id);
      tracks.set(body.id, track ? update(body, track) : still(body));
    }
    this.tracks = tracks;
  }
}
