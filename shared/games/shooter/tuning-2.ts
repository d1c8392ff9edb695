// The rows of the tuning that rules 2 changes.
import { seconds } from '../../core/units.ts';
import type { GameMode, WorldConfig } from '../../match/setup.ts';
import { type Tuning, tuning1 } from './tuning.ts';

/** Short stages with no lull, and a boss that leaves if it is not beaten soon. */
const forHeat = (base: Tuning): Tuning => ({
  ...base,
  stageGap: 0,
  ship: { ...base.ship, returnsAfter: seconds(2) },
  pickUp: { ...base.pickUp, first: 0, every: seconds(7) },
  timetable: { ...base.timetable, first: 0, last: seconds(18) },
  boss: {
    ...base.boss,
    arrives: seconds(21),
    health: base.boss.health / 2,
    fleesAfter: seconds(14),
    outro: seconds(1),
  },
});

const BY_MODE: Partial<Record<GameMode, (base: Tuning) => Tuning>> = { heat: forHeat };

export function tuning2(config: WorldConfig): Tuning {
  const base = tuning1(config);
  return BY_MODE[config.mode]?.(base) ?? base;
}
