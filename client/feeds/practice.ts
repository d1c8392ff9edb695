// Play that is not scored runs in this browser alone, and costs the network nothing.
import { type Input, pack } from '../../shared/core/input.ts';
import { minutes } from '../../shared/core/units.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { heatSetup } from '../../shared/match/heat-setup.ts';
import { Match } from '../../shared/match/match.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import type { Level, Setup } from '../../shared/match/setup.ts';
import type { Feed } from './feed.ts';
import { LocalFeed, randomSeed, repeating } from './local.ts';

/** A heat's practice then starts again, before it has become too hard to learn on. */
const LENGTH = minutes(2);

function playedHere(game: Game, setup: Setup, sample: () => Input): LocalFeed {
  const match = new Match(game, setup);
  while (match.world.countdown > 0) match.advance([0]);
  return new LocalFeed(match, (listener) => match.advance([pack(sample())], listener), 0);
}

/** A heat's game to try, over and over. */
export function practiceFeed(game: Game, seat: number, sample: () => Input, twist?: string): Feed {
  const setup = (): Setup => heatSetup(game, latestRules(game), randomSeed(), LENGTH, { twist });
  const feed = repeating(() => playedHere(game, setup(), sample));
  return { frame: (now) => ({ ...feed.frame(now), seats: [seat] }) };
}

/** One level from the editor. */
export function levelTrialFeed(game: Game, level: Level, sample: () => Input): LocalFeed {
  const rules = latestRules(game);
  const [settings, levels] = [defaultSettings(game.rules[rules]), { count: 1, list: [level] }];
  const setup: Setup = { game: game.id, rules, mode: 'solo', seats: 1, settings, seed: randomSeed(), levels };
  return playedHere(game, setup, sample);
}
