// The mouse as somebody's only controller, in a game that has no use for `aim`.

import type { Input } from '../../shared/core/input.ts';
import type { Point } from '../../shared/core/maths.ts';
import type { Card } from '../kit/view.ts';
import { mainDirection } from './fingers.ts';

/** In field pixels. More than a piece moves in a frame, so that it comes to rest. */
const NEAR_ENOUGH = 10;
const FLICK = 16;

/** A piece that moves freely follows the pointer. One that only turns does so at a flick. */
export class MouseSteering {
  private anchor?: Point;

  constructor(private readonly scheme: Card['touch']) {}

  /** Both points are on the field. Call for every frame. */
  towards(pointer: Point, piece: Point): Partial<Input> {
    if (this.scheme === 'swipe') return this.flicked(pointer);
    const along = (gap: number): number => (Math.abs(gap) > NEAR_ENOUGH ? Math.sign(gap) : 0);
    return { x: along(pointer.x - piece.x), y: this.scheme === 'stick' ? along(pointer.y - piece.y) : 0 };
  }

  private flicked(pointer: Point): Partial<Input> {
    this.anchor ??= pointer;
    const [dx, dy] = [pointer.x - this.anchor.x, pointer.y - this.anchor.y];
    if (Math.hypot(dx, dy) < FLICK) return {};
    this.anchor = pointer;
    return mainDirection(dx, dy);
  }
}
