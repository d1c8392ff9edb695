// Rules 2 adds weapons, chains, divers, meteors, the bonus wave, handicaps and the party heat to rules 1.
import { replaceStages } from '../../match/ruleset.ts';
import { dropBombs, spitFireballs } from './bombs.ts';
import { awardExtraLife } from './bonus-wave.ts';
import { carryChainOver, expireChains, extendChain } from './chain.ts';
import { resolveHits } from './damage.ts';
import { dropMeteors, launchDivers, sendDiver } from './divers.ts';
import { coop1, type InvadersMode, resolvePlainHits, resolvePushingHits, rules1, solo1, versus1 } from './rules-1.ts';
import { countSave } from './saves.ts';
import { tuning2 } from './tuning-2.ts';
import { endRound, protectAtStart, pushFormation } from './versus.ts';
import { endGame, endWave, repelLanding } from './waves.ts';
import {
  announceBlast,
  catchCapsules,
  deflectBombs,
  disarmForRound,
  disarmLostShips,
  expireWeapons,
  extendRun,
} from './weapons.ts';

const hitRules = [extendChain, extendRun, announceBlast];
const afterHits = [expireChains, expireWeapons, deflectBombs];

export const DEFENCE_HIT_RULES = [...hitRules, countSave];
export const resolveDefenceHits = resolveHits(...DEFENCE_HIT_RULES);

const stages = replaceStages(
  solo1.stages,
  [resolvePlainHits, resolveDefenceHits, ...afterHits],
  [dropBombs, dropBombs, launchDivers, dropMeteors, spitFireballs],
  [endWave, disarmLostShips, awardExtraLife, endWave, carryChainOver, catchCapsules],
);

export const solo2: InvadersMode = { ...solo1, stages };

export const coop2: InvadersMode = { ...coop1, stages };

export const heat2: InvadersMode = {
  ...solo1,
  stages: replaceStages(stages, [endGame, repelLanding], [awardExtraLife]),
};

const versus: InvadersMode = {
  ...versus1,
  handicaps: true,
  start: [...versus1.start, protectAtStart],
  stages: replaceStages(
    versus1.stages,
    [resolvePushingHits, resolveHits(pushFormation, ...hitRules, sendDiver), ...afterHits],
    [endRound, disarmLostShips, catchCapsules, endRound, disarmForRound, protectAtStart],
  ),
};

export const rules2: typeof rules1 = {
  ...rules1,
  tuning: tuning2,
  modes: { solo: solo2, coop: coop2, versus, heat: heat2 },
};
