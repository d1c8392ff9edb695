import type { Box } from '../../core/collision.ts';
import { approach, clamp, divide, range } from '../../core/maths.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../core/units.ts';
import type { Stage, WorldParams } from '../../match/stage.ts';
import { inputOf, pressed } from '../../match/world.ts';
import { blank } from '../../sync/shape.ts';
import type { InvadersEvent } from './events.ts';
import { isFlying } from './missiles.ts';
import type { Tuning } from './tuning.ts';
import { type Invaders, Kind, MissileState, type Ship, UP } from './world.ts';

/** Which way a player shoots. */
export const facingOf = (player: number, { ship }: Tuning): number => ship.facings[player];

/** What holds this ship's lives: the world for a team, or else the ship. */
export const sideOf = (world: Invaders, ship: Ship, { oneTeam }: Tuning): Invaders | Ship => (oneTeam ? world : ship);

/** The y of the ships that face this way. */
export const rowOf = (facing: number, { ship }: Tuning): number =>
  facing === UP ? FIELD_HEIGHT - ship.inset : ship.inset;

export function shipBox({ x }: Ship, player: number, { tuning }: WorldParams<Tuning>): Box {
  const { halfWidth, halfHeight } = tuning.ship;
  return { x, y: rowOf(facingOf(player, tuning), tuning), halfWidth, halfHeight };
}

export const isAlive = (ship: Ship): boolean => !ship.gone && ship.backAt === 0;

export const isExposed = (ship: Ship, tick: number): boolean => isAlive(ship) && tick >= ship.safeUntil;

export const placeShips: Stage<Invaders, Tuning, InvadersEvent> = ({ players }, { tuning }) => {
  players.forEach((ship, player) => {
    ship.x = divide(FIELD_WIDTH * (2 * player + 1), 2 * players.length);
    ship.shots = range(tuning.ship.shots).map(() => blank(MissileState));
  });
};

/** A pointer steers no faster than the keys do. */
export const moveShips: Stage<Invaders, Tuning, InvadersEvent> = (world, { tuning }) => {
  const { speed, margin } = tuning.ship;
  for (const ship of world.players) {
    if (!isAlive(ship)) continue;
    const { x, aim } = inputOf(ship);
    const moved = x === 0 && aim > 0 ? approach(ship.x, aim, speed) : ship.x + x * speed;
    ship.x = clamp(moved, margin, FIELD_WIDTH - margin);
  }
};

/** One shot for each press, once the gun has reloaded and has a shot to spare. */
export const fireShots: Stage<Invaders, Tuning, InvadersEvent> = (world, context) => {
  const { tick } = world;
  const { reload, pressKept, shotSpeed } = context.tuning.ship;
  world.players.forEach((ship, player) => {
    if (pressed(ship)) ship.pressedAt = tick;
    if (ship.pressedAt === 0 || tick - ship.pressedAt > pressKept || !isAlive(ship)) return;
    const slot = ship.shots.findIndex((shot) => !isFlying(shot));
    if (slot < 0 || ship.shots.some(({ fired }) => fired > 0 && tick - fired < reload)) return;
    const facing = facingOf(player, context.tuning);
    const { x, y, halfHeight } = shipBox(ship, player, context);
    const muzzle = { x, y: y + facing * halfHeight };
    ship.shots[slot] = { kind: Kind.shot, ...muzzle, fired: tick, dx: 0, dy: facing * shotSpeed };
    ship.pressedAt = 0;
    ship.spent++;
    // Shots take turns at being the subject, or a quick second one would pass for a repeat of the first.
    context.emit('shoot', ship.spent % ship.shots.length, { ...muzzle, player });
  });
};

export const reviveShips: Stage<Invaders, Tuning, InvadersEvent> = (world, context) => {
  world.players.forEach((ship, player) => {
    if (ship.gone || ship.backAt === 0 || world.tick < ship.backAt) return;
    ship.backAt = 0;
    ship.x = FIELD_WIDTH / 2;
    ship.safeUntil = world.tick + context.tuning.ship.safeFor;
    context.emit('revive', player, { x: ship.x, y: shipBox(ship, player, context).y, player });
  });
};
