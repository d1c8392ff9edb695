// How hard the game is just now: the balls quicken and the paddles narrow as a match goes on.
import { divide } from '../../core/maths.ts';
import { countPresent } from '../../match/world.ts';
import type { BreakoutParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { levelOf } from './upgrades.ts';
import { type Ball, type Breakout, has, type Paddle } from './world.ts';

/** The tuning for as many as are still playing, so that a team is not punished when someone leaves. */
export const teamOf = (world: Breakout, { teams }: Tuning): Tuning['teams'][number] =>
  teams[Math.max(0, countPresent(world) - 1)];

/**
 * What the walls so far add up to, at `step` each. Past a standard match's walls the steps are smaller. A loaded set,
 * which may have hundreds, takes only small steps and gets no harder than a standard match.
 */
function ramp(step: number, { stage }: Breakout, { config, tuning }: BreakoutParams): number {
  const last = tuning.standardWalls - 1;
  const gently = (walls: number) => divide(step * walls * tuning.gentlePercent, 100);
  if (config.levels) return Math.min(gently(stage), step * last);
  return tuning.climb(step, Math.min(stage, last), last) + gently(Math.max(0, stage - last));
}

/** A ball takes this speed at its next bounce. */
export function ballSpeed(world: Breakout, params: BreakoutParams): number {
  const { tuning } = params;
  const team = teamOf(world, tuning);
  const gained = Math.min(divide(world.tick - world.calmAt, tuning.quickenEvery), tuning.mostQuickening);
  let speed = divide((team.speed + ramp(team.quickening, world, params) + gained) * tuning.speedPercent, 100);
  for (const power of ['slow', 'fast'] as const) {
    if (world.players.some((paddle) => has(paddle, power, world.tick))) {
      speed = divide(speed * tuning.percent[power], 100);
    }
  }
  return Math.min(speed, tuning.topSpeed);
}

/** The speed of a ball that is setting off. It is slower toward a player with a handicap, and for an upgrade. */
export function speedOf(world: Breakout, { down, owner }: Ball, params: BreakoutParams): number {
  const { config, tuning } = params;
  const handicap = tuning.twoEnded ? config.handicaps[down ? 0 : 1] : 0;
  const slowing = levelOf(world.players[owner], 'slow', tuning) * tuning.perLevel.slowPercent;
  return divide(ballSpeed(world, params) * (100 - handicap * tuning.handicapSlowing - slowing), 100);
}

export function halfWidthOf(world: Breakout, paddle: Paddle, params: BreakoutParams): number {
  const { config, tuning } = params;
  const team = teamOf(world, tuning);
  const lost = divide(world.tick, tuning.narrowEvery) + ramp(team.narrowing, world, params);
  const help = config.handicaps[world.players.indexOf(paddle)] * tuning.handicapHalfWidth;
  const gained = levelOf(paddle, 'wide', tuning) * tuning.perLevel.halfWidth;
  const usual = Math.max(team.halfWidth + tuning.extraHalfWidth - lost, tuning.leastHalfWidth) + help + gained;
  if (has(paddle, 'wide', world.tick)) return divide(usual * tuning.percent.wide, 100);
  return has(paddle, 'narrow', world.tick) ? divide(usual * tuning.percent.narrow, 100) : usual;
}
