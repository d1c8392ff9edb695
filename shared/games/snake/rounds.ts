import { TICK_RATE } from '../../core/units.ts';
import { decide, Outcome } from '../../match/outcome.ts';
import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import { growApples, seedlings } from './apples.ts';
import { roomOf, roundTickOf } from './board.ts';
import { lay } from './body.ts';
import type { SnakeEvent } from './events.ts';
import { columnOf, NONE, rotated, rowOf } from './grid.ts';
import type { Tuning } from './tuning.ts';
import { isAlive, Phase, type SnakeWorld } from './world.ts';

/** Whoever leaves takes their share of the quota with them. */
export function quotaOf({ stage, players }: SnakeWorld, tuning: Tuning): number {
  const present = Math.max(1, players.filter((snake) => !snake.gone).length);
  return Math.floor(((tuning.quota + stage * tuning.quotaRise) * present) / players.length);
}

export const secondsLeft = (world: SnakeWorld): number =>
  Math.max(0, Math.ceil((world.deadline - Math.max(world.beganAt, roundTickOf(world))) / TICK_RATE));

export const timeBonusOf = (world: SnakeWorld, tuning: Tuning): number => secondsLeft(world) * tuning.secondPoints;

/** Lays a new snake in its corner. Rivals take the corners in turn, because with three of them the corners are not alike. */
function hatch(world: SnakeWorld, { config, tuning }: WorldParams<Tuning>, player: number, movesAt: number): void {
  const shift = config.mode === 'versus' ? config.seed + world.stage : 0;
  const corner = ((player + shift) % config.players) * (config.players === 2 ? 2 : 1);
  const head = rotated(tuning.home, corner);
  const snake = world.players[player];
  lay(snake, { x: columnOf(head), y: rowOf(head) }, Array(tuning.startLength).fill(corner));
  Object.assign(snake, { phase: Phase.waiting, movesAt, turn: NONE, laterTurn: NONE, steered: 0 });
}

/** The wait is on the running clock and not a `hold`, so that steering hears what is pressed during it. */
function beginRound(world: SnakeWorld, context: Context<Tuning, SnakeEvent>, wait: number): void {
  world.beganAt = world.tick + wait;
  world.deadline = world.beganAt + context.tuning.clock;
  world.endedAt = 0;
  world.eaten = 0;
  for (const player of world.players.keys()) hatch(world, context, player, world.beganAt);
  for (const apple of world.apples) apple.cell = NONE;
  growApples(world, context);
}

export const start: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, context) => {
  world.lives = context.tuning.lives;
  world.apples = seedlings(context);
  beginRound(world, context, context.tuning.firstWait);
};

/** While there are lives. Versus has none: a snake there is out until the next round. */
export const reviveSnakes: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, context) => {
  const { config, tuning } = context;
  if (world.lives === 0 || world.endedAt > 0) return;
  world.players.forEach((snake, player) => {
    if (snake.gone || snake.phase !== Phase.dead || world.tick < snake.movesAt + tuning.awayTime) return;
    hatch(world, context, player, world.tick + tuning.returnWait);
    if (config.mode === 'solo') world.deadline = world.tick + tuning.clock;
  });
};

const isCleared = (world: SnakeWorld, tuning: Tuning): boolean =>
  world.eaten >= quotaOf(world, tuning) || world.players.some((snake) => snake.length >= roomOf(world, tuning));

/** Survivors glide on through the outro, so the end of a round takes back nothing that a prediction has shown. */
export const settleRound: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, { config, tuning, emit, predictingFor }) => {
  if (predictingFor >= 0 || world.endedAt > 0) return;
  if (config.mode === 'versus') {
    if (world.players.filter(isAlive).length > 1) return;
    world.endedAt = world.tick;
    emit('settled', world.stage, { player: world.players.findIndex(isAlive) });
  } else if (world.lives === 0) world.outcome = Outcome.lost;
  else if (isCleared(world, tuning)) {
    world.endedAt = world.tick;
    const bonus = config.mode === 'coop' ? timeBonusOf(world, tuning) : 0;
    for (const snake of world.players) if (!snake.gone) snake.score += bonus;
    emit('cleared', world.stage);
  } else if (config.mode === 'coop' && world.tick >= world.deadline) {
    world.outcome = Outcome.lost;
    emit('timeUp', world.stage);
  }
};

/** Rivals who reach the target level with each other play on. */
function isLastRound(world: SnakeWorld, { config, tuning }: WorldParams<Tuning>): boolean {
  if (world.stage + 1 >= tuning.rounds) return true;
  if (config.mode !== 'versus') return false;
  const [best, next] = world.players.map((snake) => (snake.gone ? 0 : snake.score)).sort((a, b) => b - a);
  return world.tick >= tuning.lastCall || (best >= tuning.target && best > next);
}

export const nextRound: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, context) => {
  const { config, tuning, predictingFor } = context;
  if (predictingFor >= 0 || world.endedAt === 0 || world.tick < world.endedAt + tuning.outroTime) return;
  if (!isLastRound(world, context)) {
    world.stage++;
    beginRound(world, context, tuning.roundWait);
  } else if (config.mode === 'versus') decide(world);
  else world.outcome = Outcome.won;
};

/** Marks the start of a round, each of the last seconds before its deadline, and each ring that closes. */
export const soundClock: Stage<SnakeWorld, Tuning, SnakeEvent> = (world, { config, tuning, emit }) => {
  if (world.endedAt > 0) return;
  const left = world.deadline - world.tick;
  if (config.mode !== 'solo' && world.tick === world.beganAt) emit('go', world.stage);
  if (left > 0 && left <= tuning.warningTime && left % TICK_RATE === 0) emit('warning', left / TICK_RATE);
  if (config.mode === 'versus' && left <= 0 && left % tuning.closeEvery === 0) emit('close', -left / tuning.closeEvery);
};
