// The upgrades of rules 3, and where they lie. Under earlier rules every level is 0.
import { sum } from '../../core/maths.ts';
import { Upgrades } from '../../match/upgrades.ts';
import { headAt } from './body.ts';
import type { Tuning } from './tuning.ts';
import type { SnakeWorld } from './world.ts';

const limits = { magnet: 2, helmet: 2, brakes: 3, slim: 2, patience: 3, crown: 3, spice: 3, seeds: 3, gold: 2 };
export type Upgrade = keyof typeof limits;

/**
 * What a level gives, in cells, ticks or meals. Of the rest, `seeds` adds an apple, `gold` divides the time between
 * golden apples, and `slim` divides the length that grows back.
 */
export const PER_LEVEL = { reach: 2, shields: 2, grace: 5, chainPercent: 40, chainStart: 3, pointsPercent: 20 };

/** In pixels. A snake that goes straight on takes the middle one. */
const CARDS = { apart: 128, y: 200, reach: 30 };

export const upgrades = new Upgrades<SnakeWorld, Tuning, Upgrade>({
  limits,
  dwell: 0,
  places: (_world, { config }) =>
    [-1, 0, 1].map((side) => ({ x: config.field.width / 2 + side * CARDS.apart, y: CARDS.y })),
  touches(world, player, place, { tuning }) {
    const { x, y } = headAt(world.players[player], tuning.grid);
    return Math.max(Math.abs(x - place.x), Math.abs(y - place.y)) <= CARDS.reach;
  },
});

/** For those that change the board, and so help everyone. */
export const teamLevel = (world: SnakeWorld, kind: Upgrade): number =>
  sum(world.players.map((snake) => upgrades.level(snake, kind)));

/** Whether the round is over, and the snakes are on the empty board of an offer. */
export const isBetweenRounds = ({ endedAt, offeredAt }: SnakeWorld): boolean => endedAt > 0 && offeredAt > endedAt;
