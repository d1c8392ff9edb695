// How the bot steers: it imagines a few presses of the keys, and takes the one that ends best.
import { sweeps } from '../../core/collision.ts';
import { clamp, type Point } from '../../core/maths.ts';
import type { Tuning } from './tuning.ts';
import type { Threat } from './world.ts';

/** A direction, held for some ticks. */
export interface Move extends Point {
  ticks: number;
}

export const STAY: Move = { x: 0, y: 0, ticks: 0 };

const MOVES: Move[] = [
  STAY,
  ...[-1, 1].flatMap((way) => [
    ...[5, 10, 18, 30].map((ticks) => ({ x: 0, y: way, ticks })),
    { x: way, y: 0, ticks: 12 },
    { x: way, y: -1, ticks: 18 },
    { x: way, y: 1, ticks: 18 },
  ]),
];

/** It looks ahead in legs of this many ticks. A collision in each costs as much as so many pixels off its goal. */
const LEG = 10;
const COLLISION_COSTS = [1600, 1200, 800, 400];
export const HORIZON = LEG * COLLISION_COSTS.length;
/** Pixels that it likes to keep between itself and a threat. */
const CLEARANCE = 8;
/** What pressing a key costs, so that it does not fidget. */
const EFFORT = 6;

/** The cost of a move, or anything from `limit` up once it is known to be no less. */
function costOf(
  move: Move,
  from: Point,
  goal: Point,
  threats: readonly Threat[],
  tuning: Tuning,
  limit: number,
): number {
  const { left, right, margin, speed, diagonalSpeed, halfWidth, halfHeight } = tuning.ship;
  const step = move.x !== 0 && move.y !== 0 ? diagonalSpeed : speed;
  const endX = clamp(from.x + move.x * step * move.ticks, left, right);
  const endY = clamp(from.y + move.y * step * move.ticks, margin, tuning.field.height - margin);
  let cost = Math.abs(goal.y - endY) + Math.abs(goal.x - endX) / 2 + (move === STAY ? 0 : EFFORT);
  let { x, y } = from;
  for (let leg = 0; leg < COLLISION_COSTS.length && cost < limit; leg++) {
    const moved = step * Math.min(move.ticks, (leg + 1) * LEG);
    const nextX = clamp(from.x + move.x * moved, left, right);
    const nextY = clamp(from.y + move.y * moved, margin, tuning.field.height - margin);
    for (const threat of threats) {
      // Seen from the threat, which then stands still.
      const ship = {
        x: x - threat.dx * leg * LEG,
        y: y - threat.dy * leg * LEG,
        halfWidth: halfWidth + CLEARANCE,
        halfHeight: halfHeight + CLEARANCE,
      };
      if (sweeps(ship, nextX - x - threat.dx * LEG, nextY - y - threat.dy * LEG, threat)) cost += COLLISION_COSTS[leg];
    }
    x = nextX;
    y = nextY;
  }
  return cost;
}

export function safestMove(from: Point, goal: Point, threats: readonly Threat[], tuning: Tuning): Move {
  let best = STAY;
  let least = Infinity;
  for (const move of MOVES) {
    const cost = costOf(move, from, goal, threats, tuning, least);
    if (cost < least) {
      best = move;
      least = cost;
    }
  }
  return best;
}
