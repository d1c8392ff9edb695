import { sweeps } from '../../core/collision.ts';
import { occupy } from '../../core/slots.ts';
import { inputOf } from '../../match/world.ts';
import type { Tuning } from './tuning.ts';
import { isFlying, type Rows, type Shooter, type ShooterStage, type Threat, type Volley } from './world.ts';

export const volleyX = (volley: Volley, { shot }: Tuning, time: number): number =>
  volley.x + shot.nose + shot.speed * (time - volley.fired);

export function shotY(volley: Volley, { guns }: Tuning, shot: number, time: number): number {
  const { offset, climb } = guns[volley.spread][shot];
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
    const flying = (1 << tuning.guns[spread].length) - 1;
    const slot = occupy(ship.volleys, isSpent, { fired: world.tick, x, y, spread, flying });
    ship.loadedAt = world.tick + tuning.reload[ship.rapid];
    emit('fire', slot, { player, x, y, value: spread });
  });
};

/** One shot meeting one foe. */
export interface Strike {
  player: number;
  volley: Volley;
  shot: number;
  foe: Threat;
}

/** Widens `rows` to hold every shot's way through this tick. */
export function includeShots(rows: Rows, world: Shooter, tuning: Tuning): void {
  for (const ship of world.players) {
    for (const volley of ship.volleys) {
      const gun = tuning.guns[volley.spread];
      for (let shot = 0; shot < gun.length; shot++) {
        if (!(volley.flying & (1 << shot))) continue;
        rows.include(shotY(volley, tuning, shot, world.tick), tuning.shot.halfHeight + Math.abs(gun[shot].climb));
      }
    }
  }
}

/** A quick first test: whether a foe is about as far right as a volley at `front`. */
const isNear = (foe: Threat, front: number, { shot }: Tuning): boolean =>
  Math.abs(foe.x - front) < foe.halfWidth + shot.halfWidth + shot.speed - foe.dx;

/** Each shot strikes the first foe on its way through this tick. One whose middle is off the field is out of reach. */
export function findStrikes(world: Shooter, tuning: Tuning, foes: readonly Threat[]): Strike[] {
  const { speed, halfWidth, halfHeight } = tuning.shot;
  const strikes: Strike[] = [];
  for (let player = 0; player < world.players.length; player++) {
    if (world.players[player].gone) continue;
    for (const volley of world.players[player].volleys) {
      if (isSpent(volley)) continue;
      const x = volleyX(volley, tuning, world.tick);
      const gun = tuning.guns[volley.spread];
      for (const foe of foes) {
        if (!isNear(foe, x, tuning) || foe.x > tuning.field.width) continue;
        for (let shot = 0; shot < gun.length; shot++) {
          if (!(volley.flying & (1 << shot))) continue;
          const box = { x, y: shotY(volley, tuning, shot, world.tick), halfWidth, halfHeight };
          if (!sweeps(box, foe.dx - speed, foe.dy - gun[shot].climb, foe)) continue;
          const other = strikes.find((strike) => strike.volley === volley && strike.shot === shot);
          if (!other) strikes.push({ player, volley, shot, foe });
          else if (foe.x - foe.halfWidth < other.foe.x - other.foe.halfWidth) other.foe = foe;
        }
      }
    }
  }
  return strikes;
}
