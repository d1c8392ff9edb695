// Apples that hop away from a snake at its own speed, until they are tired.
import { isVacant, mapOf, paceOf } from './board.ts';
import { headOf } from './body.ts';
import { NONE } from './grid.ts';
import type { SnakeStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { type Apple, isAlive, type SnakeWorld } from './world.ts';

/** An apple flees from a head that is this many steps away. Any nearer, and it is too late. */
const SCARED = { nearest: 2, farthest: 4 };
export const MAX_HOPS = 4;

export const canFlee = (world: SnakeWorld, tuning: Tuning, apple: Apple): boolean =>
  mapOf(world, tuning).applesFlee && apple.owner === NONE && !apple.golden && !apple.key;

export const fleeApples: SnakeStage = (world, { tuning, emit }) => {
  const { applesFlee, isSoil } = mapOf(world, tuning);
  if (!applesFlee || world.endedAt > 0 || world.tick % paceOf(world, tuning).stepTime !== 0) return;
  const snakes = world.players.filter(isAlive);
  const danger = (cell: number): number =>
    Math.min(...snakes.map((each) => tuning.grid.distance(headOf(each, tuning.grid), cell, tuning.wraps)));

  world.apples.forEach((apple, slot) => {
    if (apple.cell === NONE || apple.hops >= MAX_HOPS || !canFlee(world, tuning, apple)) return;
    const away = danger(apple.cell);
    if (away < SCARED.nearest || away > SCARED.farthest) return;
    // Straight on if it can, so that its path can be read.
    const way = [0, 1, 3, 2]
      .map((quarters) => (apple.way + quarters) % 4)
      .find((each) => {
        const cell = tuning.grid.neighbour(apple.cell, each, false);
        return cell !== NONE && danger(cell) > away && isSoil[cell] && isVacant(world, tuning.grid, cell);
      });
    if (way === undefined) return;
    Object.assign(apple, {
      cell: tuning.grid.neighbour(apple.cell, way, false),
      way,
      hops: apple.hops + 1,
      hoppedAt: world.tick,
    });
    emit('hop', slot, { ...tuning.grid.centres[apple.cell], value: apple.hops });
  });
};
