// Ships that fly together join their guns.
import { isAlive, nearestPartner, rowOf } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import { UP } from './world.ts';

/** A link stretches further than it reaches, so that a dodge seldom breaks it. Charge is kept while apart. */
export const linkShips: InvadersStage = (world, { tuning, emit }) => {
  const { reach, stretch, charge } = tuning.link;
  world.players.forEach((ship, player) => {
    const wasLinked = ship.wingman > 0;
    const partner = isAlive(ship) ? nearestPartner(world, player) : -1;
    const isLinked = partner >= 0 && Math.abs(world.players[partner].x - ship.x) <= (wasLinked ? stretch : reach);
    ship.wingman = isLinked ? partner + 1 : 0;
    if (isLinked) ship.charge = Math.min(ship.charge + 1, charge);
    if (isLinked !== wasLinked) emit(isLinked ? 'link' : 'unlink', 0, { x: ship.x, y: rowOf(UP, tuning), player });
  });
};
