// The rows of tuning.ts that rules 2 changes.
import { seconds } from '../../core/units.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { type ModeTuning, type Tuning, tuning1 } from './tuning.ts';

const MODES: ModeTuning = {
  heat: () => ({
    lives: 0,
    mostLives: 0,
    teams: [{ speed: 160, quickening: 15, halfWidth: 52, narrowing: 3, nextBall: 0 }],
    wallGap: seconds(1),
    serveDelay: seconds(1.2),
    launchAfter: seconds(0.8),
    lightningAfter: seconds(5),
    dentPoints: 7,
    brickPoints: 53,
  }),
};

export const tuning2 = (config: WorldConfig): Tuning => ({ ...tuning1(config), ...MODES[config.mode]?.(config) });
