// The hazard and the scenery of each place.
import { HAZARDS } from '../../../shared/games/shooter/tuning-2.ts';
import { disc, generated, inkAt } from '../../kit/art-shorthand.ts';
import type { Art } from '../../kit/view.ts';

/** Each as x, y and radius. */
const CRATERS = [
  [-0.3, -0.25, 0.24],
  [0.35, 0.1, 0.2],
  [-0.1, 0.45, 0.16],
  [0.2, -0.5, 0.12],
];

/** A frame for each size. Lumpy, cratered, and a little larger than its hit box. */
const rock = HAZARDS.rock.halves.map((half) =>
  disc(Math.round(half * 1.4), ({ radius, noise, x, y }) => {
    const turn = Math.atan2(y, x) + half;
    const edge = 0.9 + 0.06 * Math.sin(turn * 3) + 0.04 * Math.sin(turn * 7);
    if (radius > edge) return '.';
    const crater = CRATERS.find(([left, top, size]) => Math.hypot(x - left, y - top) < size);
    if (crater) return x - crater[0] + y - crater[1] < crater[2] / 2 ? '4' : '2';
    return inkAt('1222334', Math.hypot(x + 0.5, y + 0.55) * 0.6 + noise * 0.14);
  }),
);

/** Pointing up, with three facets and slanting glints. */
const crystal = generated(20, 124, ({ x, y }) => {
  const width = Math.min(1, (y + 1) * 6);
  if (Math.abs(x) > width) return '.';
  const across = x / width;
  if (across < -0.85) return 'w';
  const glint = Math.sin(y * 21 + x * 1.2) > 0.93 || Math.sin(y * 34 + x * 1.9) > 0.985;
  return inkAt(glint ? 'ww1123' : '112234', (across + 1) / 2);
});

/** Rising: a white-hot head, and a tail that breaks up. */
const flare = [0, 2, 4].map((phase) =>
  generated(18, 140, ({ x, y, noise }) => {
    const width = Math.min(1, Math.sqrt((y + 1) * 7), (1.25 - y) * 2) * (0.9 + 0.1 * Math.sin(y * 30 + phase));
    const heat = Math.abs(x + 0.1 * Math.sin(y * 17 + phase)) / width + noise * 0.16 + Math.max(0, y) * 0.25;
    return heat > 1.05 ? '.' : inkAt('wyyoor', heat);
  }),
);

/** Banded, lit from the upper left, and ringed. */
const planet = generated(100, 56, ({ x: wide, y, noise }) => {
  const x = (wide * 100) / 56;
  const [radius, tilted] = [Math.hypot(x, y), y + x * 0.22];
  const ring = Math.hypot(x / 1.75, tilted / 0.36);
  if (ring > 0.72 && ring < 1 && (radius > 1 || tilted > 0)) return inkAt('3232', (ring - 0.72) / 0.28);
  const bands = Math.sin(tilted * 11) * 0.12;
  return radius > 1 ? '.' : inkAt('223344', Math.hypot(x + 0.5, y + 0.5) * 0.55 + radius * 0.1 + bands + noise * 0.1);
});

/** A whole number of waves across a tile, so that it repeats with no seam. */
const ripple = (x: number, waves: number, phase = 0): number => Math.sin(x * Math.PI * waves + phase);

/** A floor of stalagmites. */
const ridge = generated(160, 36, ({ x, y, noise }) => {
  const spikes = Math.abs(Math.asin(ripple(x, 5.5) * 0.999)) * (0.55 + 0.3 * ripple(x, 3, 1));
  const depth = y - (0.6 - spikes + 0.22 * ripple(x, 2) + 0.05 * ripple(x, 19));
  return depth < 0 ? '.' : inkAt('233444', depth * 1.3 + noise * 0.2);
});

const sun = disc(88, ({ radius, noise, x, y }) => {
  const rays = 0.88 + 0.07 * Math.sin(Math.atan2(y, x) * 14) + 0.05 * Math.sin(Math.atan2(y, x) * 5);
  if (radius > 0.74) return radius < rays && noise > (radius - 0.74) * 3.5 ? '3' : '.';
  return inkAt(
    '122233',
    radius ** 2 * 1.5 + Math.sin(x * 19 + Math.sin(y * 11)) * Math.sin(y * 17) * 0.12 + noise * 0.1,
  );
});

const fireSea = generated(160, 16, ({ x, y, noise }) => {
  const depth = y + 0.2 + 0.35 * ripple(x, 4) + 0.25 * ripple(x, 9, 1) + 0.15 * ripple(x, 23);
  return depth < 0 ? '.' : inkAt('rrooy', depth * 0.55 + noise * 0.2);
});

export const placeArt: Record<string, Art[]> = {
  rock,
  crystal: [crystal],
  flare,
  planet: [planet],
  ridge: [ridge],
  sun: [sun],
  fireSea: [fireSea],
};
