// What fingers mean in each touch scheme. It knows nothing of the page: pointers.ts says where things are.

import type { Input } from '../../shared/core/input.ts';
import { clamp, type Point } from '../../shared/core/maths.ts';
import type { Card } from '../kit/view.ts';

/** In CSS pixels. */
const SWIPE = 16;
const STICK = { deadZone: 7, reach: 26 };
const TAP_TRAVEL = 10;
/** Beside the field a thumb has little room, so it moves the paddle further than it goes itself. */
const SIDE_DRAG_GAIN = 3;
/** tan 22.5°: below this slope a stick is not diagonal. */
const DIAGONAL = 0.41;
/** A finger that rests for longer than this was waiting to drag, and launches nothing when it lifts. */
const TAP_MS = 250;

/** Something on the page that stands for the field's width. */
export interface Span {
  /** In CSS pixels. */
  left: number;
  width: number;
  /** The `aim` at its right edge. */
  fieldWidth: number;
}

/** Where and when a finger came down. */
export interface Landing extends Point {
  at: number;
  field: Span;
  /** The paddle's aim at the time, or 0. */
  aim: number;
  /** The middle of the arrows that it came down on, if it did. */
  arrows?: Point;
  onFire?: boolean;
  /** It has to do everything from one corner, and cannot reach across the field. */
  alone?: boolean;
}

interface Finger extends Point {
  landed: Landing;
  /** The furthest that it has been from where it landed. */
  travel: number;
  /** Where a swipe or the stick is measured from. */
  anchor: Point;
  /** What it holds if it is the finger that steers. */
  steering: Partial<Input>;
}

const toAim = (x: number, { fieldWidth }: Span): number => clamp(Math.round(x), 1, fieldWidth);
export const aimAt = (x: number, field: Span): number =>
  toAim(((x - field.left) / field.width) * field.fieldWidth, field);
export const mainDirection = (dx: number, dy: number): Partial<Input> =>
  Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx) } : { y: Math.sign(dy) };

/** How a finger steers, now that it has landed or moved. Undefined if this changes nothing. */
const STEERING: Record<Card['touch'], (finger: Finger) => Partial<Input> | undefined> = {
  buttons: ({ x, landed: { arrows } }) => arrows && { x: x < arrows.x ? -1 : 1 },
  drag({ x, travel, landed }) {
    if (travel < TAP_TRAVEL) return undefined;
    const { field } = landed;
    const beside = landed.x < field.left - TAP_TRAVEL || landed.x > field.left + field.width + TAP_TRAVEL;
    if (!beside && !landed.alone) return { aim: aimAt(x, field) };
    return { aim: toAim((landed.aim || field.fieldWidth / 2) + (x - landed.x) * SIDE_DRAG_GAIN, field) };
  },
  swipe(finger) {
    const [dx, dy] = [finger.x - finger.anchor.x, finger.y - finger.anchor.y];
    if (Math.hypot(dx, dy) < SWIPE) return undefined;
    finger.anchor = { x: finger.x, y: finger.y };
    return mainDirection(dx, dy);
  },
  stick(finger) {
    const [dx, dy] = [finger.x - finger.anchor.x, finger.y - finger.anchor.y];
    const tilt = Math.hypot(dx, dy);
    if (tilt < STICK.deadZone) return finger.travel < STICK.deadZone ? undefined : {};
    // The centre trails the thumb, so that turning back answers at once.
    if (tilt > STICK.reach)
      finger.anchor = { x: finger.x - (dx * STICK.reach) / tilt, y: finger.y - (dy * STICK.reach) / tilt };
    const along = (main: number, other: number): number =>
      Math.abs(main) > Math.abs(other) * DIAGONAL ? Math.sign(main) : 0;
    return { x: along(dx, dy), y: along(dy, dx) };
  },
};

/** The fingers on the screen. One steers, whichever came down first, and the others fire. */
export class Fingers {
  private readonly down = new Map<number, Finger>();
  private steerer?: Finger;

  constructor(
    private readonly scheme: Card['touch'],
    private readonly hold: (held: Partial<Input>) => void,
  ) {}

  land(id: number, landed: Landing): void {
    const { x, y } = landed;
    this.down.set(id, { x, y, landed, travel: 0, anchor: { x, y }, steering: {} });
    this.move(id, landed);
  }

  move(id: number, { x, y }: Point): void {
    const finger = this.down.get(id);
    if (!finger) return;
    const travel = Math.max(finger.travel, Math.hypot(x - finger.landed.x, y - finger.landed.y));
    Object.assign(finger, { x, y, travel });
    const steering = STEERING[this.scheme](finger);
    if (steering) {
      finger.steering = steering;
      // A firing thumb drifts, so of two that are dragged, the one that has gone further steers.
      const dragged = this.scheme === 'drag' || this.scheme === 'stick';
      if (!dragged || travel > (this.steerer?.travel ?? 0)) this.steerer = finger;
    }
    this.report();
  }

  /** `at` is left out if the browser took the touch away, which is then no tap. */
  lift(id: number, at?: number): void {
    const finger = this.down.get(id);
    if (!finger) return;
    this.down.delete(id);
    if (this.steerer === finger)
      this.steerer =
        this.scheme === 'buttons' ? [...this.down.values()].find(({ landed }) => landed.arrows) : undefined;
    if (at !== undefined) this.report(this.tapOf(finger, at));
    this.report();
  }

  clear(): void {
    this.down.clear();
    this.steerer = undefined;
    this.report();
  }

  /** A tap is known only when the finger lifts: until then it may be the start of a drag or a swipe. */
  private tapOf({ travel, landed: { x, y, at, arrows } }: Finger, liftedAt: number): Partial<Input> {
    if (this.scheme === 'drag' && travel < TAP_TRAVEL && liftedAt - at < TAP_MS) return { fire: true };
    if (this.scheme !== 'swipe' || travel >= SWIPE || !arrows) return {};
    const [dx, dy] = [x - arrows.x, y - arrows.y];
    return Math.hypot(dx, dy) < TAP_TRAVEL ? {} : { x: 0, y: 0, ...mainDirection(dx, dy) };
  }

  private fires(finger: Finger): boolean {
    if (this.scheme === 'buttons') return !finger.landed.arrows;
    // The thumb that sprints can still swipe.
    if (this.scheme === 'swipe') return finger.landed.onFire === true;
    return this.scheme === 'drag' && finger !== this.steerer && (this.down.size > 1 || finger.landed.onFire === true);
  }

  private report(tap?: Partial<Input>): void {
    const fire = [...this.down.values()].some((finger) => this.fires(finger));
    this.hold({ ...this.steerer?.steering, fire, ...tap });
  }
}
