import { FORMATS } from '../formats/index.ts';
import { type Game, rulesNumbers } from './game.ts';
import { allowsSetting, choicesOf, modeRulesOf, modesOf, seatRange } from './modes.ts';
import type { Setup } from './setup.ts';

/** What is wrong with a setup under its own rules, starting with the field's name, or undefined if nothing is. */
export function setupProblem(game: Game, setup: Omit<Setup, 'game' | 'seed'>): string | undefined {
  const { rules, mode, seats, settings, handicaps, duration } = setup;
  const ruleset = game.rules[rules];
  if (!ruleset) return `rules: ${game.id} has ${rulesNumbers(game).join(', ')}`;
  const range = seatRange(ruleset, mode);
  const modes = modesOf(ruleset).map(({ id }) => id);
  if (!range) return `mode: ${game.id} has ${modes.join(', ')}`;
  const { minSeats, maxSeats } = range;
  if (seats < minSeats || seats > maxSeats) {
    return `seats: ${game.id} ${mode} takes ${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`}`;
  }
  const choices = choicesOf(ruleset);
  for (const name of Object.keys({ ...choices, ...settings })) {
    if (!Object.hasOwn(choices, name))
      return `settings.${name}: ${game.id} has only ${Object.keys(choices).join(', ')}`;
    if (!choices[name].includes(settings[name])) return `settings.${name}: must be one of ${choices[name].join(', ')}`;
    if (!allowsSetting(mode, name, settings[name]))
      return `settings.${name}: a ${mode} match cannot be ${settings[name]}`;
  }
  if (handicaps && (handicaps.length !== seats || !modeRulesOf(ruleset, mode)?.handicaps))
    return 'handicaps: there must be one for each seat, in a mode that has them';
  if (duration ? !FORMATS[mode].duration : FORMATS[mode].duration === 'required')
    return 'duration: a heat has one, turns may, and no other mode does';
  return undefined;
}
