// Shooter: fly right through a seeded timetable of enemies, to a boss at the end of each stage.
import { type Body, defineGame, seats } from '../../match/game.ts';
import { commandBoss, fellBoss } from './boss.ts';
import { bot } from './bot.ts';
import { followSalvos } from './bullets.ts';
import { admitEnemies, fireGunners } from './enemies.ts';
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

export const shooter = defineGame<Shooter, Tuning>({
  id: 'shooter',
  title: 'Shooter',
  modes: { solo: seats(1), coop: seats(2, 4), versus: seats(2, 4) },
  settings: { skin: ['pixels', 'text'] },
  state: ShooterState,
  rules: { 1: { tuning, stages } },
  start,
  bot,
  bodies,
  confirmedEvents: ['hit', 'return', 'lifeSpent', 'hunt', 'bossDown', 'stage'],
});
