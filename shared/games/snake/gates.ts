// A vault's gates open for its key (see apples.ts), and also whenever they would trap a snake.
import { isLocked, mapOf } from './board.ts';
import { headOf } from './body.ts';
import { isAlive, type Snake, type SnakeStage } from './world.ts';

export const openGates: SnakeStage = (world, { tuning, emit }) => {
  const map = mapOf(world, tuning);
  if (!isLocked(world, map)) return;
  world.unlocked = true;
  emit('unlock', world.stage, { places: map.gates.map((cell) => tuning.grid.centres[cell]) });
};

/** The closing walls drive everyone to the middle, where the vault is. */
export const openGatesAtDeadline: SnakeStage = (world, context) => {
  if (world.tick === world.deadline) openGates(world, context);
};

/** For a board that appears around the snakes. */
export const openGatesAroundSnakes: SnakeStage = (world, context) => {
  const { grid, gates } = mapOf(world, context.tuning);
  if (world.tick !== world.solidAt || gates.length === 0) return;
  const isInside = (snake: Snake): boolean =>
    isAlive(snake) && grid.ringOf(headOf(snake, grid)) >= grid.ringOf(gates[0]);
  if (world.players.some(isInside)) openGates(world, context);
};
