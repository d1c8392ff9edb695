// Rules 3 stands the field upright and waits for late inputs. It adds the rout of stragglers, upgrades, co-op that takes
// two, and a heat's deliveries and twists.

import { FIELD_3, replaceStages, WINDOW_3 } from '../../match/ruleset.ts';
import { lightLock, openCarrier } from './carriers.ts';
import { resolveHits } from './damage.ts';
import { launchDivers } from './divers.ts';
import { fireEscorts } from './escorts.ts';
import { deliveries, earnByHit, outlastRaiders, twists } from './heat.ts';
import { linkShips } from './links.ts';
import { removeStrayMissiles } from './missiles.ts';
import { withOffers } from './offers.ts';
import { ejectPods, losePods, movePods, refitShips, rescuePods } from './pods.ts';
import { musterReserves, sendReserves } from './reserves.ts';
import type { InvadersMode } from './rules-1.ts';
import { coop2, DEFENCE_HIT_RULES, heat2, resolveDefenceHits, rules2, solo2 } from './rules-2.ts';
import { fireShots, moveShips, reviveShips } from './ships.ts';
import type { InvadersStage } from './stage.ts';
import { routStragglers } from './stragglers.ts';
import { tuning3 } from './tuning-3.ts';
import { endWave } from './waves.ts';
import { disarmLostShips } from './weapons.ts';

const stagesOf = ({ stages }: InvadersMode): InvadersStage[] =>
  replaceStages(stages, [fireShots, fireShots, fireEscorts], [launchDivers, launchDivers, routStragglers]);

const solo: InvadersMode = { ...solo2, stages: withOffers(stagesOf(solo2)) };

const coop: InvadersMode = {
  ...coop2,
  pars: [63_000, 110_000, 144_000],
  start: [...coop2.start, refitShips],
  stages: withOffers(
    replaceStages(
      stagesOf(coop2),
      [reviveShips, losePods, reviveShips],
      [moveShips, moveShips, movePods, rescuePods, linkShips],
      [resolveDefenceHits, resolveHits(...DEFENCE_HIT_RULES, lightLock), openCarrier],
      [disarmLostShips, ejectPods],
      [endWave, sendReserves, endWave, musterReserves, refitShips],
    ),
  ),
};

const heat: InvadersMode = {
  ...heat2,
  stages: replaceStages(
    stagesOf(heat2),
    [resolveDefenceHits, resolveHits(...DEFENCE_HIT_RULES, earnByHit)],
    [removeStrayMissiles, outlastRaiders, removeStrayMissiles],
  ),
  handicaps: true,
  deliveries,
  twists,
};

export const rules3: typeof rules2 = {
  ...rules2,
  field: FIELD_3,
  window: WINDOW_3,
  tuning: tuning3,
  modes: { ...rules2.modes, solo, coop, heat },
};
