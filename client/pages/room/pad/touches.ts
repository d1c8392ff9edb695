// What thumbs mean on a pad. Nobody looks at it, so each control takes a whole zone, and answers as a thumb lands.

import type { Input } from '../../../../shared/core/input.ts';
import type { Point } from '../../../../shared/core/maths.ts';
import { aimAt, Fingers, type Span } from '../../../controls/fingers.ts';

export type Control = 'rocker' | 'cross' | 'slider' | 'stick' | 'fire';
export type Held = Partial<Input>;

/** Where a control is drawn. Its zone is larger. */
export interface Box extends Span {
  top: number;
  height: number;
}

/** The middle of a cross, which points nowhere, as a share of its width. */
const HUB = 0.08;
/** A thumb must cross a diagonal by this much, so that one resting on it does not turn a snake to and fro. */
const HYSTERESIS = 1.3;

/** Each is given where a thumb landed, and returns what it holds wherever it goes from there. */
const CONTROLS: Record<Control, (box: Box, landed: Point) => (thumb: Point) => Held> = {
  fire: () => () => ({ fire: true }),
  rocker:
    ({ left, width }) =>
    ({ x }) => ({ x: x < left + width / 2 ? -1 : 1 }),
  slider:
    (box) =>
    ({ x }) => ({ aim: aimAt(x, box) }),
  cross({ left, top, width, height }) {
    let held: Held = {};
    return ({ x, y }) => {
      const [dx, dy] = [x - left - width / 2, y - top - height / 2];
      const bias = held.x ? HYSTERESIS : held.y ? 1 / HYSTERESIS : 1;
      if (Math.hypot(dx, dy) < width * HUB) held = {};
      else held = Math.abs(dx) * bias > Math.abs(dy) ? { x: Math.sign(dx) } : { y: Math.sign(dy) };
      return held;
    };
  },
  stick(box, landed) {
    let held: Held = {};
    const fingers = new Fingers('stick', ({ x, y }) => {
      held = { ...(x && { x }), ...(y && { y }) };
    });
    fingers.land(0, { ...landed, at: 0, field: box, aim: 0 });
    return (thumb) => {
      fingers.move(0, thumb);
      return held;
    };
  },
};

/** The thumbs on a pad. Each stays with the control that it landed on. As with keys, the later one wins an axis. */
export class Touches {
  private readonly down = new Map<number, { read(thumb: Point): Held; held: Held }>();
  private reported = '{}';

  /** `onChange` is given all that is held, whenever that changes. */
  constructor(private readonly onChange: (held: Held) => void) {}

  land(id: number, control: Control, box: Box, at: Point): void {
    this.down.set(id, { read: CONTROLS[control](box, at), held: {} });
    this.move(id, at);
  }

  move(id: number, to: Point): void {
    const thumb = this.down.get(id);
    if (thumb) thumb.held = thumb.read(to);
    this.report();
  }

  lift(id: number): void {
    this.down.delete(id);
    this.report();
  }

  clear(): void {
    this.down.clear();
    this.report();
  }

  private report(): void {
    const held: Held = Object.assign({}, ...[...this.down.values()].map((thumb) => thumb.held));
    const described = JSON.stringify(held);
    if (described === this.reported) return;
    this.reported = described;
    this.onChange(held);
  }
}
