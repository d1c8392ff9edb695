// Each mode as a list of stages. Enemies, shots and bullets are never moved: where they are follows from when they set out.
import { type Ruleset, SETTINGS_1, setting, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import { commandBoss, endBoss } from './boss.ts';
import { followSalvos } from './bullets.ts';
import { admitEnemies, fireGunners } from './enemies.ts';
import type { ShooterEvent } from './events.ts';
import { resolveHits } from './hits.ts';
import { steerHunters } from './hunters.ts';
import { takePickUps } from './pickups.ts';
import {
  beginNextStage,
  decideAfterLastStage,
  decideWithoutRivals,
  giveHearts,
  giveLives,
  loseWithoutLives,
  winAfterLastStage,
} from './progress.ts';
import {
  leaveBeacons,
  lineUp,
  loseHearts,
  loseWeapons,
  moveShips,
  returnAlways,
  returnWithHearts,
  returnWithLives,
  spendLives,
  touchBeacons,
} from './ships.ts';
import { fireShots } from './shots.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { tuning2 } from './tuning-2.ts';
import type { Shooter } from './world.ts';

type ShooterRuleset = Ruleset<Shooter, Tuning, ShooterEvent>;

const moveAndFire = [moveShips, fireShots, admitEnemies, fireGunners, commandBoss, followSalvos];
const endForTeam = [endBoss, loseWithoutLives, winAfterLastStage, beginNextStage];

const solo = {
  seats: seats(1),
  start: [giveLives, lineUp],
  stages: [...moveAndFire, resolveHits, leaveBeacons, takePickUps, spendLives, returnWithLives, ...endForTeam],
};

const coop = {
  seats: seats(2, 4),
  start: [giveLives, lineUp],
  stages: [
    ...moveAndFire,
    resolveHits,
    leaveBeacons,
    takePickUps,
    touchBeacons,
    spendLives,
    returnWithLives,
    ...endForTeam,
  ],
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

const heat = {
  seats: seats(1),
  start: [lineUp],
  stages: [...moveAndFire, resolveHits, loseWeapons, takePickUps, returnAlways, endBoss, beginNextStage],
};

export const rules1: ShooterRuleset = {
  settings: { ...SETTINGS_1, skin: setting('pixels', 'text') },
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: { solo, coop, versus },
};

export const rules2: ShooterRuleset = { ...rules1, tuning: tuning2, modes: { solo, coop, versus, heat } };
