// The upgrades that there are, and where they lie. Each is read where it acts, and is at level 0 before rules 3.
import { Upgrades } from '../../match/upgrades.ts';
import type { Tuning } from './tuning.ts';
import { OFFER } from './tuning-3.ts';
import { isFlying, type Ship, type Shooter } from './world.ts';

const LIMITS = {
  power: 2,
  pierce: 1,
  wide: 2,
  overdrive: 2,
  drone: 2,
  blast: 2,
  mender: 2,
  magnet: 2,
  reactor: 2,
  combo: 2,
};

export type Upgrade = keyof typeof LIMITS;

export const upgrades = new Upgrades<Shooter, Tuning, Upgrade>({
  limits: LIMITS,
  dwell: OFFER.dwell,
  places: (_, { tuning }) => [-1, 0, 1].map((side) => ({ x: OFFER.x, y: tuning.field.height / 2 + side * OFFER.gap })),
  touches(world, player, { x, y }) {
    const ship = world.players[player];
    return isFlying(ship) && Math.abs(ship.x - x) < OFFER.reach && Math.abs(ship.y - y) < OFFER.reach;
  },
});

export const levelOf = (ship: Ship, kind: Upgrade): number => upgrades.level(ship, kind);

/** Gives one without an offer. */
export function fit(ship: Ship, kind: Upgrade): void {
  if (levelOf(ship, kind) < LIMITS[kind]) ship.upgrades.push(upgrades.kinds.indexOf(kind));
}
