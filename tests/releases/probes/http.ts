// What a server offers over HTTP.
import { range } from '../../../shared/core/maths.ts';
import { keyOf, seated } from '../../support/arcade.ts';
import { levelSet } from '../../support/level-set.ts';
import { until } from '../../support/processes.ts';
import { NEWEST, readJson } from '../fixtures.ts';
import { ADMIN_TOKEN, bearer, jsonFields } from './lines.ts';

const ADMIN = bearer(ADMIN_TOKEN);
const PAGES = [
  ...['', 'r/CODE', 'r/CODE/watch', 'r/CODE/tv', 'r/CODE/pad', 'r/PARTY', 'r/PARTY/tv', 'tv', 'scores', 'record'],
  ...['replay', 'replay/ID', 'race/ID', 'results/RESULTS', 'edit', 'edit/SET', 'walls/SET', 'admin', 'licences.md'],
];
const ROOM = {
  ...{ game: 'invaders', mode: 'coop', seats: 3, bots: 1, skill: 2, seed: 7, settings: { length: 'quick' } },
  ...{ daily: false, listed: false, chat: false, locked: true, rotation: 'winner' },
  ...{ rules: 2, autoSeats: false, organiserKey: keyOf('Org') },
};
const PARTY = {
  ...{ key: keyOf('Org'), games: ['snake'], heatSeconds: 10, final: false, bots: 1 },
  ...{ locked: true, chat: true, madeUpNames: true },
};

/** Each is a route, with its body and headers. Words in capitals stand for codes and ids. */
const REQUESTS = [
  ...PAGES.map((page) => [`GET /${page}`]),
  ['GET /healthz'],
  ['GET /api/games'],
  ['POST /api/rooms', ROOM],
  ['POST /api/rooms', { game: 'pong', mode: 'solo' }],
  ['POST /api/quick', { game: 'snake' }],
  ['GET /api/rooms'],
  ['GET /api/rooms/CODE'],
  ['GET /api/rooms/PLAYED'],
  ['GET /api/rooms/BBBBBB'],
  ['PUT /api/rooms/CODE/levels', levelSet()],
  ['PUT /api/rooms/CODE/levels', levelSet(), bearer(keyOf('Bo'))],
  ['PUT /api/rooms/CODE/levels', levelSet(), bearer(keyOf('Ann'))],
  ['GET /api/rooms/CODE/levels'],
  ['POST /api/levels', levelSet()],
  ['POST /api/levels', levelSet().replace('First', 'Another')],
  ['GET /api/levels/SET'],
  ['POST /api/parties', PARTY],
  ['GET /api/parties/PARTY'],
  ['GET /api/codes/PARTY'],
  ['GET /api/results/RESULTS'],
  ['GET /api/results/RESULTS.csv'],
  ['GET /api/scores?TABLE&period=all&limit=5'],
  ['GET /api/scores?game=snake&daily=today'],
  ['GET /api/daily'],
  ['GET /api/replays/ID'],
  ['GET /api/admin/status'],
  ...['status', 'scores', 'results', 'levels', 'scores.csv', 'backup'].map((path) => [
    `GET /api/admin/${path}`,
    undefined,
    ADMIN,
  ]),
  ['POST /api/admin/notice', { text: 'Hello' }, ADMIN],
  ['PATCH /api/scores/ID', { seat: 0, name: 'Annie' }, ADMIN],
  ['PATCH /api/results/RESULTS', { row: 0, name: 'Annie' }, ADMIN],
  ['DELETE /api/scores/ID'],
  ...['scores/ID', 'rooms/CODE', 'parties/PARTY', 'results/RESULTS', 'levels/SET'].map((path) => [
    `DELETE /api/${path}`,
    undefined,
    ADMIN,
  ]),
];

/** These are a score's row or null, by the day on which the test runs. */
const BY_THE_DAY = /challenges\[\]\.(leader|yesterday)\b.*/;

export async function routes(arcade) {
  const { tables, rooms, parties, savedSets } = readJson(NEWEST, 'sqlite');
  const { code } = await seated(arcade, { game: 'breakout' }, ['Ann'], { ready: false });
  const { code: PARTY, state } = parties.find((party) => party.state.stage === 'podium');
  // A stored room is in no list until it has been rebuilt, which asking for it brings forward.
  await Promise.all([
    ...rooms.map((room) => arcade.room(room.code)),
    ...parties.map((party) => arcade.get(`/api/parties/${party.code}`)),
  ]);
  await until(async () => (await arcade.http('GET', `/api/parties/${PARTY}`)).status === 200, 'the party to be back');
  await until(async () => (await arcade.get('/api/rooms')).length > 0, 'a room to be listed');
  const values = {
    ...{ CODE: code, PLAYED: rooms[0].code, ID: tables[0].rows[0].id, TABLE: tables[0].query },
    ...{ PARTY, RESULTS: state.resultsId, SET: savedSets[0].id },
  };
  const lines = [];
  for (const [route, body, headers] of REQUESTS) {
    const [method, path] = route.split(' ');
    const filledIn = path.replace(/[A-Z]{2,}/, (word) => values[word] ?? word);
    const { status, json } = await arcade.http(method, filledIn, body, headers);
    lines.push(`${route} ${status} ${json?.error?.code ?? ''}`.trim());
    if (json) lines.push(...jsonFields(`${route} ${status} body`, json));
  }
  return lines.map((line) => line.replace(BY_THE_DAY, 'challenges[].$1'));
}

function offers(label, { modes, settings, defaults }) {
  return [
    ...modes.flatMap(({ id: mode, minSeats, maxSeats }) =>
      range(maxSeats - minSeats + 1).map((more) => `${label} has ${mode} for ${minSeats + more}`),
    ),
    ...Object.entries(settings).flatMap(([name, choices]) => choices.map((each) => `${label} has ${name}=${each}`)),
    ...Object.entries(defaults).map(([name, value]) => `${label} defaults to ${name}=${value}`),
  ];
}

export async function games(arcade) {
  return (await arcade.get('/api/games')).flatMap((game) => [
    ...offers(`game ${game.id}`, game),
    ...game.rulesets.flatMap((ruleset) => offers(`game ${game.id} on rules ${ruleset.rules}`, ruleset)),
  ]);
}

export async function metrics(arcade) {
  const { text } = await arcade.http('GET', '/metrics');
  return [...text.matchAll(/^# TYPE (twoup_.*)$/gm)].map(([, nameAndType]) => `metric ${nameAndType}`);
}
