// Small craft that fly beside a ship and fire by themselves: an upgrade, and a heat's gift.
import { divide, type Point, range } from '../../core/maths.ts';
import { addPellet, isAlive, rowOf } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { levelOf } from './upgrades.ts';
import { type Ship, UP } from './world.ts';

const countEscorts = (ship: Ship, tick: number, { gift }: Tuning): number =>
  levelOf(ship, 'escort') + (tick < ship.escortedUntil ? gift.escorts : 0);

export const escortsOf = (ship: Ship, tick: number, tuning: Tuning): Point[] =>
  range(countEscorts(ship, tick, tuning)).map((index) => ({
    x: ship.x + tuning.escorts.offsets[index],
    y: rowOf(UP, tuning),
  }));

/** They fire one after another, evenly spaced. */
export const fireEscorts: InvadersStage = (world, { tuning, emit }) => {
  const { reload } = tuning.escorts;
  world.players.forEach((ship, player) => {
    const count = isAlive(ship) ? countEscorts(ship, world.tick, tuning) : 0;
    for (let index = 0; index < count; index++) {
      if (world.tick % reload !== divide(index * reload, count)) continue;
      const escort = escortsOf(ship, world.tick, tuning)[index];
      addPellet(world, player, escort, 0, tuning);
      emit('escort', index, { ...escort, player });
    }
  });
};
