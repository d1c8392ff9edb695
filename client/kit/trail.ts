// Dotted lines and rings, which are how a field says what belongs together without words.
import type { Point } from '../../shared/core/maths.ts';
import type { Colour } from './palette.ts';
import type { Pen } from './view.ts';

const GAP = 14;
/** Pixels a second. */
const SPEED = 30;

interface TrailLook {
  colour: Colour;
  alpha: number;
  /** A sprite that points right, or the side of a dot. */
  mark: string | number;
  /** How far from the start the marks begin, and how far they go at most. */
  clearance?: number;
  reach?: number;
}

interface RingLook {
  dots: number;
  side: number;
  colour: Colour;
  alpha?: number;
  share?: number;
}

/** Its marks march from one end to the other. */
export function drawTrail(pen: Pen, from: Point, to: Point, look: TrailLook): void {
  const { colour, alpha, mark, clearance = GAP, reach = Infinity } = look;
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const end = Math.min(reach, Math.hypot(to.x - from.x, to.y - from.y));
  for (let along = clearance + ((pen.clock * SPEED) % GAP); along < end; along += GAP) {
    const [x, y] = [from.x + Math.cos(heading) * along, from.y + Math.sin(heading) * along];
    if (typeof mark === 'number') pen.rect(x - mark / 2, y - mark / 2, mark, mark, colour, alpha);
    else pen.sprite(mark, x, y, { colour, alpha, scale: 1.5, angle: (heading * 180) / Math.PI });
  }
}

/** Dots around a place, clockwise from the top. With a `share`, only so much of the ring. */
export function drawRing(pen: Pen, { x, y }: Point, radius: number, look: RingLook): void {
  const { dots, side, colour, alpha, share = 1 } = look;
  for (let dot = 0; dot < share * dots; dot++) {
    const angle = (dot * 2 * Math.PI) / dots;
    pen.rect(
      x + radius * Math.sin(angle) - side / 2,
      y - radius * Math.cos(angle) - side / 2,
      side,
      side,
      colour,
      alpha,
    );
  }
}
