// How versus rounds and matches end.
import { decide } from '../../match/outcome.ts';
import { afterOutro, isUndecided } from './rounds.ts';
import type { SnakeStage } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { isAlive, type SnakeWorld } from './world.ts';

export const settleVersusRound: SnakeStage = (world, context) => {
  if (!isUndecided(world, context) || world.players.filter(isAlive).length > 1) return;
  world.endedAt = world.tick;
  context.emit('settled', world.stage, { player: world.players.findIndex(isAlive) });
};

/** Leaders who are level at the target play on. */
function isMatchOver(world: SnakeWorld, tuning: Tuning): boolean {
  const [best, next] = world.players.map((snake) => (snake.gone ? 0 : snake.score)).sort((a, b) => b - a);
  return world.stage + 1 >= tuning.rounds || world.tick >= tuning.lastCall || (best >= tuning.target && best > next);
}

export const nextVersusRound = afterOutro(isMatchOver, (world) => decide(world));

export const announceClosing: SnakeStage = (world, { tuning, emit }) => {
  const late = world.tick - world.deadline;
  if (world.endedAt === 0 && late >= 0 && late % tuning.closeEvery === 0) emit('close', late / tuning.closeEvery);
};
