// Each mode as a list of stages. Enemies, shots and bullets are never moved: where they are follows from when they set out.
import {
  FIELD_1,
  type ModeRules,
  type Ruleset,
  replaceStages,
  SETTINGS_1,
  setting,
  TIMINGS_1,
  WINDOW_3,
} from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import { unlessChoosing } from '../../match/upgrades.ts';
import { spreadSweeps, stringBeams } from './beams.ts';
import { bombOrHarm, equipShips, graze, rewardRescue, spreadShockWaves, triggerBombs } from './bombs.ts';
import { commandBoss, endBoss } from './boss.ts';
import { followSalvos } from './bullets.ts';
import { admitEnemies, fireGuns, popAfterBoss, unravelSerpents } from './enemies.ts';
import type { ShooterEvent } from './events.ts';
import { announceFlares } from './hazards.ts';
import { resolveHitsWith } from './hits.ts';
import { steerHunters } from './hunters.ts';
import { mendShields, offerUpgrades, runReactors } from './offers.ts';
import { takePickUps } from './pickups.ts';
import {
  beginNextStage,
  decideAfterLastStage,
  decideWithoutRivals,
  giveHeadStart,
  giveHearts,
  giveLives,
  loseWithoutLives,
  winAfterLastStage,
} from './progress.ts';
import { endEscort, endRaid, giveEscort, sendRaiders } from './raids.ts';
import { recordBestChains } from './scoring.ts';
import {
  harm,
  leaveBeacons,
  lineUp,
  loseHearts,
  loseWeapons,
  moveShips,
  returnAlways,
  returnWithHearts,
  returnWithLives,
  spendLives,
  touchBeaconsWith,
} from './ships.ts';
import { fireShots } from './shots.ts';
import { applyUpgradedStrikes } from './strikes.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import { GOOD_PLAY, tuning3 } from './tuning-3.ts';
import { twists } from './twists.ts';
import { upgrades } from './upgrades.ts';
import type { Shooter, ShooterStage } from './world.ts';

type ShooterMode = ModeRules<Shooter, Tuning, ShooterEvent>;
type ShooterRuleset = Ruleset<Shooter, Tuning, ShooterEvent>;

const resolveHits = resolveHitsWith(harm);
const touchBeacons = touchBeaconsWith();
const moveAndFire = [moveShips, fireShots, admitEnemies, fireGuns, commandBoss, followSalvos];
const endForTeam = [endBoss, loseWithoutLives, winAfterLastStage, beginNextStage];

const solo = {
  seats: seats(1),
  start: [giveLives, lineUp],
  stages: [...moveAndFire, resolveHits, leaveBeacons, takePickUps, spendLives, returnWithLives, ...endForTeam],
};

const coop = {
  ...solo,
  seats: seats(2, 4),
  stages: replaceStages(solo.stages, [spendLives, touchBeacons, spendLives]),
};

const versus = {
  seats: seats(2, 4),
  start: [giveHearts, lineUp],
  stages: [
    ...moveAndFire,
    steerHunters,
    resolveHits,
    loseHearts,
    takePickUps,
    returnWithHearts,
    endBoss,
    decideWithoutRivals,
    decideAfterLastStage,
    beginNextStage,
  ],
};

export const rules1: ShooterRuleset = {
  field: FIELD_1,
  settings: { ...SETTINGS_1, skin: setting('pixels', 'text') },
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: { solo, coop, versus },
};

const resolveHits2 = resolveHitsWith(bombOrHarm, graze);

/** Rules 2 has these in place of `resolveHits`. */
const hitsAndBombs = [announceFlares, triggerBombs, resolveHits2, spreadShockWaves, unravelSerpents, recordBestChains];

const withBombs = (mode: ShooterMode): ShooterMode => ({
  ...mode,
  start: [...mode.start, equipShips],
  stages: replaceStages(mode.stages, [resolveHits, ...hitsAndBombs]),
});

const heat = {
  seats: seats(1),
  start: [lineUp, giveHeadStart, admitEnemies],
  stages: [...moveAndFire, resolveHits, loseWeapons, takePickUps, returnAlways, endBoss, popAfterBoss, beginNextStage],
};

const modes2 = {
  solo: withBombs(solo),
  coop: withBombs({ ...coop, stages: replaceStages(coop.stages, [touchBeacons, touchBeaconsWith(rewardRescue)]) }),
  versus: withBombs({ ...versus, handicaps: true }),
  heat: withBombs(heat),
};

export const rules2: ShooterRuleset = { ...rules1, tuning: tuning2, modes: modes2 };

const resolveHits3 = resolveHitsWith(bombOrHarm, graze, applyUpgradedStrikes);

/** A ship that flies forward to an upgrade must not set off its bomb. */
const withUpgrades = (mode: ShooterMode, ...afterHits: ShooterStage[]): ShooterMode => ({
  ...mode,
  stages: replaceStages(
    mode.stages,
    [triggerBombs, unlessChoosing([triggerBombs])],
    [resolveHits2, resolveHits3, ...afterHits, mendShields, runReactors],
    [beginNextStage, offerUpgrades, upgrades.take, unlessChoosing([beginNextStage])],
  ),
});

/** Rules 3 waits for late inputs, and has upgrades, moves that take two, and a party's attacks, gifts and twists. */
export const rules3: ShooterRuleset = {
  ...rules2,
  window: WINDOW_3,
  tuning: tuning3,
  modes: {
    ...modes2,
    solo: withUpgrades(modes2.solo),
    coop: { ...withUpgrades(modes2.coop, stringBeams, spreadSweeps), pars: [8100, 13_000, 19_000] },
    heat: {
      ...modes2.heat,
      handicaps: true,
      stages: [...replaceStages(modes2.heat.stages, [resolveHits2, resolveHits3]), endRaid, endEscort],
      deliveries: { cost: GOOD_PLAY.cost, toCancel: GOOD_PLAY.toCancel, attack: sendRaiders, gift: giveEscort },
      twists,
    },
  },
};
