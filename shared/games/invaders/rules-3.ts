// Rules 3 stands the field upright, waits for late inputs, and routs stragglers.
import { FIELD_3, replaceStages, WINDOW_3 } from '../../match/ruleset.ts';
import { launchDivers } from './divers.ts';
import type { InvadersMode } from './rules-1.ts';
import { coop2, heat2, rules2, solo2 } from './rules-2.ts';
import { routStragglers } from './stragglers.ts';
import { tuning3 } from './tuning-3.ts';

const paced = (mode: InvadersMode): InvadersMode => ({
  ...mode,
  stages: replaceStages(mode.stages, [launchDivers, launchDivers, routStragglers]),
});

export const rules3: typeof rules2 = {
  ...rules2,
  field: FIELD_3,
  window: WINDOW_3,
  tuning: tuning3,
  modes: { ...rules2.modes, solo: paced(solo2), coop: paced(coop2), heat: paced(heat2) },
};
