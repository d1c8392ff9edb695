// Which score table an address means, and the address of each.
import { clamp } from '../../shared/core/maths.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { allowsSetting } from '../../shared/match/modes.ts';
import { type GameSummary, PERIODS } from '../../shared/protocol/api.ts';
import { isDay } from '../../shared/protocol/daily.ts';
import { type MatchOptions, summaryOf, underRules } from './match-options.ts';

export const SPANS = [...PERIODS, 'daily'] as const;

/** A kind of match, and which of them are listed: those of a period, or of one day's challenge, or on a saved set. */
export interface ScoreTable extends MatchOptions {
  span: (typeof SPANS)[number];
  /** A date, or "today". */
  day: string;
  levels: string | null;
}

/** The latest matches are listed whatever their seats and settings. */
export const listsLatest = ({ mode }: MatchOptions): boolean => FORMATS[mode].table === 'latest';

export const hasBadDay = ({ span, day }: ScoreTable): boolean => span === 'daily' && day !== 'today' && !isDay(day);

/** The table that a query asks for, or the nearest that exists. */
export function tableIn(query: URLSearchParams, games: GameSummary[]): ScoreTable {
  const game = underRules(games.find(({ id }) => id === query.get('game')) ?? games[0], Number(query.get('rules')));
  const table = { game: game.id, rules: game.rules, day: query.get('daily') || 'today', levels: query.get('levels') };
  if (query.has('daily')) return { ...table, span: 'daily', mode: 'solo', seats: 1, settings: game.defaults };
  const { id: mode, minSeats, maxSeats } = game.modes.find(({ id }) => id === query.get('mode')) ?? game.modes[0];
  const settings = Object.entries(game.settings).map(([name, choices]) => {
    const value = choices.find((choice) => choice === query.get(name) && allowsSetting(mode, name, choice));
    return [name, value ?? game.defaults[name]];
  });
  const seats = clamp(Math.round(Number(query.get('seats'))) || 0, minSeats, maxSeats);
  const span = PERIODS.find((period) => period === query.get('period')) ?? 'all';
  return { ...table, span, mode, seats, settings: Object.fromEntries(settings) };
}

/** For both `/scores` and `GET /api/scores`. */
export function queryOf(table: ScoreTable): string {
  const { game, rules, mode, seats, settings, span, day, levels } = table;
  const kind = listsLatest(table) ? {} : { seats, ...settings };
  const scope = span === 'daily' ? { daily: day } : { period: span, ...(levels && { levels }) };
  const fields = Object.entries({ game, rules, mode, ...kind, ...scope });
  return String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
}

export function changedTable(table: ScoreTable, change: Partial<MatchOptions>, games: GameSummary[]): ScoreTable {
  // The daily challenge has one mode and no settings to choose.
  const leavesDaily = table.span === 'daily' && !change.game && !change.rules;
  // Each game numbers its rules by itself, so another game opens on its latest.
  const { rules } = games.find(({ id }) => id === change.game) ?? table;
  return {
    ...table,
    rules,
    ...change,
    settings: { ...table.settings, ...change.settings },
    span: leavesDaily ? 'all' : table.span,
    levels: change.game ? null : table.levels,
  };
}

/** The nearest table under each earlier rules number, the newest first. */
export const earlierTables = (table: ScoreTable, games: GameSummary[]): ScoreTable[] =>
  summaryOf(games, table)
    .rulesets.filter(({ rules }) => rules < table.rules)
    .map(({ rules }) => tableIn(new URLSearchParams(queryOf({ ...table, rules })), games))
    .reverse();

/** A game, less the modes that have no table. */
export function withScoreTables(game: GameSummary): GameSummary {
  const tabled = ({ modes }: Pick<GameSummary, 'modes'>) => modes.filter(({ id }) => FORMATS[id].table !== 'none');
  return { ...game, modes: tabled(game), rulesets: game.rulesets.map((each) => ({ ...each, modes: tabled(each) })) };
}
