// The balance benchmark's row on the pace of Invaders.
import { sum } from '../../shared/core/maths.ts';
import { countAliens } from '../../shared/games/invaders/formation.ts';
import { isFlying } from '../../shared/games/invaders/missiles.ts';
import { waveOf } from '../../shared/games/invaders/pressure.ts';
import { Kind } from '../../shared/games/invaders/world.ts';
import { isChoosing } from '../../shared/match/upgrades.ts';
import { row, under } from './report.ts';

/** Counts the ticks of waves that are only a formation, and those with three aliens or fewer. Divers are aliens too. */
export function playForPace(match, inputs) {
  const { world, simulation } = match;
  const ticks = { all: 0, last: 0 };
  while (!match.result) {
    const before = world.tick;
    match.advance(inputs());
    const { bonus, mother } = waveOf(world.stage, simulation.tuning);
    if (world.tick === before || isChoosing(world) || bonus || mother) continue;
    const divers = world.bombs.filter((bomb) => bomb.kind === Kind.diver && isFlying(bomb));
    ticks.all++;
    ticks.last += Number(countAliens(world.formation) + divers.length <= 3);
  }
  return ticks;
}

export function* paceQuestions({ id }, seeds) {
  if (id !== 'invaders') return;
  for (const [name, mode, seats, skill] of [
    ['solo', 'solo', 1, 1],
    ['solo, beginner', 'solo', 1, 'beginner'],
    ['co-op', 'coop', 2, 1],
  ]) {
    yield [
      `${id} pace`,
      [{ id, mode, seats, skill, seeds: Math.ceil(seeds / 8), pace: true }],
      (matches) => {
        const share = sum(matches.map(({ last }) => last)) / sum(matches.map(({ all }) => all));
        return [row(`${id} ${name}: share of a wave spent on its last three aliens, %`, 100 * share, under(15))];
      },
    ];
  }
}
