// How hard the game is just now: the balls quicken and the paddles narrow as a match goes on.
import { divide } from '../../core/maths.ts';
import type { Rules } from '../../match/game.ts';
import type { Tuning } from './tuning.ts';
import { type Breakout, has, type Paddle } from './world.ts';

/** The tuning for as many as are still playing, so that a team is not punished when someone leaves. */
export function teamOf({ players }: Breakout, tuning: Tuning): Tuning['teams'][number] {
  const present = players.reduce((count, { gone }) => (gone ? count : count + 1), 0);
  return tuning.teams[Math.max(0, present - 1)];
}

/** A loaded set may have hundreds of walls, so it gets no harder than a standard match does. */
const wallsBehind = ({ stage }: Breakout, { play, tuning }: Rules<Tuning>): number =>
  play.levels ? Math.min(stage, tuning.standardWalls - 1) : stage;

/** A ball takes this speed at its next bounce. */
export function ballSpeed(world: Breakout, rules: Rules<Tuning>): number {
  const { tuning } = rules;
  const team = teamOf(world, tuning);
  const gained = Math.min(divide(world.tick - world.calmAt, tuning.quickenEvery), tuning.mostQuickening);
  let speed = divide((team.speed + team.quickening * wallsBehind(world, rules) + gained) * tuning.speedPercent, 100);
  for (const power of ['slow', 'fast'] as const) {
    if (world.players.some((paddle) => has(paddle, power, world.tick))) {
      speed = divide(speed * tuning.percent[power], 100);
    }
  }
  return Math.min(speed, tuning.topSpeed);
}

export function halfWidthOf(world: Breakout, paddle: Paddle, rules: Rules<Tuning>): number {
  const { play, tuning } = rules;
  const team = teamOf(world, tuning);
  const lost =
    play.mode === 'versus' ? divide(world.tick, tuning.narrowEvery) : team.narrowing * wallsBehind(world, rules);
  const usual = Math.max(team.halfWidth + tuning.extraHalfWidth - lost, tuning.leastHalfWidth);
  if (has(paddle, 'wide', world.tick)) return divide(usual * tuning.percent.wide, 100);
  return has(paddle, 'narrow', world.tick) ? divide(usual * tuning.percent.narrow, 100) : usual;
}
