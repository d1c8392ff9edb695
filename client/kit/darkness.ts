// The twist that every game has.
import t from '#text/kit';
import type { Point } from '../../shared/core/maths.ts';
import type { Pen } from './view.ts';

const ROW = 8;

export const dark = {
  name: t.lightsOut,
  icon: '...yyyy..... ..yyy.....w. .yyy........ .yyy....w... .yyy........ .yyyy.....y. ..yyyyyyyy.. ...yyyyyy...',
};

/** Darkens the field, but for a round pool about each light. */
export function drawDarkness(pen: Pen, lights: readonly (Point & { radius: number })[], alpha = 0.9): void {
  const { width, height } = pen.field;
  for (let top = 0; top < height; top += ROW) {
    const pools = lights
      .map(({ x, y, radius }) => ({ x, reach: Math.sqrt(radius ** 2 - (top + ROW / 2 - y) ** 2) }))
      .filter(({ reach }) => reach > 0)
      .sort((a, b) => a.x - a.reach - (b.x - b.reach));
    let left = 0;
    for (const { x, reach } of [...pools, { x: width, reach: 0 }]) {
      if (x - reach > left) pen.rect(left, top, x - reach - left, ROW, 'black', alpha);
      left = Math.max(left, x + reach);
    }
  }
}
