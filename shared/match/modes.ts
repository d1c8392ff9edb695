// What a ruleset and a format allow between them.
import { FORMATS } from '../formats/index.ts';
import type { Game } from './game.ts';
import { defaultSettings, type Ruleset } from './ruleset.ts';
import { type Mode, ROOM_MODES, type RoomMode, type SeatRange, type Settings, type Setup } from './setup.ts';

/** The game's half of a mode, or undefined if these rules do not have it. */
export const modeRulesOf = (ruleset: Ruleset, mode: Mode): Ruleset['modes']['solo'] =>
  ruleset.modes[FORMATS[mode].gameMode];

export function seatRange(ruleset: Ruleset, mode: Mode): SeatRange | undefined {
  const own = modeRulesOf(ruleset, mode)?.seats;
  return own && (FORMATS[mode].seats ?? own);
}

export interface ModeSummary extends SeatRange {
  id: RoomMode;
  pars?: readonly number[];
}

/** The modes that a room can play under these rules. */
export function modesOf(ruleset: Ruleset): ModeSummary[] {
  return ROOM_MODES.flatMap((id) => {
    const range = seatRange(ruleset, id);
    return range ? [{ id, ...range, pars: modeRulesOf(ruleset, id)?.pars }] : [];
  });
}

export const choicesOf = ({ settings }: Ruleset): Record<string, readonly string[]> =>
  Object.fromEntries(Object.entries(settings).map(([name, { choices }]) => [name, choices]));

/** Whether a format plays with this value of a setting. */
export const allowsSetting = (mode: Mode, name: string, value: string): boolean =>
  name !== 'length' || FORMATS[mode].lengths.some((length) => length === value);

/** The defaults, with the nearest length that the mode has. */
export function defaultSettingsFor(ruleset: Ruleset, mode: Mode): Settings {
  const settings = defaultSettings(ruleset);
  return allowsSetting(mode, 'length', settings.length) ? settings : { ...settings, length: FORMATS[mode].lengths[0] };
}

/** Whether a loaded level set is played in this mode. */
export const takesLevels = (game: Game, mode: Setup['mode']): boolean =>
  game.levels !== undefined && FORMATS[mode].takesLevels;
