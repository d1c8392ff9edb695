import { expect, it } from 'vitest';
import { demoFeed } from '../../client/feeds/demo.ts';
import { range } from '../../shared/core/maths.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { MODES } from '../../shared/match/setup.ts';
import { stepsOf } from '../../shared/match/world.ts';

it.each(games.flatMap((game) => MODES.map((mode) => [game.id, mode, game])))(
  'shows bots playing %s %s, past the countdown and moving on',
  (_id, mode, game) => {
    const feed = demoFeed(game, mode);
    const { world } = feed.frame(0);
    const first = stepsOf(world);
    expect(world.tick).toBeGreaterThan(0);
    for (const frame of range(10)) feed.frame((frame + 1) * TICK_MS);
    expect(stepsOf(world)).toBeGreaterThan(first);
  },
);
