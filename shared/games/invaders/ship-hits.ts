// What bombs, and a rival's shots, do to ships.

import { overlaps } from '../../core/collision.ts';
import { isGuessed } from '../../match/stage.ts';
import type { InvadersEvent } from './events.ts';
import { type Flight, hostileFlightsAt } from './hits.ts';
import { EIGHTHS, spend } from './missiles.ts';
import { facingOf, isAlive, isExposed, shipBox, sideOf } from './ships.ts';
import type { InvadersContext, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { isPlated, levelOf } from './upgrades.ts';
import type { Invaders, Missile } from './world.ts';

/** Whether a missile is on its way to this player's side. A teammate's shot never is. */
export const threatens = (missile: Missile, player: number, tuning: Tuning): boolean =>
  missile.dy * facingOf(player, tuning) < 0;

function destroy(
  world: Invaders,
  player: number,
  cause: InvadersEvent,
  subject: number,
  context: InvadersContext,
): void {
  const ship = world.players[player];
  if (!isAlive(ship)) return;
  const side = sideOf(world, ship, context.tuning);
  if (!ship.hasSpare) side.lives = Math.max(0, side.lives - context.tuning.ship.livesLost);
  ship.backAt = world.tick + context.tuning.ship.downFor;
  context.emit(cause, subject, { x: ship.x, y: shipBox(ship, player, context).y, player });
}

export function overrun(world: Invaders, player: number, context: InvadersContext): void {
  destroy(world, player, 'overrun', player, context);
}

/** A miss is a dodge on the last tick on which the missile could still have hit. A late rival's shots are harmless. */
export const strikeShips: InvadersStage = (world, context) => {
  const { tuning, emit } = context;
  const strikes: [number, Flight][] = [];
  world.players.forEach((ship, player) => {
    if (!isExposed(ship, world.tick)) return;
    const box = shipBox(ship, player, context);
    for (const flight of hostileFlightsAt(box.y, box.halfHeight, world, tuning)) {
      const { missile, path, id } = flight;
      if (!threatens(missile, player, tuning) || world.players[flight.player]?.late) continue;
      const toClear = (box.y - path.y) * Math.sign(missile.dy) + box.halfHeight + path.halfHeight;
      const isLeaving = toClear > 0 && toClear <= Math.abs(missile.dy) / EIGHTHS;
      if (overlaps(path, box)) strikes.push([player, flight]);
      else if (isLeaving && Math.abs(path.x - box.x) <= tuning.ship.nearMiss) {
        emit('dodge', id, { x: path.x, y: box.y, player });
      }
    }
  });
  for (const [player, flight] of strikes) {
    if (isGuessed(context, player)) continue;
    const ship = world.players[player];
    if (isPlated(ship, world.tick)) {
      ship.mendedAt = world.tick + tuning.upgrades.plating[levelOf(ship, 'plating') - 1];
      ship.safeUntil = world.tick + tuning.ship.safeFor;
      emit('absorb', flight.id, { x: ship.x, y: flight.path.y, player });
    } else if (isExposed(ship, world.tick)) destroy(world, player, 'hit', flight.id, context);
    spend(flight.missile);
  }
};
