// A boss is a block of cells in moving rows, which share one health. It throws sparks, and rebuilds its guard.

import { divide, type Point } from '../../core/maths.ts';
import { occupy } from '../../core/slots.ts';
import { isGuessed } from '../../match/stage.ts';
import { clearField } from './balls.ts';
import { brickIn, COLUMNS, cellsOf, countBricks } from './bricks.ts';
import { brickAt, cellsWithBalls, paddleY } from './field.ts';
import { halfWidthOf } from './pace.ts';
import { wallAt } from './progress.ts';
import type { BreakoutContext, BreakoutStage } from './stage.ts';
import type { ImpactStep, Strike } from './strikes.ts';
import type { Tuning } from './tuning.ts';
import { BOSS_CELL, BOSS_SIZE } from './walls/wall.ts';
import { type Breakout, grant, NOBODY, type Spark, SUBPIXELS } from './world.ts';

export const PHASES = 3;

/** From 0. The boss throws one more spark at a time in each. */
export const phaseOf = ({ bossHealth }: Breakout, tuning: Tuning): number =>
  Math.min(PHASES - 1, divide(PHASES * (tuning.boss.health - bossHealth), tuning.boss.health));

/** Its centre, in pixels. */
export function bossAt(world: Breakout, tuning: Tuning, time = world.tick): Point {
  const { x, y } = brickAt(world, BOSS_CELL, tuning, time);
  return { x: x + ((BOSS_SIZE - 1) * tuning.brickWidth) / 2, y: y + ((BOSS_SIZE - 1) * tuning.brickHeight) / 2 };
}

/** Ticks until it next throws. */
export const untilVolley = ({ tick, builtAt }: Breakout, { boss }: Tuning): number =>
  boss.volleyEvery - 1 - ((tick - builtAt) % boss.volleyEvery);

export const sparkAt = ({ x, drift, since }: Spark, time: number, { boss }: Tuning): Point => ({
  x: x + (drift * (time - since)) / SUBPIXELS,
  y: boss.mouthY + boss.sparkSpeed * (time - since),
});

function damageOf({ ball, force }: Strike, { boss }: Tuning): number {
  if (!ball) return boss.damage.other;
  return force === 'fire' ? boss.damage.fireball : boss.damage.ball;
}

/** Takes the strikes on the boss out of the list, before the rest are applied to bricks. */
export const hitBoss: ImpactStep = (world, impacts, context) => {
  if (world.boss === 0 || impacts.strikes.length === 0) return;
  const { tuning, emit, predictingFor } = context;
  const isOnBoss = ({ cell }: Strike) => brickIn(world.cells[cell]).kind === 'boss';
  // A ball that touches two of its cells hits it once.
  const hits = impacts.strikes
    .filter(isOnBoss)
    .filter(({ ball }, index, all) => !ball || all.findIndex((other) => other.ball === ball) === index);
  impacts.strikes = impacts.strikes.filter((strike) => !isOnBoss(strike));
  if (hits.length === 0 || world.bossHealth === 0) return;

  const phase = phaseOf(world, tuning);
  for (const strike of hits) {
    const { cell, player, ball } = strike;
    const damage = damageOf(strike, tuning);
    // Only the server deals the last blow.
    world.bossHealth = Math.max(predictingFor ? 1 : 0, world.bossHealth - damage);
    emit('bossHit', cell, { ...brickAt(world, cell, tuning), player, value: damage * tuning.boss.pointsPerDamage });
    if (player === NOBODY) continue;
    world.players[player].score += damage * tuning.boss.pointsPerDamage;
    world.hitAt = world.tick;
    if (ball) ball.idle = 0;
  }
  world.bossHitAt = world.tick;
  if (world.bossHealth === 0) defeat(world, context);
  else if (phaseOf(world, tuning) > phase) rebuildGuard(world, impacts.strikes, context);
};

function defeat(world: Breakout, { tuning, emit }: BreakoutContext): void {
  clearField(world);
  for (const paddle of world.players) if (!paddle.gone) paddle.score += tuning.boss.prize;
  emit('bossDown', world.stage, bossAt(world, tuning));
}

function rebuildGuard(world: Breakout, strikes: Strike[], context: BreakoutContext): void {
  const taken = [...cellsWithBalls(world, context), ...strikes.map(({ cell }) => cell)];
  cellsOf(wallAt(world.stage, context)?.grid ?? '').forEach((value, cell) => {
    if (world.cells[cell] === 0 && !taken.includes(cell)) world.cells[cell] = value;
  });
  world.left = countBricks(world.cells);
  context.emit('bossPhase', phaseOf(world, context.tuning), bossAt(world, context.tuning));
}

/** A beaten boss takes its guard with it, a column at a time, and then the wall is clear. */
export const collapseBoss: BreakoutStage = (world, { tuning, emit }) => {
  if (world.boss === 0 || world.bossHealth > 0) return;
  const column = (world.tick - world.bossHitAt) / tuning.boss.collapseEvery - 1;
  if (!Number.isInteger(column) || column < 0) return;
  if (column >= COLUMNS) {
    world.cells.fill(0);
    world.left = 0;
    return;
  }
  emit('blast', column, brickAt(world, BOSS_CELL + ((column * 3) % BOSS_SIZE) + COLUMNS * (column % 3), tuning));
  for (let cell = column; cell < world.cells.length; cell += COLUMNS) {
    const value = world.cells[cell];
    if (value === 0 || brickIn(value).kind === 'boss') continue;
    world.cells[cell] = 0;
    emit('break', cell, { ...brickAt(world, cell, tuning), value });
  }
};

/** A fan of sparks, aimed at each player in turn. */
export const throwSparks: BreakoutStage = (world, context) => {
  const { tuning, emit } = context;
  if (world.bossHealth === 0 || untilVolley(world, tuning) > 0) return;
  const { volleyEvery, sparkSpeed, sparkGap, mouthY } = tuning.boss;
  const present = world.players.filter(({ gone }) => !gone);
  if (present.length === 0) return;
  const target = present[divide(world.tick, volleyEvery) % present.length];
  const x = Math.trunc(bossAt(world, tuning).x);
  const phase = phaseOf(world, tuning);
  for (let spark = 0; spark <= phase; spark++) {
    const across = target.x + [0, sparkGap, -sparkGap][spark] * (target.x < x ? 1 : -1) - x;
    const drift = divide(across * SUBPIXELS * sparkSpeed, tuning.paddleFace - mouthY);
    occupy(world.sparks, ({ since }) => since === 0, { x, drift, since: world.tick });
  }
  emit('volley', 0, { x, y: mouthY });
};

/** A spark narrows the paddle that it hits. A prediction leaves other players' paddles to the server. */
export const moveSparks: BreakoutStage = (world, context) => {
  const { tuning, emit } = context;
  world.sparks.forEach((spark, slot) => {
    if (spark.since === 0) return;
    const at = sparkAt(spark, world.tick, tuning);
    if (at.y > tuning.field.height) spark.since = 0;
    world.players.forEach((paddle, player) => {
      if (paddle.gone || isGuessed(context, player)) return;
      if (Math.abs(at.y - paddleY(player, context)) > tuning.paddleHeight / 2) return;
      if (Math.abs(at.x - paddle.x) > halfWidthOf(world, paddle, context)) return;
      spark.since = 0;
      grant(paddle, 'narrow', world.tick + tuning.boss.narrowsFor);
      emit('zap', slot, { ...at, player });
    });
  });
};
