import { phaseOf } from '../../../shared/games/breakout/boss.ts';
import { BONUSES, brickIn } from '../../../shared/games/breakout/bricks.ts';
import { MOTIONS } from '../../../shared/games/breakout/motion.ts';
import { wallAt } from '../../../shared/games/breakout/progress.ts';
import type { BreakoutParams } from '../../../shared/games/breakout/stage.ts';
import { type Breakout, has, POWERS } from '../../../shared/games/breakout/world.ts';

/** The wall, its kinds of brick and of motion, the capsules that are falling or in use, and the boss's attack. */
export function featuresOn(world: Breakout, params: BreakoutParams): string[] {
  const gifts = world.capsules.filter(({ bonus }) => bonus > 0).map(({ bonus }) => BONUSES[bonus].gift);
  return [
    `wall ${wallAt(world.stage, params)?.name}`,
    ...world.cells.filter(Boolean).map((cell) => `${brickIn(cell).kind} brick`),
    ...world.motions.filter(Boolean).map((motion) => MOTIONS[motion].name),
    ...gifts.filter((gift) => gift !== 'points'),
    ...POWERS.filter((power) => world.players.some((paddle) => has(paddle, power, world.tick))),
    ...(world.sparks.some(({ since }) => since > 0) ? [`volley of ${phaseOf(world, params.tuning) + 1}`] : []),
  ];
}
