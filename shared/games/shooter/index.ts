// Shooter: fly right through a seeded timetable of enemies, to a boss at the end of each stage.

import { type Body, defineGame } from '../../match/game.ts';
import { SETTINGS_1, setting, TIMINGS_1 } from '../../match/ruleset.ts';
import { seats } from '../../match/setup.ts';
import { commandBoss, fellBoss } from './boss.ts';
import { bot } from './bot.ts';
import { followSalvos } from './bullets.ts';
import { admitEnemies, fireGunners } from './enemies.ts';
import type { ShooterEvent } from './events.ts';
import { EVENTS } from './events.ts';
import { resolveHits } from './hits.ts';
import { steerHunters } from './hunters.ts';
import { takePickUps } from './pickups.ts';
import { endByLosses, endStage, start } from './progress.ts';
import { moveShips, returnShips, spendLives, touchBeacons } from './ships.ts';
import { fireShots } from './shots.ts';
import { type Tuning, tuning } from './tuning.ts';
import { type Shooter, type ShooterStage, ShooterState } from './world.ts';

/** One tick. Enemies, shots and bullets are never moved: where they are follows from when they set out. */
const stages: ShooterStage[] = [
  moveShips,
  fireShots,
  admitEnemies,
  fireGunners,
  commandBoss,
  followSalvos,
  steerHunters,
  resolveHits,
  takePickUps,
  touchBeacons,
  spendLives,
  returnShips,
  fellBoss,
  endByLosses,
  endStage,
];

/** A ship's body has its player's number, and the hunter that is after it has this one. */
export const hunterBody = (world: Shooter, player: number): number => world.players.length + player;

/** Only a hunter's row is at a player's whim, so its body stays at x = 0. */
const bodies = (world: Shooter): Body[] =>
  world.players.flatMap(({ x, y, huntedAt, hunterY }, id) => [
    { id, x, y },
    ...(huntedAt > 0 ? [{ id: hunterBody(world, id), x: 0, y: hunterY }] : []),
  ]);

export const shooter = defineGame<Shooter, Tuning, ShooterEvent>({
  id: 'shooter',
  title: 'Shooter',
  state: ShooterState,
  events: EVENTS,
  rules: {
    1: {
      settings: { ...SETTINGS_1, skin: setting('pixels', 'text') },
      timings: TIMINGS_1,
      tuning,
      modes: {
        solo: { seats: seats(1), start: [start], stages },
        coop: { seats: seats(2, 4), start: [start], stages },
        versus: { seats: seats(2, 4), start: [start], stages },
      },
    },
  },
  bot,
  bodies,
});
