import type fields from '#text/reasons-fields';
import { FORMATS } from '../formats/index.ts';
import type { Cause } from '../protocol/reasons.ts';
import { type Game, rulesNumbers } from './game.ts';
import { allowsSetting, choicesOf, modeRulesOf, modesOf, seatRange } from './modes.ts';
import type { Setup } from './setup.ts';

/** What is wrong with a setup under its own rules, if anything. A setting's field is its name after `prefix`. */
export function setupProblem(
  game: Game,
  setup: Omit<Setup, 'game' | 'seed'>,
  prefix = 'settings.',
): Cause<typeof fields> | undefined {
  const { rules, mode, seats, settings, handicaps, teams, duration, twist } = setup;
  const ruleset = game.rules[rules];
  if (!ruleset) return ['unknownRules', { game: game.id, choices: rulesNumbers(game).map(String) }];
  const range = seatRange(ruleset, mode);
  const modes = modesOf(ruleset).map(({ id }) => id);
  if (!range) return ['unknownMode', { game: game.id, choices: modes }];
  const { minSeats: least, maxSeats: most } = range;
  if (seats < least || seats > most) return ['wrongSeats', { game: game.id, mode, least, most, fixed: least === most }];
  const choices = choicesOf(ruleset);
  for (const name of Object.keys({ ...choices, ...settings })) {
    const [field, choice] = [prefix + name, settings[name]];
    if (!Object.hasOwn(choices, name))
      return ['unknownSetting', { field, game: game.id, choices: Object.keys(choices) }];
    if (!choices[name].includes(choice)) return ['notAChoice', { field, choices: choices[name] }];
    if (!allowsSetting(mode, name, choice)) return ['settingUnfitForMode', { field, mode, choice }];
  }
  if (handicaps && (handicaps.length !== seats || !modeRulesOf(ruleset, mode)?.handicaps)) return ['wrongHandicaps'];
  if (teams && (teams.length !== seats || !FORMATS[mode].crowd)) return ['wrongTeams'];
  if (duration ? !FORMATS[mode].duration : FORMATS[mode].duration === 'required') return ['wrongDuration'];
  const { twists = {}, deliveries } = modeRulesOf(ruleset, mode) ?? {};
  if (twist !== undefined && !Object.hasOwn(twists, twist)) return ['unknownTwist'];
  if (setup.deliveries && !deliveries) return ['wrongDeliveries'];
  return undefined;
}
