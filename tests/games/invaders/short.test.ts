import { expect, it } from 'vitest';
import { NEUTRAL, pack } from '../../../shared/core/input.ts';
import { sum } from '../../../shared/core/maths.ts';
import { seconds } from '../../../shared/core/units.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { Match } from '../../../shared/match/match.ts';
import { modesOf } from '../../../shared/match/modes.ts';
import { withModes } from '../../support/fixture-games.ts';
import { setupFor } from '../../support/matches.ts';
import { shorten } from './short.ts';

const short = withModes(invaders, ({ start }) => ({ start: [...start, shorten] }));

const cases = [1, 2, 3].flatMap((rules) => modesOf(invaders.rules[rules]).map(({ id: mode }) => ({ rules, mode })));

it.each(cases)('ends a short $mode match of rules $rules soon, with points for those who fire', ({ rules, mode }) => {
  for (const fires of [true, false]) {
    const match = new Match(short, setupFor(short, mode, { rules, settings: { length: 'quick' } }));
    while (!match.result) {
      const first = pack({ ...NEUTRAL, fire: fires && match.tick % 20 < 4 });
      match.advance([first, 0]);
    }
    expect(sum(match.worlds.map(({ tick }) => tick)) - match.simulation.start().tick).toBeLessThan(
      seconds(fires ? 12 : 20),
    );
    if (fires) expect(match.scores[0]).toBeGreaterThan(0);
    else if (mode === 'solo') expect(match.result.outcome).toBe('lost');
  }
});
