import { seconds } from '../../shared/core/units.ts';
import { defaultSettings, type Game, latestRules, seatRange } from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import type { Mode, Settings } from '../../shared/match/setup.ts';
import type { Feed } from './feed.ts';
import { LocalFeed } from './local.ts';

/** A demo opens on the action, not on the countdown. */
const HEAD_START = seconds(6);

/** Bots playing match after match in this browser. */
export function demoFeed(game: Game, wanted: Mode, settings: Settings = defaultSettings(game)): Feed {
  const mode = wanted === 'turns' || !game.modes[wanted] ? 'solo' : wanted;
  const begin = (): LocalFeed => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const seats = seatRange(game, mode)?.minSeats ?? 1;
    const match = new Match(game, { game: game.id, rules: latestRules(game), mode, seats, settings, seed });
    const collector = new InputCollector(match);
    const inputs = (): number[] => collector.inputs(() => 2);
    while (match.tick < HEAD_START && !match.result) match.advance(inputs());
    return new LocalFeed(match, (listener) => match.advance(inputs(), listener));
  };
  let feed = begin();
  return {
    frame(now) {
      if (feed.match.result) feed = begin();
      return feed.frame(now);
    },
  };
}
