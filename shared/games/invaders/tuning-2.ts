// The rows of rules 1 that rules 2 replaces.
import { seconds } from '../../core/units.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { forMode, type Tuning, tuning1 } from './tuning.ts';

const heatRows = (base: Tuning): Partial<Tuning> => ({
  pressure: { ...base.pressure, opening: 130 },
  waves: { ...base.waves, gap: seconds(0.6) },
  ship: { ...base.ship, downFor: seconds(2), livesLost: 0 },
});

export const tuning2 = (config: WorldConfig): Tuning => forMode(tuning1(config), config, { heat: heatRows });
