// The rows in which rules 2 differs from rules 1. Times are in ticks, and lengths in cells.
import { seconds } from '../../core/units.ts';
import { type ModeRows, withModeRows } from '../../match/ruleset.ts';
import type { WorldConfig } from '../../match/setup.ts';
import { type MapDesign, mapsFor } from './maps.ts';
import { MAPS_2, TOURS } from './maps-2.ts';
import { classicGrid, type Pace, type Tuning, tuning1 } from './tuning.ts';

const mapsOf = (config: WorldConfig, tour: MapDesign[]): Tuning['maps'] =>
  mapsFor(classicGrid(config), config.settings.map, MAPS_2, tour);

/** Stage by stage, on `normal`. */
const PACES = {
  solo: { stepTime: [8, 7, 6, 6, 5, 5, 5], grace: [12, 10, 8, 5, 2, 1, 1] },
  coop: { stepTime: [7, 7, 6], grace: [12, 10, 8, 6, 4, 2] },
  versus: { stepTime: [7, 6], grace: [4] },
  heat: { stepTime: [6, 6, 5], grace: [8, 6, 4, 3] },
};

/** The last entry of a list goes on for the remaining stages. */
export function pacesFor({ settings }: WorldConfig, { stepTime, grace }: Record<keyof Pace, number[]>): Pace[] {
  const ease = { easy: 3, normal: 0, hard: -1 }[settings.difficulty];
  const at = (list: number[], stage: number): number => list[Math.min(stage, list.length - 1)] + ease;
  return TOURS.standard.map((_, stage) => ({ stepTime: at(stepTime, stage), grace: at(grace, stage) }));
}

const commonRows = (config: WorldConfig): Partial<Tuning> => ({
  maps: mapsOf(config, TOURS.standard),
  outroTime: seconds(1.5),
  applePoints: 50,
  goldenPoints: 200,
  gemPoints: 20,
  nearMissPoints: 20,
  chainSteps: 30,
  maxMultiplier: 9,
});

const soloRows = (config: WorldConfig): Partial<Tuning> => ({
  paces: pacesFor(config, PACES.solo),
  lives: 3,
  awayTime: seconds(0.8),
  returnWait: seconds(3),
  sharedApples: 3,
  clock: seconds(60),
  quota: config.settings.length === 'quick' ? 5 : 8,
  quotaRise: 2,
  rounds: { quick: 3, standard: TOURS.standard.length, endless: Infinity }[config.settings.length],
  keptAfterRound: 100,
  keptAfterCrash: 100,
});

/** An endless solo game is the classic, with the numbers of rules 1. */
const classicRows = (config: WorldConfig): Tuning => ({
  ...tuning1(config),
  maps: mapsOf(config, TOURS.classic),
});

const MODE_ROWS: ModeRows<Tuning> = {
  solo: (config) => (config.settings.length === 'endless' && !config.inTurns ? classicRows(config) : soloRows(config)),

  coop: (config) => ({
    paces: pacesFor(config, PACES.coop),
    goldenTime: seconds(2),
    clock: seconds({ easy: 50, normal: 32, hard: 26 }[config.settings.difficulty]),
    quota: (config.settings.difficulty === 'easy' ? [12, 20, 28] : [19, 33, 52])[config.players - 2],
    quotaRise: config.players + 1,
    secondPoints: 50,
    rounds: { quick: 2, standard: TOURS.standard.length, endless: Infinity }[config.settings.length],
  }),

  versus: (config) => ({
    paces: pacesFor(config, PACES.versus),
    sharedApples: config.players + 2,
    applePoints: 0,
    goldenPoints: 0,
    gemPoints: 0,
    nearMissPoints: 0,
    bonusGrowth: 1,
    goldenEvery: seconds(6),
    handicap: { grace: 3, shields: 1, growth: 2 },
    firstWait: seconds(2),
    clock: seconds(15),
    closeEvery: seconds(1.25),
    ...(config.settings.length === 'quick' && quickVersusRows(config)),
  }),

  heat: (config) => ({
    paces: pacesFor(config, PACES.heat),
    maps: mapsOf(config, TOURS.heat),
    lives: 1,
    keyEndsFirstWait: true,
    awayTime: seconds(0.8),
    returnWait: seconds(1.2),
    keyEndsReturnWait: false,
    sharedApples: 4,
    chainSteps: 40,
    maxMultiplier: 25,
    goldenEvery: seconds(8),
    clock: seconds(12),
  }),
};

/** The board is gone 23 s into a round, so three rounds and their gaps take under 90 s however well they are played. */
const quickVersusRows = (config: WorldConfig): Partial<Tuning> => ({
  maps: mapsOf(config, TOURS.quickVersus),
  rounds: 3,
  // With more than two, the last round still decides the lower places.
  target: config.players === 2 ? 2 : Infinity,
  clock: seconds(9),
  warningTime: seconds(3),
  closeEvery: seconds(1),
});

export const tuning2 = (config: WorldConfig): Tuning =>
  withModeRows({ ...tuning1(config), ...commonRows(config) }, MODE_ROWS, config);
