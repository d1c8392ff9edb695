// Rules 1 is released: its replays must verify for good, so nothing here may change an outcome.
import { FIELD_1, type ModeRules, type Ruleset, SETTINGS_1, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import { dropBombs, fireFans } from './bombs.ts';
import { resolveHits } from './damage.ts';
import type { InvadersEvent } from './events.ts';
import { announceSaucer } from './flyers.ts';
import { marchFormation } from './formation.ts';
import { removeStrayMissiles } from './missiles.ts';
import { strikeShips } from './ship-hits.ts';
import { fireShots, moveShips, placeShips, reviveShips } from './ships.ts';
import { type Tuning, tuning1 } from './tuning.ts';
import { beginRound, endRound, pushFormation, refillFormation, slideFormation } from './versus.ts';
import { beginWave, endGame, endWave, giveLives } from './waves.ts';
import type { Invaders } from './world.ts';

export type InvadersMode = ModeRules<Invaders, Tuning, InvadersEvent>;

export const resolvePlainHits = resolveHits();
export const resolvePushingHits = resolveHits(pushFormation);

/** Hits come before the march, so that only the living turn the formation at an edge. */
export const solo1: InvadersMode = {
  seats: seats(1),
  start: [placeShips, giveLives, beginWave],
  stages: [
    reviveShips,
    moveShips,
    fireShots,
    resolvePlainHits,
    strikeShips,
    removeStrayMissiles,
    marchFormation,
    dropBombs,
    fireFans,
    announceSaucer,
    endGame,
    endWave,
  ],
};

export const coop1: InvadersMode = { ...solo1, seats: seats(2, 4) };

export const versus1: InvadersMode = {
  seats: seats(2),
  start: [placeShips, beginRound],
  stages: [
    reviveShips,
    moveShips,
    fireShots,
    resolvePushingHits,
    strikeShips,
    removeStrayMissiles,
    marchFormation,
    slideFormation,
    refillFormation,
    dropBombs,
    endRound,
  ],
};

export const rules1: Ruleset<Invaders, Tuning, InvadersEvent> = {
  field: FIELD_1,
  settings: SETTINGS_1,
  timings: TIMINGS_1,
  tuning: tuning1,
  modes: { solo: solo1, coop: coop1, versus: versus1 },
};
