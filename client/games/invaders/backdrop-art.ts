// Skylines and planets. Each is computed once into one sprite, so a backdrop costs a frame only a few.

import { scramble } from '../../../shared/core/random.ts';
import { picture } from '../../kit/art.ts';
import { disc, frames } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';

/** A skyline's size in pixels of art. It repeats sideways. */
export const SKYLINE = { width: 80, height: 24 };

const noise = (x: number, y: number, sides: number): number => scramble(x * 131 + y * 7919 + 1) % sides;

/** `ink` is given the depth below the top, and whether the ground rises to the right there. */
function skyline(
  heightAt: (x: number) => number,
  ink: (depth: number, x: number, y: number, rises: boolean) => string,
): Art[] {
  const art = picture(SKYLINE.width, SKYLINE.height, (x, y) => {
    const depth = y - (SKYLINE.height - Math.round(heightAt(x)));
    return depth < 0 ? '.' : ink(depth, x, y, heightAt(x + 1) > heightAt(x));
  });
  return [art];
}

/** The outline of cones, each given as its x, height and slope. */
const cones =
  (...peaks: [number, number, number][]) =>
  (x: number): number =>
    Math.max(3, ...peaks.map(([at, height, slope]) => height - Math.abs(x - at) * slope));

const swell = (x: number, waves: number, phase = 0): number =>
  Math.sin((2 * Math.PI * waves * x) / SKYLINE.width + phase);

const isNightSide = (x: number, y: number): boolean => (x + 0.35) ** 2 + (y + 0.3) ** 2 > 1.15;

const earth = disc(32, ({ x, y, column, row }) => {
  if (isNightSide(x, y)) return 'n';
  if (Math.sin(y * 9 + Math.sin(x * 5) * 2) > 0.93 && noise(column, row, 4) > 0) return 'w';
  return Math.sin(x * 5 + 1) + Math.sin(y * 4 + x * 2) > 0.5 ? 'g' : 'b';
});

const planet = disc(64, ({ x, y }) =>
  isNightSide(x, y) ? '4' : '2343'[Math.floor(9 + y * 6 + x * 1.5 + Math.sin(x * 7) * 0.25) % 4],
);

export const backdropSprites: Record<string, readonly Art[]> = {
  towers: skyline(
    (x) => (x % 8 === 7 ? 4 : 7 + noise(x >> 3, 0, 6) * 3),
    (depth, x, y) => (depth === 0 ? '3' : x % 2 === 1 && y % 2 === 0 && noise(x, y, 4) === 0 ? 'y' : '4'),
  ),
  mesas: skyline(
    (x) => Math.min(x < 40 ? 18 : 11, cones([18, 44, 3], [58, 30, 2])(x)) + (x < 40 ? 0 : 1),
    (depth, _x, y) => (depth === 0 ? '2' : y % 4 === 1 ? '3' : '4'),
  ),
  peaks: skyline(cones([12, 17, 1.2], [33, 24, 1.3], [52, 14, 1], [66, 19, 1.2]), (_depth, x, y, rises) =>
    y < 9 + noise(x, 0, 3) ? (rises ? 'w' : '1') : rises ? '3' : '4',
  ),
  trees: skyline(
    (x) => 13 + 4 * swell(x, 2) + 6 * Math.abs(swell(x, 4, 0.6)),
    (depth, x, y) => (depth < 2 ? '2' : y > 16 ? (x % 10 < 2 ? 'u' : 'k') : noise(x, y, 5) === 0 ? '3' : '4'),
  ),
  volcanoes: skyline(
    (x) => Math.min(21, cones([26, 25, 0.9], [62, 13, 0.7])(x)),
    (depth, x, y) => {
      const isLava = Math.abs(x - 26 - Math.sin(y * 0.7) * 1.5 - y / 5) < (y < 5 ? 4 : 1);
      return isLava ? (y < 5 ? 'y' : 'o') : depth === 0 ? '3' : '4';
    },
  ),
  craters: skyline(
    (x) => 9 + 3 * swell(x, 1) + 2 * swell(x, 3, 1),
    (depth, x, y) => {
      const fromCrater = (((x % 20) - 10) / 5) ** 2 + ((y - 19 - noise(Math.floor(x / 20), 0, 3)) / 1.6) ** 2;
      return depth === 0 ? '1' : fromCrater < 1 ? '4' : '3';
    },
  ),
  moon: frames(`
    .....sssss......
    ...sssssnnn.....
    ..sssssn........
    .ssnssn.........
    .sssssn.........
    ssssssn.........
    sssnnsn.........
    sssnnsn.........
    sssssssn........
    ssssssssn.......
    .ssssnsssn......
    .sssssssssnn..n.
    ..sssssssssssn..
    ...ssssnssssn...
    .....ssssss.....`),
  sun: [disc(40, ({ y, row }) => (y > -0.1 && row % 4 === 0 ? '.' : y < -0.5 ? 'y' : y < 0.1 ? 'o' : 'r'))],
  earth: [earth],
  planet: [planet],
  cloud: [disc(32, ({ x, y, column, row }) => (x * x + y * y > 0.5 && (column + row) % 2 === 0 ? '.' : '2'))],
};
