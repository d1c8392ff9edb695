import { seconds } from '../../shared/core/units.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { seatRange } from '../../shared/match/modes.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import type { Mode, Setup } from '../../shared/match/setup.ts';
import type { Feed } from './feed.ts';
import { LocalFeed, randomSeed, repeating } from './local.ts';

/** A demo opens on the action, not on the countdown. */
const HEAD_START = seconds(6);
/** How long a demo lasts in a mode that has no end of its own. */
const DURATION = seconds(60);
const CROWD = 16;

/** Bots playing match after match in this browser. */
export function demoFeed(
  game: Game,
  wanted: Mode,
  chosen?: Partial<Pick<Setup, 'rules' | 'settings' | 'twist'>>,
): Feed {
  const rules = chosen?.rules ?? latestRules(game);
  const ruleset = game.rules[rules];
  const mode = seatRange(ruleset, wanted) ? FORMATS[wanted].gameMode : 'solo';
  const settings = chosen?.settings ?? defaultSettings(ruleset);
  const duration = FORMATS[mode].duration === 'required' ? DURATION : undefined;
  const seats = FORMATS[mode].crowd ? CROWD : (seatRange(ruleset, mode)?.minSeats ?? 1);
  const setup = { game: game.id, rules, mode, seats, settings, duration, twist: chosen?.twist };
  return repeating(() => {
    const match = new Match(game, { ...setup, seed: randomSeed() });
    const collector = new InputCollector(match);
    const inputs = (): number[] => collector.inputs(() => 2);
    while (match.tick < HEAD_START && !match.result) match.advance(inputs());
    return new LocalFeed(match, (listener) => match.advance(inputs(), listener));
  });
}
