import { Outcome } from '../../match/outcome.ts';
import { isGuessed } from '../../match/stage.ts';
import { cellsOf, headAt } from './body.ts';
import {
  hasCrashed,
  isAlive,
  Phase,
  type Snake,
  type SnakeContext,
  type SnakeStage,
  type SnakeWorld,
} from './world.ts';

/** Returns how many died. A crash after the round is settled kills nobody. */
function kill(world: SnakeWorld, context: SnakeContext, dies: (snake: Snake) => boolean): number {
  if (world.endedAt > 0 || world.outcome !== Outcome.open) return 0;
  const { tuning } = context;
  let deaths = 0;
  world.players.forEach((snake, player) => {
    if (!isAlive(snake) || !dies(snake) || isGuessed(context, player)) return;
    // Whether heads really met depends on the rival's next turn.
    if (context.predictingFor && snake.phase === Phase.beaten) return;
    snake.phase = Phase.dead;
    snake.movesAt = world.tick;
    deaths++;
    context.emit('crash', player, {
      ...headAt(snake, tuning.grid),
      player,
      places: cellsOf(snake, tuning.grid).map((cell) => tuning.grid.centres[cell]),
    });
  });
  return deaths;
}

export const killSnakes: SnakeStage = (world, context) => {
  world.lives = Math.max(0, world.lives - kill(world, context, hasCrashed));
};

export const killSnakesForFree: SnakeStage = (world, context) => {
  kill(world, context, hasCrashed);
};

export const killStarved: SnakeStage = (world, context) => {
  if (world.tick >= world.deadline) world.lives -= kill(world, context, () => true);
};

/** Each survivor scores for each rival that died on this tick. */
export const scoreSurvivors: SnakeStage = (world, { tuning, emit }) => {
  const deaths = world.players.filter(({ phase, movesAt }) => phase === Phase.dead && movesAt === world.tick).length;
  if (deaths === 0) return;
  world.players.forEach((snake, player) => {
    if (!isAlive(snake)) return;
    snake.score += deaths;
    emit('outlive', snake.score, { ...headAt(snake, tuning.grid), player, value: deaths });
  });
};
