// What a ship's next shot is, given its weapon, its wingman and its upgrades.
import { divide } from '../../core/maths.ts';
import type { Gun, Tuning } from './tuning.ts';
import { levelOf } from './upgrades.ts';
import { Kind, type Ship, Weapon } from './world.ts';

/** The most that a missile's `dy` holds. */
const FASTEST = 127;

export const hasLance = (ship: Ship, { link }: Tuning): boolean => ship.wingman > 0 && ship.charge >= link.charge;

/** Whether this is the one shot in so many that an upgrade changes. Each kind has its own turn, so that none hides another. */
function isTurnOf(kind: 'rapid' | 'wings' | 'drill' | 'mortar', ship: Ship, tuning: Tuning): boolean {
  const { every, turn } = tuning.upgrades[kind];
  const level = levelOf(ship, kind);
  return level > 0 && ship.volleys % every[level - 1] === turn;
}

function kindOf(ship: Ship, usual: number, tuning: Tuning): number {
  if (hasLance(ship, tuning)) return Kind.lance;
  if (usual !== Kind.shot) return usual;
  if (isTurnOf('drill', ship, tuning)) return Kind.beam;
  if (isTurnOf('mortar', ship, tuning)) return Kind.shell;
  return ship.wingman > 0 ? Kind.twin : usual;
}

export function gunOf(ship: Ship, tuning: Tuning): Gun {
  const { kind, speed, reload, pellets } = tuning.guns[ship.weapon];
  const { pace } = tuning.upgrades;
  const percent = 100 + levelOf(ship, 'rapid') * pace.rapid + levelOf(ship, 'engine') * pace.engine;
  const fan = isTurnOf('wings', ship, tuning) ? tuning.guns[Weapon.spread].pellets : pellets;
  return {
    kind: kindOf(ship, kind, tuning),
    speed: Math.min(FASTEST, divide(speed * percent, 100)),
    reload: divide(reload * 100, percent),
    // A pellet that flies straight is slower than a rapid shot, and so follows it in.
    pellets: isTurnOf('rapid', ship, tuning) ? [...fan, 0] : fan,
  };
}
