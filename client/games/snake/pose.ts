// Turns a snake's cells into a smooth curve.
import { clamp, type Point } from '../../../shared/core/maths.ts';
import { grewAt, segmentOf, spineOf } from '../../../shared/games/snake/body.ts';
import { glideLeft } from '../../../shared/games/snake/moving.ts';
import type { Tuning } from '../../../shared/games/snake/tuning.ts';
import type { Snake } from '../../../shared/games/snake/world.ts';

/** How far before and after a corner the body bends, in cells. */
const BEND = 0.6;
/** How much of the neck follows a head that is being eased, in cells: about as far as a prediction runs ahead. */
const NECK = 2.5;

export interface Pose {
  /** From head to tail, in cells. */
  length: number;
  /** How far the head is short of the middle of its cell, in cells. */
  lag: number;
  /** The field position this many cells behind the head. It may be beyond an edge that wraps, and it jumps at a portal. */
  at(behind: number): Point;
  /** The way that the head points, in radians. */
  facing: number;
  /** From 0 to 1: how much a swallowed apple swells the body there. */
  bulge(behind: number): number;
}

/** `eased` is where the feed draws the head, which after a wrong guess is not yet where the cells put it. */
export function poseOf(snake: Snake, time: number, tuning: Tuning, eased?: Point): Pose {
  const { grid } = tuning;
  const spine = spineOf(snake, snake.length + 1);
  const lag = Math.min(1, glideLeft(snake, time, tuning));
  const length = snake.length - 1 - (grewAt(snake, 0) ? lag : 0);

  function onGrid(behind: number): Point {
    const segment = Math.min(Math.floor(lag + behind), snake.length - 1);
    const near = spine[segment];
    const far = spine[segment + 1];
    const share = lag + behind - segment;
    return grid.pixelAt(near.x + (far.x - near.x) * share, near.y + (far.y - near.y) * share);
  }

  const head = onGrid(0);
  const error = eased ? { x: eased.x - head.x, y: eased.y - head.y } : { x: 0, y: 0 };

  /** Averaging along the body rounds its corners. The ends stay on the grid, so the head shows the true cell. */
  function onCurve(behind: number): Point {
    const reach = clamp(Math.min(behind, length - behind), 0, BEND);
    const before = onGrid(behind - reach);
    const here = onGrid(behind);
    const after = onGrid(behind + reach);
    const pull = Math.max(0, 1 - behind / NECK);
    return {
      x: (before.x + here.x + after.x) / 3 + error.x * pull,
      y: (before.y + here.y + after.y) / 3 + error.y * pull,
    };
  }

  const nose = onCurve(0);
  const neck = onCurve(0.45);

  return {
    length,
    lag,
    facing: Math.atan2(nose.y - neck.y, nose.x - neck.x),
    at(behind) {
      const point = onCurve(behind);
      for (const jump of snake.jumps) {
        if (lag + behind <= segmentOf(snake, jump) + 1) continue;
        point.x -= jump.dx * grid.cellSize;
        point.y -= jump.dy * grid.cellSize;
      }
      return point;
    },
    bulge(behind) {
      const segment = Math.round(lag + behind);
      // Only the first of a run swells, or a snake that is growing back would be all lumps.
      return grewAt(snake, segment) && !grewAt(snake, segment + 1) ? Math.cos((lag + behind - segment) * 2.4) : 0;
    },
  };
}
