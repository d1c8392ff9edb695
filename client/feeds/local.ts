import { TICK_MS } from '../../shared/core/units.ts';
import type { Match } from '../../shared/match/match.ts';
import type { Listener } from '../../shared/match/simulation.ts';
import type { GameEvent } from '../../shared/match/stage.ts';
import type { Feed, Frame } from './feed.ts';
import { Interpolator } from './interpolator.ts';

/** After a longer gap between frames, as from a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_MS = 250;

/** Plays a match that lives in this browser: a replay, or bots. */
export class LocalFeed implements Feed {
  /** 1 is real time, and 0 paused. */
  speed = 1;
  private readonly interpolator: Interpolator;
  private due = 1;
  private last?: number;
  private events: GameEvent[] = [];

  constructor(
    readonly match: Match,
    /** Advances the match by one tick. */
    private readonly advance: (listener: Listener) => void,
    /** The player at this screen, or −1. */
    private readonly me = -1,
  ) {
    this.interpolator = new Interpolator(match.simulation, match.world);
  }

  frame(now: number): Frame {
    const { match } = this;
    const elapsed = Math.min(now - (this.last ?? now), LONGEST_FRAME_MS);
    this.last = now;
    this.due += (elapsed * this.speed) / TICK_MS;
    for (; this.due > 1 && !match.result; this.due--) this.step();
    this.due = Math.min(this.due, 1);
    const { world, activeSeats } = match;
    return this.interpolator.frame(this.due, {
      world,
      confirmed: world,
      me: this.me,
      seats: activeSeats,
      events: this.events.splice(0),
    });
  }

  /** Call after moving the match by other means. */
  cut(): void {
    this.interpolator.cut(this.match.world);
    this.due = 1;
  }

  private step(): void {
    const before = this.match.world;
    this.advance((event) => this.events.push(event));
    if (this.match.world === before) this.interpolator.step(before);
    else this.interpolator.cut(this.match.world);
  }
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Plays one match after another. */
export function repeating(begin: () => LocalFeed): { frame(now: number): Frame } {
  let feed = begin();
  return {
    frame(now) {
      if (feed.match.result) feed = begin();
      return feed.frame(now);
    },
  };
}
