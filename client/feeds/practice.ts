import { type Input, pack } from '../../shared/core/input.ts';
import { minutes } from '../../shared/core/units.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { heatSetup } from '../../shared/match/heat-setup.ts';
import { Match } from '../../shared/match/match.ts';
import type { Feed } from './feed.ts';
import { LocalFeed } from './local.ts';

/** It then starts again, before it has become too hard to learn on. */
const LENGTH = minutes(2);

/** A heat's game to try. Nothing of it is scored, so it runs in this browser alone and costs the network nothing. */
export function practiceFeed(game: Game, seat: number, sample: () => Input): Feed {
  const begin = (): LocalFeed => {
    const match = new Match(game, heatSetup(game, latestRules(game), Math.floor(Math.random() * 2 ** 32), LENGTH));
    while (match.world.countdown > 0) match.advance([0]);
    return new LocalFeed(match, (listener) => match.advance([pack(sample())], listener), 0);
  };
  let feed = begin();
  return {
    frame(now) {
      if (feed.match.result) feed = begin();
      return { ...feed.frame(now), seats: [seat] };
    },
  };
}
