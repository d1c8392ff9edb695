// From wall to wall, and to the end of the match.

import { divide } from '../../core/maths.ts';
import { between, seededRng } from '../../core/random.ts';
import { FIELD_WIDTH, TICK_RATE } from '../../core/units.ts';
import { decide, Outcome } from '../../match/outcome.ts';
import type { Level } from '../../match/setup.ts';
import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import { calmDown, serve } from './balls.ts';
import { cellsOf, countBricks } from './bricks.ts';
import type { BreakoutEvent } from './events.ts';
import { cellsWithBalls } from './field.ts';
import type { Tuning } from './tuning.ts';
import { type Breakout, POWERS } from './world.ts';

/** How many walls win the match. Our own never run out in `endless`. */
export function wallCount({ config, tuning }: WorldParams<Tuning>): number {
  const wanted = { quick: 1, standard: tuning.standardWalls, endless: Infinity }[config.settings.length];
  return Math.min(wanted, config.levels?.count ?? Infinity);
}

/** A browser that joins late does not know a loaded set's earlier walls. */
export function wallAt(stage: number, { config, tuning }: WorldParams<Tuning>): Level | undefined {
  const { walls, standardWalls, quickWall } = tuning;
  if (config.mode === 'versus') return walls[(config.seed + stage) % walls.length];
  if (config.levels) return config.levels.list[stage];
  if (config.settings.length === 'quick') return walls[quickWall];
  if (config.settings.length === 'endless' || stage === 0) return walls[stage % walls.length];
  // A standard match is too short for them all, so it draws one from each stretch of the list.
  const firstOf = (stretch: number) => 1 + divide((stretch - 1) * (walls.length - 1), standardWalls - 1);
  return walls[between(seededRng(config.seed, stage), firstOf(stage), firstOf(stage + 1) - 1)];
}

function buildWall(world: Breakout, context: Context<Tuning, BreakoutEvent>): void {
  world.cells = cellsOf(wallAt(world.stage, context)?.grid ?? '');
  for (const cell of cellsWithBalls(world, context)) world.cells[cell] = 0;
  for (const fuse of world.fuses) fuse.at = 0;
  world.left = countBricks(world.cells);
  world.builtAt = world.hitAt = world.tick;
}

function beginWall(world: Breakout, context: Context<Tuning, BreakoutEvent>): void {
  calmDown(world);
  buildWall(world, context);
  world.players.forEach(({ gone }, player) => {
    if (!gone) serve(world, player, context);
  });
}

export const start: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  const { config, tuning } = context;
  const versus = config.mode === 'versus';
  world.lives = versus ? 0 : tuning.lives;
  world.players.forEach((paddle, player) => {
    paddle.x = versus ? FIELD_WIDTH / 2 : divide(FIELD_WIDTH * (player + 1), config.players + 1);
    paddle.until = POWERS.map(() => 0);
  });
  beginWall(world, context);
};

function nextWall(world: Breakout, timeBonus: number, context: Context<Tuning, BreakoutEvent>): void {
  world.timeBonus = timeBonus;
  for (const paddle of world.players) if (!paddle.gone) paddle.score += timeBonus;
  if (world.stage + 1 >= wallCount(context)) {
    calmDown(world);
    world.outcome = Outcome.won;
    return;
  }
  world.stage++;
  world.hold = context.tuning.wallGap;
  beginWall(world, context);
}

/** In versus play never stops: the next wall goes up around the balls, at a time that both browsers can foresee. */
function rebuildWall(world: Breakout, context: Context<Tuning, BreakoutEvent>): void {
  if (world.builtAt < world.tick) world.builtAt = world.tick + context.tuning.wallGap;
  if (world.builtAt > world.tick) return;
  world.stage++;
  buildWall(world, context);
  context.emit('build', world.stage);
}

export const endWall: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  const { config, tuning, emit, predictingFor } = context;
  if (world.left > 0) return;
  if (config.mode === 'versus') rebuildWall(world, context);
  else if (predictingFor >= 0) calmDown(world);
  else {
    const spare = divide(Math.max(0, tuning.parTime - (world.tick - world.builtAt)), TICK_RATE);
    emit('clear', world.stage);
    nextWall(world, spare * tuning.pointsPerSecond, context);
  }
};

/** Our own walls can all be cleared, so only a loaded one can be skipped. */
export const skip: Stage<Breakout, Tuning, BreakoutEvent> = (world, context) => {
  if (context.config.levels && context.config.mode !== 'versus') nextWall(world, 0, context);
};

export const endMatch: Stage<Breakout, Tuning, BreakoutEvent> = (world, { config, tuning }) => {
  if (config.mode !== 'versus') {
    if (world.lives === 0) world.outcome = Outcome.lost;
  } else if (world.players.some(({ score }) => score >= tuning.goalsToWin)) decide(world);
};
