// How a field lies on the screen. The rules know nothing of it: pens, effects and controls convert.
import type { Point, Size } from '../../shared/core/maths.ts';

/** A field is never both flipped and turned. */
export interface Orientation {
  /** Mirrored top to bottom, for a player whose side is the top. */
  readonly flipped?: boolean;
  /** Turned a quarter to the left, so that the field's right is the screen's top. */
  readonly turned?: boolean;
}

export const sizeOnScreen = (size: Size, { turned }: Orientation): Size =>
  turned ? { width: size.height, height: size.width } : size;

/** Where a point of the field is shown. A pen will do for `surface`. */
export function onScreen(surface: Orientation & { field: Size }, x: number, y: number): Point {
  const { field, flipped, turned } = surface;
  return turned ? { x: y, y: field.width - x } : { x, y: flipped ? field.height - y : y };
}

/** The way on the field of a direction on the screen. */
export const directionOnField = ({ x, y }: Point, { flipped, turned }: Orientation): Point =>
  turned ? { x: -y || 0, y: x } : { x, y: flipped ? -y || 0 : y };
