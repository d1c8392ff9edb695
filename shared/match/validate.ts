import { type Game, modesOf, seatRange } from './game.ts';
import { DIFFICULTIES, LENGTHS, type Setup } from './setup.ts';

export const choicesOf = (game: Game): Record<string, readonly string[]> => ({
  length: LENGTHS,
  difficulty: DIFFICULTIES,
  ...game.settings,
});

/** What is wrong with this way of playing a game, starting with the field's name, or undefined if nothing is. */
export function setupProblem(
  game: Game,
  { mode, seats, settings }: Pick<Setup, 'mode' | 'seats' | 'settings'>,
): string | undefined {
  const range = seatRange(game, mode);
  const modes = modesOf(game).map(({ id }) => id);
  if (!range) return `mode: ${game.id} has ${modes.join(', ')}`;
  const { minSeats, maxSeats } = range;
  if (seats < minSeats || seats > maxSeats) {
    return `seats: ${game.id} ${mode} takes ${minSeats === maxSeats ? minSeats : `${minSeats} to ${maxSeats}`}`;
  }
  const choices = choicesOf(game);
  for (const name of Object.keys({ ...choices, ...settings })) {
    if (!Object.hasOwn(choices, name))
      return `settings.${name}: ${game.id} has only ${Object.keys(choices).join(', ')}`;
    if (!choices[name].includes(settings[name])) return `settings.${name}: must be one of ${choices[name].join(', ')}`;
  }
  if (mode === 'versus' && settings.length === 'endless') return 'settings.length: a versus match cannot be endless';
  return undefined;
}

/** Whether a loaded level set is played in this mode. */
export const takesLevels = (game: Game, mode: Setup['mode']): boolean => game.levels !== undefined && mode !== 'versus';
