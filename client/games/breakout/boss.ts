import { bossAt, PHASES, phaseOf, sparkAt, untilVolley } from '../../../shared/games/breakout/boss.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import type { BreakoutFrame } from './looks.ts';

/** By boss, and then by phase: each turns red at the last. */
const COLOURS: Colour[][] = [
  ['grey', 'orange', 'red'],
  ['violet', 'pink', 'red'],
  ['cyan', 'lime', 'red'],
];
/** Of its art. */
const HALF_WIDTH = 22;
/** In ticks: how long it recoils from a hit, and how long a spark gathers in its mouth. */
const RECOIL = 8;
const WIND_UP = 40;
const BAR = { width: 300, y: 22 };

export function drawBoss(pen: Pen, { world, time, tuning }: BreakoutFrame): void {
  if (world.boss === 0 || world.left === 0) return;
  const { x, y } = bossAt(world, tuning, time);
  const colour = COLOURS[world.boss - 1][phaseOf(world, tuning)];
  const sinceHit = world.tick - world.bossHitAt;
  const isDown = world.bossHealth === 0;
  // It recoils and does not flash, as hits can come many times a second.
  const lift = isDown ? -sinceHit / 3 : Math.max(0, RECOIL - sinceHit);
  const scale = pen.field.width > pen.field.height ? 4 : 3.5;
  const look = { colour, frame: world.boss - 1, scale, alpha: isDown ? Math.max(0, 1 - sinceHit / 110) : 1 };
  pen.sprite('boss', x - (scale * HALF_WIDTH) / 2, y - lift, look);
  pen.sprite('boss', x + (scale * HALF_WIDTH) / 2 - 0.5, y - lift, { ...look, flipX: true });
  if (isDown) return;

  const gathered = 1 - untilVolley(world, tuning) / WIND_UP;
  if (gathered > 0) pen.sprite('spark', x, tuning.boss.mouthY, { scale: 4 * gathered });

  const left = (pen.field.width - BAR.width) / 2;
  pen.rect(left - 2, BAR.y - 2, BAR.width + 4, 14, 'slate');
  pen.rect(left, BAR.y, (BAR.width * world.bossHealth) / tuning.boss.health, 10, 'red');
  for (let phase = 1; phase < PHASES; phase++) pen.rect(left + (BAR.width * phase) / PHASES - 1, BAR.y, 2, 10, 'black');
}

export function drawSparks(pen: Pen, { world, time, tuning }: BreakoutFrame): void {
  for (const spark of world.sparks) {
    if (spark.since === 0) continue;
    const { x, y } = sparkAt(spark, time, tuning);
    pen.sprite('spark', x, y, { frame: time / 10, scale: 4 });
  }
}
