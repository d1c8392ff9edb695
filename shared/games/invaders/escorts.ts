// Small craft that fly beside a ship and fire by themselves: an upgrade, and a heat's gift.
import type { Point } from '../../core/collision.ts';
import { divide, range } from '../../core/maths.ts';
import { addPellet, isAlive, rowOf } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { levelOf } from './upgrades.ts';
import { type Ship, UP } from './world.ts';

export function escortsOf(ship: Ship, tick: number, tuning: Tuning): Point[] {
  const count = levelOf(ship, 'escort') + (tick < ship.escortedUntil ? tuning.gift.escorts : 0);
  return range(count).map((index) => ({ x: ship.x + tuning.escorts.offsets[index], y: rowOf(UP, tuning) }));
}

/** They fire one after another, evenly spaced. */
export const fireEscorts: InvadersStage = (world, { tuning, emit }) => {
  const { reload } = tuning.escorts;
  world.players.forEach((ship, player) => {
    if (!isAlive(ship)) return;
    escortsOf(ship, world.tick, tuning).forEach((escort, index, all) => {
      if (world.tick % reload !== divide(index * reload, all.length)) return;
      addPellet(world, player, escort, 0, tuning);
      emit('escort', index, { ...escort, player });
    });
  });
};
