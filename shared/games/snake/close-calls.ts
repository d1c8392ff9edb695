// What happens when a snake is about to crash in rules 2: a bonus for turning in time, a moment's grace if it has
// not, and then a handicap's shield.
import { divide } from '../../core/maths.ts';
import { cellAfter, isWall, paceOf } from './board.ts';
import { addGrowth, covers, headAt, headingOf, headOf, wayOf, waysOf } from './body.ts';
import { chainOf, multiplierOf } from './chains.ts';
import { NONE } from './grid.ts';
import { newPressOf, stepTimeOf } from './moving.ts';
import { PER_LEVEL, upgrades } from './upgrades.ts';
import { isSteerable, Phase, type Snake, type SnakeParams, type SnakeStage, type SnakeWorld } from './world.ts';

/** How many cells a shield looks ahead to choose the way with more room. */
const SHIELD_SIGHT = 6;

/** The tail is left out unless the snake is growing, as it moves on in the same step. */
const blocks = (snake: Snake, { tuning }: SnakeParams, cell: number): boolean =>
  covers(snake, tuning.grid, cell, snake.length - (snake.growth > 0 ? 0 : 1));

function isObstacle(world: SnakeWorld, params: SnakeParams, snake: Snake, cell: number): boolean {
  if (isWall(world, params, cell)) return true;
  if (!params.tuning.rivals) return blocks(snake, params, cell);
  return world.players.some((each) => isSteerable(each) && blocks(each, params, cell));
}

const ahead = (world: SnakeWorld, { tuning }: SnakeParams, snake: Snake, way: number): number =>
  cellAfter(world, tuning, headOf(snake, tuning.grid), way);

const isDue = (world: SnakeWorld, snake: Snake): boolean =>
  snake.phase === Phase.moving && !snake.gone && world.tick >= snake.movesAt;

/** Pays once between meals for a turn in the last cell before an obstacle: the later the key, the more. */
export const rewardNearMisses: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.endedAt > 0) return;
  world.players.forEach((snake, player) => {
    if (snake.turn === NONE || !snake.nearMissReady || snake.stalled > 0 || !isSteerable(snake)) return;
    // A turn is judged once in a cell: as its key goes down, or on arrival if it was queued.
    if (snake.input === snake.previous && snake.movesAt - world.tick < stepTimeOf(snake, tuning) - 1) return;
    const isBlocked = (way: number): boolean => isObstacle(world, context, snake, ahead(world, context, snake, way));
    if (!isBlocked(headingOf(snake)) || isBlocked(snake.turn)) return;
    const stepTime = stepTimeOf(snake, tuning);
    const lateBonus = divide(2 * tuning.nearMissPoints * (stepTime - (snake.movesAt - world.tick)), stepTime);
    const points = (tuning.nearMissPoints + lateBonus) * multiplierOf(chainOf(snake, world.tick), tuning);
    snake.score += points;
    snake.nearMisses++;
    snake.nearMissReady = false;
    addGrowth(snake, tuning.bonusGrowth);
    emit('nearMiss', headOf(snake, tuning.grid), { ...headAt(snake, tuning.grid), player, value: points });
  });
};

/** A stalled snake drops its queued turns at a new key, so that a turn into a wall can be taken back too. */
export const dropTurnsWhenStalled: SnakeStage = (world) => {
  for (const snake of world.players) {
    if (snake.stalled === 0) continue;
    const { x, y } = newPressOf(snake);
    if (x !== 0 || y !== 0) Object.assign(snake, { turn: NONE, laterTurn: NONE });
  }
};

/** How long a snake is held before its next cell. Among rivals its own body gives no grace, so that traps work. */
function graceFor(world: SnakeWorld, params: SnakeParams, player: number): number {
  const { config, tuning } = params;
  const snake = world.players[player];
  const cell = ahead(world, params, snake, wayOf(snake));
  const help = config.handicaps[player] * tuning.handicap.grace + PER_LEVEL.grace * upgrades.level(snake, 'brakes');
  const { grace } = paceOf(world, tuning);
  if (isWall(world, params, cell)) return grace + help;
  const beforeBody = (tuning.rivals ? 0 : grace) + help;
  return beforeBody > 0 && blocks(snake, params, cell) ? beforeBody : 0;
}

/** Holds a snake that is about to crash, a tick at a time, so that it can still turn. */
export const stallBeforeCrash: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  world.players.forEach((snake, player) => {
    if (!isDue(world, snake)) return;
    if (world.endedAt > 0 || snake.stalled >= graceFor(world, context, player)) {
      snake.stalled = 0;
      return;
    }
    if (snake.stalled === 0)
      emit('stall', headOf(snake, tuning.grid), { ...headAt(snake, tuning.grid), player, value: wayOf(snake) });
    snake.stalled++;
    snake.movesAt++;
  });
};

function freeRun(world: SnakeWorld, params: SnakeParams, snake: Snake, way: number): number {
  let cell = headOf(snake, params.tuning.grid);
  for (let run = 0; run < SHIELD_SIGHT; run++) {
    cell = cellAfter(world, params.tuning, cell, way);
    if (isObstacle(world, params, snake, cell)) return run;
  }
  return SHIELD_SIGHT;
}

/** Spends a shield to steer a snake that would crash on this tick, if any way is open. */
export const swerveWithShields: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.endedAt > 0) return;
  world.players.forEach((snake, player) => {
    if (snake.shields === 0 || !isDue(world, snake) || freeRun(world, context, snake, wayOf(snake)) > 0) return;
    const ways = waysOf(snake);
    const runs = ways.map((way) => freeRun(world, context, snake, way));
    const longest = Math.max(...runs);
    if (longest === 0) return;
    const best = runs.indexOf(longest);
    Object.assign(snake, { turn: best === 0 ? NONE : ways[best], laterTurn: NONE, shields: snake.shields - 1 });
    emit('shield', headOf(snake, tuning.grid), { ...headAt(snake, tuning.grid), player });
  });
};
