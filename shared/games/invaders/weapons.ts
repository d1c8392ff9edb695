// A run of kills of one colour drops a capsule, which holds that colour's weapon for a few seconds.
import { overlaps } from '../../core/collision.ts';
import { endChain } from './chain.ts';
import { type HitRule, hostileFlightsAt } from './hits.ts';
import { isFlying, missileAt, newMissile, spend } from './missiles.ts';
import { threatens } from './ship-hits.ts';
import { addPellet, facingOf, isAlive, shipBox, wasJustHit } from './ships.ts';
import type { InvadersContext, InvadersStage } from './stage.ts';
import { weaponTimeOf } from './upgrades.ts';
import { type Invaders, Kind, type Ship, Weapon } from './world.ts';

/** Kills made with a weapon, or while its capsule falls, do not count: one weapon would otherwise earn the next. */
export const canRun = (ship: Ship): boolean => ship.weapon === Weapon.none && !isFlying(ship.capsule) && isAlive(ship);

export const extendRun: HitRule = ({ player, path, colour, destroyed }, world, { tuning, emit }) => {
  const ship = world.players[player];
  if (!destroyed || colour === Weapon.none || !canRun(ship)) return;
  ship.runLength = colour === ship.runColour ? ship.runLength + 1 : 1;
  ship.runColour = colour;
  const { runLength, capsuleSpeed } = tuning.weapons;
  const at = { x: Math.round(path.x), y: Math.round(path.y) };
  if (ship.runLength < runLength) {
    emit('run', ship.runLength, { ...at, player, value: colour });
    return;
  }
  ship.runLength = 0;
  ship.capsule = newMissile(Kind.capsule, at, world.tick, 0, -facingOf(player, tuning) * capsuleSpeed, colour);
  emit('capsule', 0, { ...at, player, value: colour });
};

export function arm(world: Invaders, player: number, weapon: number, context: InvadersContext): void {
  const ship = world.players[player];
  ship.weapon = weapon;
  ship.weaponUntil = world.tick + weaponTimeOf(ship, weapon, context.tuning);
  context.emit('arm', 0, { x: ship.x, y: shipBox(ship, player, context).y, player, value: weapon });
}

/** A capsule that is still falling when its wave is cleared counts as caught. */
export const catchCapsules: InvadersStage = (world, context) => {
  const { tuning } = context;
  world.players.forEach((ship, player) => {
    const { capsule } = ship;
    if (!isFlying(capsule) || !isAlive(ship)) return;
    const box = shipBox(ship, player, context);
    if (world.began !== world.tick && !overlaps(missileAt(capsule, world.tick, tuning), box)) return;
    spend(capsule);
    ship.weaponsCaught++;
    arm(world, player, capsule.colour, context);
  });
};

export const expireWeapons: InvadersStage = (world, { tuning, emit }) => {
  world.players.forEach((ship, player) => {
    // Every slot is compared for each patch, so those that pellets took are given back.
    const { shots } = ship;
    if (ship.weapon === Weapon.none && shots.length > tuning.ship.shots && !isFlying(shots[shots.length - 1]))
      shots.pop();
    if (ship.weapon === Weapon.none || world.tick < ship.weaponUntil) return;
    ship.weapon = Weapon.none;
    emit('disarm', 0, { x: ship.x, player });
  });
};

/** A shield turns whatever meets it into a pellet that flies back. It is wide enough to shelter a teammate. */
export const deflectBombs: InvadersStage = (world, context) => {
  const { tuning, emit } = context;
  if (!world.players.some((ship) => ship.weapon === Weapon.shield)) return;
  const deflections = world.players.flatMap((ship, player) => {
    if (ship.weapon !== Weapon.shield || !isAlive(ship)) return [];
    const shield = Object.assign(shipBox(ship, player, context), tuning.weapons.shield);
    return hostileFlightsAt(shield.y, shield.halfHeight, world, tuning)
      .filter(({ missile, path }) => threatens(missile, player, tuning) && overlaps(path, shield))
      .map((flight) => ({ flight, player }));
  });
  for (const { flight } of deflections) spend(flight.missile);
  for (const { flight, player } of deflections) {
    const at = { x: Math.round(flight.path.x), y: Math.round(flight.path.y) };
    addPellet(world, player, at, 0, tuning);
    emit('deflect', flight.id, { ...at, player });
  }
};

export const announceBlast: HitRule = ({ missile, path, id, player, splash }, _world, { tuning, emit }) => {
  if (tuning.missiles[missile.kind].explodes && !splash) emit('blast', id, { x: path.x, y: path.y, player });
};

function loseGains(world: Invaders, player: number, context: InvadersContext): void {
  const ship = world.players[player];
  ship.weapon = Weapon.none;
  ship.runLength = 0;
  spend(ship.capsule);
  endChain(world, player, context);
}

/** A ship that was hit on this tick loses its weapon, its run and its side's chain. */
export const disarmLostShips: InvadersStage = (world, context) => {
  world.players.forEach((ship, player) => {
    if (wasJustHit(ship, world.tick, context.tuning)) loseGains(world, player, context);
  });
};

/** Nothing carries over from one round of versus to the next. */
export const disarmForRound: InvadersStage = (world, context) => {
  if (world.began === world.tick) for (const player of world.players.keys()) loseGains(world, player, context);
};
