// The upgrades, and where an offer of them lies. `tuning.upgrades` has what each level adds.
import { divide, range } from '../../core/maths.ts';
import { seconds } from '../../core/units.ts';
import { OFFER_SIZE, Upgrades } from '../../match/upgrades.ts';
import type { Tuning } from './tuning.ts';
import type { Invaders, Ship } from './world.ts';

const LIMITS = {
  rapid: 3,
  wings: 3,
  drill: 3,
  mortar: 3,
  escort: 3,
  engine: 2,
  plating: 3,
  battery: 3,
  tempo: 3,
  bounty: 3,
};
export type Upgrade = keyof typeof LIMITS;

export const upgrades = new Upgrades<Invaders, Tuning, Upgrade>({
  limits: LIMITS,
  dwell: seconds(0.5),
  places: (_, { tuning: { field, upgrades } }) =>
    range(OFFER_SIZE).map((slot) => ({ x: divide(field.width * (2 * slot + 1), 2 * OFFER_SIZE), y: upgrades.y })),
  touches: ({ players }, player, { x }, { tuning }) => Math.abs(players[player].x - x) <= tuning.upgrades.reach,
});

export const levelOf = (ship: Ship, kind: Upgrade): number => upgrades.level(ship, kind);

export const speedOf = (ship: Ship, tuning: Tuning): number =>
  tuning.ship.speed + levelOf(ship, 'engine') * tuning.upgrades.engine;

/** Whether its plating would take the next hit. */
export const isPlated = (ship: Ship, tick: number): boolean => levelOf(ship, 'plating') > 0 && tick >= ship.mendedAt;

/** How long it keeps a weapon. */
export const weaponTimeOf = (ship: Ship, weapon: number, tuning: Tuning): number =>
  divide(tuning.weapons.lasts[weapon] * (100 + levelOf(ship, 'battery') * tuning.upgrades.battery), 100);
