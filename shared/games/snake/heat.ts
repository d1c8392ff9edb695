// What other guests send to a heat, and its twists.
import { range } from '../../core/maths.ts';
import type { DeliveryRules } from '../../match/deliveries.ts';
import type { Twist } from '../../match/ruleset.ts';
import { feed } from './apples.ts';
import { isVacant, mapOf, randomCell } from './board.ts';
import { headOf } from './body.ts';
import { chainedReward } from './chains.ts';
import type { SnakeEvent } from './events.ts';
import { NONE } from './grid.ts';
import { addPrize, arrivalsAt } from './prizes.ts';
import type { Tuning } from './tuning.ts';
import { DROPS, PRESENT, ROCKS } from './tuning-3.ts';
import { PrizeKind, type SnakeParams, type SnakeStage, type SnakeWorld } from './world.ts';

/** Near the head, but never in its row or column. */
function drop(world: SnakeWorld, { tuning }: SnakeParams, kind: number, heldUntil: number): void {
  const { grid, wraps } = tuning;
  const head = headOf(world.players[0], grid);
  const cell = randomCell(grid, world, (each) => {
    const away = grid.distance(each, head, wraps);
    const isInLine = grid.rowOf(each) === grid.rowOf(head) || grid.columnOf(each) === grid.columnOf(head);
    const isSafe = !isInLine && grid.ringOf(each) > 1 && mapOf(world, tuning).isSoil[each];
    return isSafe && away >= DROPS.nearest && away <= DROPS.farthest && isVacant(world, grid, each);
  });
  if (cell !== NONE) addPrize(world, kind, cell, DROPS.life, { heldUntil });
}

export const deliveries: DeliveryRules<SnakeWorld, Tuning, SnakeEvent> = {
  cost: 55,
  toCancel: 17,
  attack(world, context) {
    for (const _ of range(ROCKS.count)) drop(world, context, PrizeKind.rock, world.tick + ROCKS.cracksAfter);
  },
  gift(world, context) {
    const [snake] = world.players;
    snake.shields = Math.min(snake.shields + 1, PRESENT.maxShields);
    drop(world, context, PrizeKind.present, 0);
  },
};

/** A rock cracks into a gem. A new board buries whatever it has no soil for. */
export const tendDrops: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  for (const prize of world.prizes) {
    const isRock = prize.kind === PrizeKind.rock;
    if (!mapOf(world, tuning).isSoil[prize.cell]) prize.fadesAt = world.tick;
    if (isRock && (world.tick === prize.grewAt + ROCKS.fallTime || world.tick === prize.heldUntil))
      emit(world.tick < prize.heldUntil ? 'thud' : 'crack', prize.cell, tuning.grid.centres[prize.cell]);
    if (world.tick < prize.heldUntil || arrivalsAt(world, context, prize.cell).length === 0) continue;
    prize.fadesAt = world.tick;
    feed(world, context, 0, { event: 'treat', points: (isRock ? ROCKS : PRESENT).points, growth: 1 }, chainedReward);
  }
};

export const twists: Record<string, Twist<SnakeWorld, Tuning, SnakeEvent>> = {
  dark: {},
  fast: { tuning: (usual) => ({ ...usual, paces: [{ stepTime: 4, grace: 12 }] }) },
  runaway: { tuning: (usual) => ({ ...usual, maps: usual.maps.map((map) => ({ ...map, applesFlee: true })) }) },
  wrap: { tuning: (usual) => ({ ...usual, wraps: true }) },
};
