import { sweeps } from '../../core/collision.ts';
import { range } from '../../core/maths.ts';
import { occupy } from '../../core/slots.ts';
import { inputOf } from '../../match/world.ts';
import { GUNS, type Tuning } from './tuning.ts';
import { UPGRADE } from './tuning-3.ts';
import { levelOf } from './upgrades.ts';
import { isFlying, type Rows, type Ship, type Shooter, type ShooterStage, type Threat, type Volley } from './world.ts';

const DRONE_GUNS = UPGRADE.droneOffsets.map((offset) => ({ offset, climb: 0 }));
/** By number of drones, and then by level of spread. */
const ALL_GUNS = range(DRONE_GUNS.length + 1).map((drones) =>
  GUNS.map((gun) => [...gun, ...DRONE_GUNS.slice(0, drones)]),
);

export const gunOf = ({ drones, spread }: Pick<Volley, 'drones' | 'spread'>): (typeof GUNS)[number] =>
  ALL_GUNS[drones][spread];

export const shotHalfHeight = (ship: Ship, { shot }: Tuning): number =>
  shot.halfHeight + levelOf(ship, 'wide') * UPGRADE.wideHalfHeight;

export const volleyX = (volley: Volley, { shot }: Tuning, time: number): number =>
  volley.x + shot.nose + shot.speed * (time - volley.fired);

export function shotY(volley: Volley, shot: number, time: number): number {
  const { offset, climb } = gunOf(volley)[shot];
  return volley.y + offset + climb * (time - volley.fired);
}

const isSpent = (volley: Volley): boolean => volley.flying === 0;

export const fireShots: ShooterStage = (world, { tuning, emit }) => {
  world.players.forEach((ship, player) => {
    for (const volley of ship.volleys) {
      if (volleyX(volley, tuning, world.tick) > tuning.field.width) volley.flying = 0;
    }
    if (!isFlying(ship) || world.tick < ship.loadedAt || !inputOf(ship).fire) return;
    const { x, y, spread } = ship;
    const drones = levelOf(ship, 'drone');
    const flying = (1 << gunOf({ drones, spread }).length) - 1;
    // One level of power makes every other volley heavy, and two make them all.
    const heavy = levelOf(ship, 'power') > Number(ship.firedHeavy);
    ship.firedHeavy = heavy;
    const slot = occupy(ship.volleys, isSpent, { fired: world.tick, x, y, spread, flying, drones, heavy });
    ship.loadedAt = world.tick + tuning.reload[ship.rapid] - levelOf(ship, 'overdrive') * UPGRADE.overdriveTicks;
    emit('fire', slot, { player, x, y, value: spread });
  });
};

/** Some hits on a foe, from a shot or anything else of a player's. */
export interface Blow {
  player: number;
  foe: Threat;
  hits: number;
}

/** One shot meeting one foe. */
export interface Strike extends Blow {
  volley: Volley;
  shot: number;
}

/** Widens `rows` to hold every shot's way through this tick. */
export function includeShots(rows: Rows, world: Shooter, tuning: Tuning): void {
  for (const ship of world.players) {
    const halfHeight = shotHalfHeight(ship, tuning);
    for (const volley of ship.volleys) {
      const gun = gunOf(volley);
      for (let shot = 0; shot < gun.length; shot++) {
        if (!(volley.flying & (1 << shot))) continue;
        rows.include(shotY(volley, shot, world.tick), halfHeight + Math.abs(gun[shot].climb));
      }
    }
  }
}

/** A quick first test: whether a foe is about as far right as a volley at `front`. */
const isNear = (foe: Threat, front: number, { shot }: Tuning): boolean =>
  Math.abs(foe.x - front) < foe.halfWidth + shot.halfWidth + shot.speed - foe.dx;

/** Each shot strikes the first foe on its way through this tick. One whose middle is off the field is out of reach. */
export function findStrikes(world: Shooter, tuning: Tuning, foes: readonly Threat[]): Strike[] {
  const { speed, halfWidth } = tuning.shot;
  const strikes: Strike[] = [];
  for (let player = 0; player < world.players.length; player++) {
    if (world.players[player].gone) continue;
    const halfHeight = shotHalfHeight(world.players[player], tuning);
    for (const volley of world.players[player].volleys) {
      if (isSpent(volley)) continue;
      const x = volleyX(volley, tuning, world.tick);
      const gun = gunOf(volley);
      for (const foe of foes) {
        if (!isNear(foe, x, tuning) || foe.x > tuning.field.width) continue;
        for (let shot = 0; shot < gun.length; shot++) {
          if (!(volley.flying & (1 << shot))) continue;
          const box = { x, y: shotY(volley, shot, world.tick), halfWidth, halfHeight };
          if (!sweeps(box, foe.dx - speed, foe.dy - gun[shot].climb, foe)) continue;
          const other = strikes.find((strike) => strike.volley === volley && strike.shot === shot);
          if (!other) strikes.push({ player, volley, shot, foe, hits: volley.heavy ? 2 : 1 });
          else if (foe.x - foe.halfWidth < other.foe.x - other.foe.halfWidth) other.foe = foe;
        }
      }
    }
  }
  return strikes;
}
