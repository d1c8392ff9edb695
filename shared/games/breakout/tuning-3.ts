// The rows of tuning-2.ts that rules 3 changes.
import { seconds } from '../../core/units.ts';
import type { GameMode, WorldConfig } from '../../match/setup.ts';
import type { Tuning } from './tuning.ts';
import { teamsOver, tuning2 } from './tuning-2.ts';
import { withWideBoss } from './walls/bosses.ts';
import { rememberLast } from './walls/draw.ts';

type Rows = (config: WorldConfig, earlier: Tuning) => Partial<Tuning>;

const TEAMS = [
  { speed: 116, quickening: 36, halfWidth: 48, narrowing: 5, nextBall: 0 },
  { speed: 140, quickening: 22, halfWidth: 36, narrowing: 2, nextBall: seconds(5) },
  { speed: 160, quickening: 19, halfWidth: 28, narrowing: 1, nextBall: seconds(5) },
  { speed: 170, quickening: 21, halfWidth: 24, narrowing: 1, nextBall: seconds(5) },
];
const RIVALS = { speed: 76, quickening: 0, halfWidth: 50, narrowing: 0, nextBall: 0 };

/** The same grid with narrower bricks. Balls fly steeper, or they would spend their time between the sides. */
const upright: Rows = (_config, { wallOf, boss }) => ({
  brickWidth: 24,
  wallOf: rememberLast((stage) => withWideBoss(wallOf(stage))),
  keyAcceleration: 1,
  leastHalfWidth: 14,
  edgeLean: 56,
  mostLean: 62,
  handicapHalfWidth: 10,
  boss: { ...boss, sparkGap: 120 },
});

const againstWalls: Rows = ({ settings }, { standardWalls }) => ({
  teams: teamsOver(TEAMS, standardWalls),
  extraHalfWidth: { easy: 8, normal: 0, hard: -3 }[settings.difficulty],
});

const MODES: Partial<Record<GameMode, Rows>> = {
  solo: againstWalls,
  coop: againstWalls,
  versus: ({ settings: { length } }) => ({
    teams: [RIVALS, RIVALS],
    narrowEvery: seconds(length === 'quick' ? 3 : 10),
    quickenEvery: seconds(length === 'quick' ? 0.35 : 1.2),
  }),
  heat: () => ({ teams: [{ speed: 155, quickening: 12, halfWidth: 40, narrowing: 2, nextBall: 0 }] }),
};

export function tuning3(config: WorldConfig): Tuning {
  const earlier = tuning2(config);
  return { ...earlier, ...upright(config, earlier), ...MODES[config.mode]?.(config, earlier) };
}
