import type { Box } from '../../core/collision.ts';
import { approach, clamp, divide, type Point, range } from '../../core/maths.ts';
import { occupy } from '../../core/slots.ts';
import { inputOf, pressed } from '../../match/world.ts';
import { blank } from '../../sync/shape.ts';
import { gunOf } from './guns.ts';
import { isFlying, isPlain, newMissile } from './missiles.ts';
import type { InvadersParams, InvadersStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { speedOf } from './upgrades.ts';
import { type Invaders, Kind, MissileState, type Ship, UP } from './world.ts';

/** Which way a player shoots. */
export const facingOf = (player: number, { ship }: Tuning): number => ship.facings[player];

/** What holds this ship's lives and chain: the world for a team, or else the ship. */
export const sideOf = (world: Invaders, ship: Ship, { oneTeam }: Tuning): Invaders | Ship => (oneTeam ? world : ship);

/** The y of the ships that face this way. */
export const rowOf = (facing: number, { ship, field }: Tuning): number =>
  facing === UP ? field.height - ship.inset : ship.inset;

export function shipBox({ x }: Ship, player: number, { tuning }: InvadersParams): Box {
  const { halfWidth, halfHeight } = tuning.ship;
  return { x, y: rowOf(facingOf(player, tuning), tuning), halfWidth, halfHeight };
}

export const isAlive = (ship: Ship): boolean => !ship.gone && ship.backAt === 0;

export const isExposed = (ship: Ship, tick: number): boolean => isAlive(ship) && tick >= ship.safeUntil;

export const wasJustHit = (ship: Ship, tick: number, tuning: Tuning): boolean =>
  ship.backAt === tick + tuning.ship.downFor;

/** The other living ship that is nearest to this player's, or −1. */
export function nearestPartner({ players }: Invaders, player: number): number {
  const gapTo = (other: number): number => Math.abs(players[other].x - players[player].x);
  return players.reduce(
    (best, ship, other) =>
      other !== player && isAlive(ship) && (best < 0 || gapTo(other) < gapTo(best)) ? other : best,
    -1,
  );
}

export const placeShips: InvadersStage = ({ players }, { tuning }) => {
  players.forEach((ship, player) => {
    ship.x = divide(tuning.field.width * (2 * player + 1), 2 * players.length);
    ship.shots = range(tuning.ship.shots).map(() => blank(MissileState));
  });
};

/** A pointer steers no faster than the keys do. */
export function steer(ship: Ship, speed: number, { ship: { margin }, field }: Tuning): void {
  const { x, aim } = inputOf(ship);
  const moved = x === 0 && aim > 0 ? approach(ship.x, aim, speed) : ship.x + x * speed;
  ship.x = clamp(moved, margin, field.width - margin);
}

export const moveShips: InvadersStage = (world, { tuning }) => {
  for (const ship of world.players) if (isAlive(ship)) steer(ship, speedOf(ship, tuning), tuning);
};

/** The first `tuning.ship.shots` slots are the gun's. Pellets take those after them, and so never hold the gun up. */
export function addPellet(world: Invaders, player: number, from: Point, dx: number, tuning: Tuning): void {
  const { shots } = world.players[player];
  const pellet = newMissile(Kind.pellet, from, world.tick, dx, facingOf(player, tuning) * tuning.guns[0].speed);
  occupy(shots, (shot) => shots.indexOf(shot) >= tuning.ship.shots && !isFlying(shot), pellet);
}

/** The tick of the gun's latest shot, or 0. */
export const lastShotAt = ({ shots }: Ship, tuning: Tuning): number =>
  shots.reduce((latest, { fired }, slot) => (slot < tuning.ship.shots ? Math.max(latest, fired) : latest), 0);

/** One shot for each press, once the gun has reloaded and has a shot to spare. */
export const fireShots: InvadersStage = (world, context) => {
  const { tick } = world;
  const { tuning } = context;
  world.players.forEach((ship, player) => {
    if (pressed(ship)) ship.pressedAt = tick;
    if (ship.pressedAt === 0 || !isAlive(ship)) return;
    const slot = ship.shots.findIndex((shot, at) => at < tuning.ship.shots && !isFlying(shot));
    if (slot < 0) return;
    const { kind, speed, reload, pellets } = gunOf(ship, tuning);
    // A slow weapon keeps a press for longer, so that tapping at the usual pace loses no shot.
    if (tick - ship.pressedAt > tuning.ship.pressKept + Math.max(0, reload - tuning.guns[0].reload)) return;
    const last = lastShotAt(ship, tuning);
    if (last > 0 && tick - last < reload) return;
    const facing = facingOf(player, tuning);
    const { x, y, halfHeight } = shipBox(ship, player, context);
    const muzzle = { x, y: y + facing * halfHeight };
    ship.shots[slot] = newMissile(kind, muzzle, tick, 0, facing * speed);
    for (const dx of pellets) addPellet(world, player, muzzle, dx, tuning);
    ship.pressedAt = 0;
    if (isPlain(kind)) ship.spent++;
    if (ship.upgrades.length > 0) ship.volleys++;
    if (kind === Kind.lance) {
      ship.charge = 0;
      context.emit('lance', 0, { ...muzzle, player });
    }
    // The subject changes with each plain shot, or a quick second one would pass for a repeat of the first.
    const subject = (ship.spent + ship.volleys) % tuning.ship.shots;
    context.emit('shoot', subject, { ...muzzle, player, value: ship.weapon, facts: { missile: kind } });
  });
};

export const reviveShips: InvadersStage = (world, context) => {
  world.players.forEach((ship, player) => {
    if (ship.gone || ship.backAt === 0 || world.tick < ship.backAt) return;
    ship.backAt = 0;
    ship.x = context.tuning.field.width / 2;
    ship.safeUntil = world.tick + context.tuning.ship.safeFor;
    context.emit('revive', player, { x: ship.x, y: shipBox(ship, player, context).y, player });
  });
};
