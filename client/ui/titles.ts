// What games, modes and settings are called.
import t from '#text/modes';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Mode } from '../../shared/match/setup.ts';
import { cardOf } from '../games/index.ts';
import type { Card, CardText } from '../kit/view.ts';

/** A game that this page does not have goes by its id. */
export const gameTitle = (id: string): string => cardOf(id)?.text.title() ?? id;

export const modeTitle = (mode: Mode, daily = false): string => (daily ? t.daily() : t.title[mode]());

/** One sentence on how a mode is played, under the latest rules or these. */
export function aboutMode({ text }: Card, mode: Mode, rules?: number): string {
  const { gameMode } = FORMATS[mode];
  const ownOfMode: Partial<Record<Mode, () => string>> = t.about;
  return (ownOfMode[mode] ?? text.earlierModes?.[rules ?? '']?.[gameMode] ?? text.modes[gameMode])?.() ?? '';
}

/** Only earlier rules are named. */
export const rulesLabels = (rules: number, latest: number): string[] => (rules === latest ? [] : [t.rules({ rules })]);

const settingsOf = (game: string): NonNullable<CardText['settings']> => ({
  ...t.settings,
  ...cardOf(game)?.text.settings,
});

/** A mode with a card of its own may have no use for the game's own settings. */
export const showsSetting = (game: string, mode: string, name: string): boolean =>
  name in t.settings || cardOf(game, mode)?.text.settings !== undefined;

export const settingTitle = (game: string, name: string): string => settingsOf(game)[name]?.label() ?? name;

export const choiceTitle = (game: string, name: string, choice: string): string =>
  settingsOf(game)[name]?.choices[choice]?.() ?? choice;

export const skillTitle = (skill: number): string => t.skills[skill as 0 | 1 | 2]();

/** Such as "Snake · Versus". */
export const joined = (...parts: (string | string[])[]): string => parts.flat().join(' · ');
