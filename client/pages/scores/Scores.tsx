import type { JSX } from 'preact';
import { clamp } from '../../../shared/core/maths.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { allowsSetting } from '../../../shared/match/modes.ts';
import { type GameSummary, PERIODS, type ScoreRow } from '../../../shared/protocol/api.ts';
import { addDays, dayOf, isDay } from '../../../shared/protocol/daily.ts';
import { GamePicker, PlayersChoice, RulesChoice, SettingChoices } from '../../features/game-picker/GamePicker.tsx';
import { ScoreTable } from '../../features/scores/ScoreTable.tsx';
import { type MatchOptions, underRules } from '../../model/match-options.ts';
import { navigate, route } from '../../net/router.ts';
import { api, lacksPassword } from '../../net/site.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { IconButton } from '../../ui/Button.tsx';
import { Choice } from '../../ui/Choice.tsx';
import { shortDate } from '../../ui/format.ts';
import { useCatalogue, useLoaded, useTitle } from '../../ui/hooks.ts';
import { MessagePage, NotLoaded } from '../../ui/MessagePage.tsx';
import { More } from '../../ui/More.tsx';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';

const TABLES = { today: 'Today', week: 'This week', all: 'All time', daily: 'Daily' };
type Table = keyof typeof TABLES;

/** The table that an address asks for, or the nearest that exists. */
function optionsIn(query: URLSearchParams, games: GameSummary[]): MatchOptions {
  const game = underRules(games.find(({ id }) => id === query.get('game')) ?? games[0], Number(query.get('rules')));
  const { rules } = game;
  if (query.has('daily')) return { game: game.id, rules, mode: 'solo', seats: 1, settings: game.defaults };
  const { id: mode, minSeats, maxSeats } = game.modes.find(({ id }) => id === query.get('mode')) ?? game.modes[0];
  const settings = Object.entries(game.settings).map(([name, choices]) => {
    const value = choices.find((choice) => choice === query.get(name) && allowsSetting(mode, name, choice));
    return [name, value ?? game.defaults[name]];
  });
  const seats = clamp(Math.round(Number(query.get('seats'))) || 0, minSeats, maxSeats);
  return { game: game.id, rules, mode, seats, settings: Object.fromEntries(settings) };
}

/** Which matches of a kind are listed: those of a period, or of one day's challenge, or on a saved set. */
interface Scope {
  table: Table;
  /** A date, or "today". */
  day: string;
  levels: string | null;
}

function queryFor({ game, rules, mode, seats, settings }: MatchOptions, { table, day, levels }: Scope): string {
  // The latest matches are listed whatever their settings.
  const kind = FORMATS[mode].table === 'latest' ? {} : { seats, ...settings };
  const scope = table === 'daily' ? { daily: day } : { period: table, ...(levels && { levels }) };
  const fields = Object.entries({ game, rules, mode, ...kind, ...scope });
  return String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
}

function titleOf({ mode }: MatchOptions, { table, day }: Scope): string {
  if (table === 'daily') return `Daily challenge, ${isDay(day) ? shortDate(day, 'UTC') : 'today'}`;
  return FORMATS[mode].table === 'latest' ? 'Recent matches' : 'Best scores';
}

function DayPicker({ day, onChange }: { day: string; onChange(day: string): void }): JSX.Element {
  const today = dayOf(new Date());
  const shown = isDay(day) ? day : today;
  return (
    <div class="day-picker">
      <IconButton icon="back" label="The day before" onClick={() => onChange(addDays(shown, -1))} />
      <input
        type="date"
        aria-label="Day, in UTC"
        value={shown}
        max={today}
        onChange={({ currentTarget: { value } }) => isDay(value) && onChange(value)}
      />
      {shown < today && <IconButton icon="forward" label="The day after" onClick={() => onChange(addDays(shown, 1))} />}
    </div>
  );
}

/** New rules start with empty tables, which would otherwise look as if an upgrade had lost the scores. */
function EarlierTable({
  options,
  scope,
  games,
}: {
  options: MatchOptions;
  scope: Scope;
  games: GameSummary[];
}): JSX.Element | null {
  const { rulesets = [] } = games.find(({ id }) => id === options.game) ?? {};
  const earlier = rulesets
    .filter(({ rules }) => rules < options.rules)
    .map(({ rules }) => optionsIn(new URLSearchParams(queryFor({ ...options, rules }, scope)), games))
    .map((nearest) => ({ rules: nearest.rules, query: queryFor(nearest, scope) }));
  const { value: tables } = useLoaded(
    () => Promise.all(earlier.map(({ query }) => api<ScoreRow[]>(`api/scores?${query}&limit=1`))),
    [JSON.stringify(earlier)],
  );
  const table = earlier.findLast((_, index) => tables?.[index]?.length);
  if (!table) return null;
  return (
    <p>
      The game has changed, and <a href={`scores?${table.query}`}>scores under rules {table.rules}</a> have a table of
      their own.
    </p>
  );
}

function Tables({ games }: { games: GameSummary[] }): JSX.Element {
  const { query } = route.value;
  const options = optionsIn(query, games);
  const scope: Scope = {
    table: query.has('daily') ? 'daily' : (PERIODS.find((period) => period === query.get('period')) ?? 'all'),
    day: query.get('daily') || 'today',
    levels: query.get('levels'),
  };
  const go = (wanted: MatchOptions, change: Partial<Scope>): void =>
    navigate(`scores?${queryFor(wanted, { ...scope, ...change })}`, { replace: true });
  function changeOptions(change: Partial<MatchOptions>): void {
    const leavesDaily = scope.table === 'daily' && !change.game && !change.rules;
    // Each game numbers its rules by itself, so another game opens on its latest.
    const { rules } = games.find(({ id }) => id === change.game) ?? options;
    const wanted = { ...options, rules, ...change, settings: { ...options.settings, ...change.settings } };
    go(wanted, { table: leavesDaily ? 'all' : scope.table, levels: change.game ? null : scope.levels });
  }
  const isBadDay = scope.table === 'daily' && scope.day !== 'today' && !isDay(scope.day);
  useTitle('Scores');
  return (
    <>
      <SiteBar />
      <main class="page scores">
        <h1>Scores</h1>
        <div class="filters">
          {scope.levels && (
            <p>
              These are the scores on <a href={`walls/${encodeURIComponent(scope.levels)}`}>a saved set of walls</a>.
            </p>
          )}
          <GamePicker games={games} options={options} onChange={changeOptions} />
          {FORMATS[options.mode].table !== 'latest' && (
            <PlayersChoice games={games} options={options} onChange={changeOptions} />
          )}
          <More>
            {FORMATS[options.mode].table !== 'latest' && (
              <SettingChoices games={games} options={options} onChange={changeOptions} />
            )}
            <RulesChoice games={games} options={options} onChange={changeOptions} />
          </More>
          <Choice
            label="Table"
            value={scope.table}
            options={Object.keys(TABLES) as Table[]}
            name={(each) => TABLES[each]}
            onChange={(table) => go(options, { table })}
          />
          {scope.table === 'daily' && <DayPicker day={scope.day} onChange={(day) => go(options, { day })} />}
        </div>
        {isBadDay ? (
          <div class="stack">
            <h2>No such day</h2>
            <p>
              The date in this link does not exist. Choose another, or see{' '}
              <a href={`scores?${queryFor(options, { ...scope, day: 'today' })}`}>today’s challenge</a>.
            </p>
          </div>
        ) : (
          <div class="stack">
            <ScoreTable query={queryFor(options, scope)} mode={options.mode} title={titleOf(options, scope)} />
            <EarlierTable options={options} scope={scope} games={games} />
          </div>
        )}
        <a href="replay">Open a replay file</a>
      </main>
    </>
  );
}

export function Scores(): JSX.Element {
  const { value: games, error } = useCatalogue();
  // A saved set's table belongs to its link.
  if (lacksPassword() && !route.value.query.get('levels'))
    return (
      <MessagePage title="Scores" actions={<PasswordButton primary />}>
        This arcade shows its scores only to those who have its password.
      </MessagePage>
    );
  return games ? <Tables games={games} /> : <NotLoaded missing="No such page" error={error} />;
}
