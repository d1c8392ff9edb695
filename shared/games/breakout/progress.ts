// From wall to wall, and to the end of the match.

import { divide } from '../../core/maths.ts';
import { TICK_RATE } from '../../core/units.ts';
import { decide, Outcome } from '../../match/outcome.ts';
import { clearField, serve } from './balls.ts';
import { cellsOf, countBricks } from './bricks.ts';
import { cellsWithBalls } from './field.ts';
import type { BreakoutContext, BreakoutParams, BreakoutStage } from './stage.ts';
import type { Wall } from './walls/wall.ts';
import { type Breakout, POWERS } from './world.ts';

/** How many walls win the match. Our own never run out in `endless`. */
export function wallCount({ config, tuning }: BreakoutParams): number {
  const wanted = { quick: tuning.quickWalls, standard: tuning.standardWalls, endless: Infinity }[
    config.settings.length
  ];
  return Math.min(wanted, config.levels?.count ?? Infinity);
}

/** A browser that joins late does not know a loaded set's earlier walls. */
export const wallAt = (stage: number, { config, tuning }: BreakoutParams): Wall | undefined =>
  config.levels && !tuning.twoEnded ? config.levels.list[stage] : tuning.wallOf(stage);

function buildWall(world: Breakout, context: BreakoutContext): void {
  const { grid = '', motions = [], boss = 0 } = wallAt(world.stage, context) ?? {};
  world.cells = cellsOf(grid);
  world.motions = [...motions];
  world.boss = boss;
  world.bossHealth = boss > 0 ? context.tuning.boss.health : 0;
  for (const cell of cellsWithBalls(world, context)) world.cells[cell] = 0;
  for (const fuse of world.fuses) fuse.at = 0;
  world.left = countBricks(world.cells);
  world.builtAt = world.hitAt = world.tick;
}

/** Builds this stage's wall, and gives everyone a ball. */
export const beginWall: BreakoutStage = (world, context) => {
  clearField(world);
  buildWall(world, context);
  world.players.forEach(({ gone }, player) => {
    if (!gone) serve(world, player, context);
  });
};

export const placePaddles: BreakoutStage = (world, { config, tuning }) => {
  world.lives = tuning.lives;
  world.players.forEach((paddle, player) => {
    paddle.x = tuning.twoEnded ? tuning.field.width / 2 : divide(tuning.field.width * (player + 1), config.players + 1);
    paddle.until = POWERS.map(() => 0);
  });
};

function nextWall(world: Breakout, timeBonus: number, context: BreakoutContext): void {
  world.timeBonus = timeBonus;
  for (const paddle of world.players) if (!paddle.gone) paddle.score += timeBonus;
  if (world.stage + 1 >= wallCount(context)) {
    clearField(world);
    world.outcome = Outcome.won;
    return;
  }
  world.stage++;
  world.hold = context.tuning.wallGap;
  beginWall(world, context);
}

/** Play never stops: the next wall goes up around the balls, at a time that both browsers can predict. */
export const rebuildWall: BreakoutStage = (world, context) => {
  if (world.left > 0) return;
  if (world.builtAt < world.tick) world.builtAt = world.tick + context.tuning.wallGap;
  if (world.builtAt > world.tick) return;
  world.stage++;
  buildWall(world, context);
  context.emit('build', world.stage);
};

/** A wall that has stood for its time falls by itself, so that a long match keeps changing. */
export const crumbleWall: BreakoutStage = (world, { tuning, emit }) => {
  if (world.left === 0 || world.tick - world.builtAt < tuning.wallTime) return;
  world.cells.fill(0);
  world.left = 0;
  emit('crumble', world.stage);
};

export const endWall: BreakoutStage = (world, context) => {
  const { tuning, emit, predictingFor } = context;
  if (world.left > 0) return;
  if (predictingFor) clearField(world);
  else {
    const spare = divide(Math.max(0, tuning.parTime - (world.tick - world.builtAt)), TICK_RATE);
    emit('clear', world.stage);
    nextWall(world, spare * tuning.pointsPerSecond, context);
  }
};

/** `endWall`, and then `stages` if that has built another. */
export const endWallThen =
  (...stages: BreakoutStage[]): BreakoutStage =>
  (world, context) => {
    const before = world.stage;
    endWall(world, context);
    if (world.stage > before) for (const stage of stages) stage(world, context);
  };

/** Our own walls can all be cleared, so only a loaded one can be skipped. */
export const skipWall: BreakoutStage = (world, context) => {
  if (context.config.levels) nextWall(world, 0, context);
};

/** As `skipWall`, but skipping the last wall is no win. */
export const skipWallWithoutWinning: BreakoutStage = (world, context) => {
  skipWall(world, context);
  if (world.outcome === Outcome.won) world.outcome = Outcome.lost;
};

export const endWithoutLives: BreakoutStage = (world) => {
  if (world.lives === 0) world.outcome = Outcome.lost;
};

export const endOnGoals: BreakoutStage = (world, { tuning }) => {
  if (world.players.some(({ score }) => score >= tuning.goalsToWin)) decide(world);
};
