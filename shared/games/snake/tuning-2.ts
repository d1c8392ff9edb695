// The rows in which rules 2 differs from rules 1.
import { seconds } from '../../core/units.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { type ModeRows, type Tuning, tuning1, withModeRows } from './tuning.ts';

const MODE_ROWS: ModeRows = {
  heat: () => ({
    lives: 1,
    keyEndsFirstWait: true,
    awayTime: seconds(1),
    returnWait: seconds(1),
    keyEndsReturnWait: false,
    sharedApples: 4,
  }),
};

export const tuning2 = (config: WorldConfig): Tuning => withModeRows(tuning1(config), MODE_ROWS, config);
