import { replaceStages } from '../../match/ruleset.ts';
import { type InvadersMode, rules1, solo1 } from './rules-1.ts';
import { tuning2 } from './tuning-2.ts';
import { endGame, repelLanding } from './waves.ts';

const heat: InvadersMode = { ...solo1, stages: replaceStages(solo1.stages, [endGame, repelLanding]) };

export const rules2: typeof rules1 = { ...rules1, tuning: tuning2, modes: { ...rules1.modes, heat } };
