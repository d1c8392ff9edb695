// A vault's gates open for its key (see apples.ts), and also whenever they would trap a snake.
import { isLocked, mapOf } from './board.ts';
import { headOf } from './body.ts';
import type { SnakeStage } from './stage.ts';
import { isAlive } from './world.ts';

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
  const { tuning } = context;
  const [gate] = mapOf(world, tuning).gates;
  if (world.tick !== world.solidAt || gate === undefined) return;
  if (
    world.players.some(
      (snake) => isAlive(snake) && tuning.grid.ringOf(headOf(snake, tuning.grid)) >= tuning.grid.ringOf(gate),
    )
  )
    openGates(world, context);
};
