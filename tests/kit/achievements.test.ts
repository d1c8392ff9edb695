import { expect, it } from 'vitest';
import { cardOf } from '../../client/games/index.ts';
import { Match } from '../../shared/match/match.ts';
import { beginnerInputs } from '../support/beginner.ts';
import { fourGames } from '../support/fixture-games.ts';
import { playBots, setupFor } from '../support/matches.ts';

const medalsIn = (view, { world, result, setup }) =>
  view.achievements.filter((medal) =>
    medal.isEarned({ world, player: 0, finishedOn: result.outcome === 'won' ? setup.settings.difficulty : undefined }),
  );

it.each(fourGames.map(({ id }) => [id, cardOf(id)]))(
  "leaves most of %s's medals for a beginner to grow into",
  async (_, card) => {
    const view = await card.view();
    const { game } = view;
    const first = new Match(game, setupFor(game));
    const inputs = beginnerInputs(first);
    while (!first.result) first.advance(inputs());
    const expert = (seed) => playBots(game, setupFor(game, 'solo', { seed, settings: { difficulty: 'hard' } }), 2);
    expect(medalsIn(view, first).length).toBeLessThanOrEqual(1);
    // Even an expert loses some games on Hard.
    expect([1, 2, 3].some((seed) => medalsIn(view, expert(seed)).length >= 2)).toBe(true);
  },
);
