import type { JSX } from 'preact';
import { clamp } from '../../../shared/core/maths.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import { allowsSetting } from '../../../shared/match/modes.ts';
import { type GameSummary, PERIODS, type ScoreRow } from '../../../shared/protocol/api.ts';
import { api } from '../../net/site.ts';
import { duration, points } from '../format.ts';
import { useCatalogue, useLoaded, useTitle } from '../hooks.ts';
import { Choice } from '../parts/Choice.tsx';
import { type MatchOptions, MatchOptionsForm, underRules } from '../parts/MatchOptionsForm.tsx';
import { MessagePage } from '../parts/MessagePage.tsx';
import { SiteBar } from '../parts/Tools.tsx';
import { navigate, route } from '../router.ts';

const TABLES = { today: 'Today', week: 'This week', all: 'All time', daily: 'Daily challenge' };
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

function queryFor({ game, rules, mode, seats, settings }: MatchOptions, table: Table): string {
  const when = table === 'daily' ? { daily: 'today' } : { period: table };
  return String(
    new URLSearchParams(
      Object.entries({ game, rules, mode, seats, ...settings, ...when }).map(([name, value]) => [name, String(value)]),
    ),
  );
}

function Rows({ rows, options }: { rows: ScoreRow[]; options: MatchOptions }): JSX.Element {
  const { table, scoring } = FORMATS[options.mode];
  const latest = table === 'latest';
  return (
    <table class="table">
      <caption>{latest ? 'Recent matches' : 'Best scores'}</caption>
      <thead>
        <tr>
          {!latest && <th scope="col">#</th>}
          <th scope="col">{options.seats > 1 ? 'Players' : 'Player'}</th>
          <th scope="col">Score</th>
          <th scope="col">When</th>
          <th scope="col">Replay</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, names, score, scores, winners, ticks, playedAt, replayId }, place) => (
          <tr key={id}>
            {!latest && <td class="place">{place + 1}</td>}
            <td class="names">
              {names.map((name, seat) => (
                <bdi key={seat} data-won={scoring === 'contest' && winners.includes(seat)}>
                  {name}
                </bdi>
              ))}
            </td>
            <td class="score">{latest ? scores.join('-') : points(score)}</td>
            <td>
              <time dateTime={playedAt}>
                {new Date(playedAt).toLocaleDateString(undefined, { day: 'numeric', month: 'short' })}
              </time>
            </td>
            <td>{replayId ? <a href={`replay/${replayId}`}>Watch {duration(ticks)}</a> : 'Not kept'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Tables({ games }: { games: GameSummary[] }): JSX.Element {
  const { query } = route.value;
  const options = optionsIn(query, games);
  const table: Table = query.has('daily')
    ? 'daily'
    : (PERIODS.find((period) => period === query.get('period')) ?? 'all');
  const asked = queryFor(options, table);
  const { value: rows, error } = useLoaded(() => api<ScoreRow[]>(`api/scores?${asked}`), [asked]);
  const show = (change: Partial<MatchOptions>, next = table): void => {
    const leavesDaily = next === 'daily' && table === 'daily' && !change.game;
    const wanted = { ...options, ...change, settings: { ...options.settings, ...change.settings } };
    navigate(`scores?${queryFor(wanted, leavesDaily ? 'all' : next)}`, { replace: true });
  };
  useTitle('Scores');
  return (
    <>
      <SiteBar />
      <main class="scores">
        <h1>Scores</h1>
        <div class="filters">
          <MatchOptionsForm games={games} options={options} onChange={show} folded />
          <Choice
            label="Table"
            value={table}
            options={Object.keys(TABLES) as Table[]}
            name={(each) => TABLES[each]}
            onChange={(next) => show({}, next)}
          />
          <a href="replay">Open a replay file</a>
        </div>
        <div>
          {rows && rows.length > 0 && <Rows rows={rows} options={options} />}
          <p role="status" class="empty">
            {error?.message ??
              (!rows
                ? 'Fetching the scores…'
                : rows.length === 0 && 'Nothing here yet. The top place is there for the taking.')}
          </p>
        </div>
      </main>
    </>
  );
}

export function Scores(): JSX.Element {
  const { value: games, error } = useCatalogue();
  return games ? (
    <Tables games={games} />
  ) : (
    <MessagePage title="Scores" waiting={!error}>
      {error?.message ?? 'Fetching the games…'}
    </MessagePage>
  );
}
