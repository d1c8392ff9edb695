// How versus rounds and matches end.
import { scramble } from '../../core/random.ts';
import { decide } from '../../match/outcome.ts';
import { headAt } from './body.ts';
import { afterOutro, isUndecided } from './rounds.ts';
import type { Tuning } from './tuning.ts';
import { isAlive, type Snake, type SnakeStage, type SnakeWorld } from './world.ts';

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

/**
 * Adds the fewest points that leave every score different, so that the scores give a full order. Among equals, the
 * one who lasted longer in the last round is ahead, then the one who ate more, then one drawn by the seed. Whoever
 * has left is last.
 */
const breakTies: SnakeStage = (world, { config, tuning, emit }) => {
  const lasted = (snake: Snake): number => (isAlive(snake) ? world.tick + 1 : snake.movesAt);
  const lot = (snake: Snake): number => scramble(config.seed * 4 + world.players.indexOf(snake));
  const lastToFirst = [...world.players].sort(
    (a, b) =>
      Number(b.gone) - Number(a.gone) ||
      a.score - b.score ||
      lasted(a) - lasted(b) ||
      a.meals - b.meals ||
      lot(a) - lot(b),
  );
  let below = -1;
  for (const snake of lastToFirst) {
    const [player, value] = [world.players.indexOf(snake), below + 1 - snake.score];
    if (value > 0) {
      snake.score += value;
      emit('tieBreak', player, { ...headAt(snake, tuning.grid), player, value });
    }
    below = snake.score;
  }
};

/** Runs throughout the last round's outro, which shows the result, as someone may still leave during it. */
export const rankPlayers: SnakeStage = (world, context) => {
  if (!context.predictingFor && world.endedAt > 0 && isMatchOver(world, context.tuning)) breakTies(world, context);
};

export const announceClosing: SnakeStage = (world, { tuning, emit }) => {
  const late = world.tick - world.deadline;
  if (world.endedAt === 0 && late >= 0 && late % tuning.closeEvery === 0) emit('close', late / tuning.closeEvery);
};
