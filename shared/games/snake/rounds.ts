import { divide } from '../../core/maths.ts';
import { TICK_RATE, toSeconds } from '../../core/units.ts';
import { Outcome } from '../../match/outcome.ts';
import { countPresent } from '../../match/world.ts';
import { createApples, growApples } from './apples.ts';
import { mapOf, roomOf, roundTickOf } from './board.ts';
import { addGrowth, lay } from './body.ts';
import { NONE } from './grid.ts';
import type { Tuning } from './tuning.ts';
import { Phase, type SnakeContext, type SnakeParams, type SnakeStage, type SnakeWorld } from './world.ts';

/** Gems are quick to eat, so most of a board's are added to its quota. Whoever leaves takes their share with them. */
export function quotaOf(world: SnakeWorld, tuning: Tuning): number {
  const { stage, players } = world;
  const present = Math.max(1, countPresent(world));
  const quota = tuning.quota + stage * tuning.quotaRise + (mapOf(world, tuning).gems.length * 3) / 4;
  return Math.floor((quota * present) / players.length);
}

export const secondsLeft = (world: SnakeWorld): number =>
  toSeconds(world.deadline - Math.max(world.beganAt, roundTickOf(world)));

export const timeBonusOf = (world: SnakeWorld, tuning: Tuning): number => secondsLeft(world) * tuning.secondPoints;

/** Lays a new snake in its corner. Rivals take the corners in turn, because with three of them the corners are not alike. */
export function spawn(
  world: SnakeWorld,
  { config, tuning }: SnakeParams,
  player: number,
  movesAt: number,
  keptPercent: number,
): void {
  const shift = tuning.rivals ? config.seed + world.stage : 0;
  const corner = ((player + shift) % config.players) * (config.players === 2 ? 2 : 1);
  const head = tuning.grid.rotated(tuning.home, corner);
  const snake = world.players[player];
  const kept = divide(Math.max(0, snake.length + snake.growth - tuning.startLength) * keptPercent, 100);
  const handicap = config.handicaps[player];
  lay(snake, { x: tuning.grid.columnOf(head), y: tuning.grid.rowOf(head) }, Array(tuning.startLength).fill(corner));
  Object.assign(snake, { phase: Phase.waiting, movesAt, turn: NONE, laterTurn: NONE, steered: 0, stalled: 0 });
  Object.assign(snake, { chainEndsAt: 0, nearMissReady: false, shields: handicap * tuning.handicap.shields });
  addGrowth(snake, kept + handicap * tuning.handicap.growth);
}

/** The wait is on the running clock and not a `hold`, so that steering hears what is pressed during it. */
function beginRound(world: SnakeWorld, context: SnakeContext, wait: number): void {
  world.beganAt = world.tick + wait;
  world.deadline = world.beganAt + context.tuning.clock;
  world.endedAt = 0;
  world.eaten = 0;
  world.unlocked = false;
  world.gemsTaken = 0;
  for (const player of world.players.keys())
    spawn(world, context, player, world.beganAt, context.tuning.keptAfterRound);
  for (const apple of world.apples) apple.cell = NONE;
  growApples(world, context);
}

export const start: SnakeStage = (world, context) => {
  world.lives = context.tuning.lives;
  world.apples = createApples(context);
  beginRound(world, context, context.tuning.firstWait);
};

export const reviveSnakes: SnakeStage = (world, context) => {
  const { tuning } = context;
  if (world.lives === 0 || world.endedAt > 0) return;
  world.players.forEach((snake, player) => {
    if (snake.gone || snake.phase !== Phase.dead || world.tick < snake.movesAt + tuning.awayTime) return;
    spawn(world, context, player, world.tick + tuning.returnWait, tuning.keptAfterCrash);
    if (tuning.starves) world.deadline = world.tick + tuning.clock;
  });
};

const isCleared = (world: SnakeWorld, tuning: Tuning): boolean =>
  world.eaten >= quotaOf(world, tuning) || world.players.some((snake) => snake.length >= roomOf(world, tuning));

/** Whether the round is still open, and this is the true simulation. A prediction decides nothing. */
export const isUndecided = (world: SnakeWorld, { predictingFor }: SnakeContext): boolean =>
  !predictingFor && world.endedAt === 0 && world.outcome === Outcome.open;

export const loseWithoutLives: SnakeStage = (world, context) => {
  if (isUndecided(world, context) && world.lives === 0) world.outcome = Outcome.lost;
};

/** Snakes glide on through the outro, so the end of a round takes back nothing that a prediction has shown. */
export const clearRound: SnakeStage = (world, context) => {
  if (!isUndecided(world, context) || !isCleared(world, context.tuning)) return;
  world.endedAt = world.tick;
  for (const snake of world.players) if (!snake.gone) snake.score += timeBonusOf(world, context.tuning);
  context.emit('cleared', world.stage);
};

export const loseAtDeadline: SnakeStage = (world, context) => {
  if (!isUndecided(world, context) || world.tick < world.deadline) return;
  world.outcome = Outcome.lost;
  context.emit('timeUp', world.stage);
};

/** A stage that waits out a settled round's outro, and then ends the match or begins the next round. */
export const afterOutro =
  (isMatchOver: (world: SnakeWorld, tuning: Tuning) => boolean, endMatch: SnakeStage): SnakeStage =>
  (world, context) => {
    const { tuning, predictingFor } = context;
    if (predictingFor || world.endedAt === 0 || world.tick < world.endedAt + tuning.outroTime) return;
    if (isMatchOver(world, tuning)) endMatch(world, context);
    else {
      world.stage++;
      beginRound(world, context, tuning.roundWait);
    }
  };

export const nextRound = afterOutro(
  (world, { rounds }) => world.stage + 1 >= rounds,
  (world) => {
    world.outcome = Outcome.won;
  },
);

/** A heat's boards change under the snake, by the clock, so that play never stops. */
export const changeBoard: SnakeStage = (world, { tuning, emit }) => {
  if (world.tick < world.deadline) return;
  world.stage++;
  world.deadline += tuning.clock;
  Object.assign(world, { solidAt: world.tick + tuning.previewTime, unlocked: false, gemsTaken: 0 });
  emit('newBoard', world.stage);
};

export const announceStart: SnakeStage = (world, { emit }) => {
  if (world.endedAt === 0 && world.tick === world.beganAt) emit('go', world.stage);
};

/** Marks each of the last seconds before the deadline. */
export const announceDeadline: SnakeStage = (world, { tuning, emit }) => {
  const left = world.deadline - world.tick;
  if (world.endedAt > 0 || left <= 0 || left > tuning.warningTime) return;
  if (left % TICK_RATE === 0) emit('warning', left / TICK_RATE);
};
