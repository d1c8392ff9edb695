// Uses a server as a program written against release 1 would, and lists what it finds, one fact a line.
import { range } from '../../shared/core/maths.ts';
import { keyOf, seated } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { until } from '../support/processes.ts';
import { readFixture } from './fixtures.ts';

export const ADMIN_TOKEN = 'secret';

const GAMES = ['invaders', 'breakout', 'snake', 'shooter'];
const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The path and type of every value in some JSON. */
function jsonFields(path, value) {
  if (Array.isArray(value)) return [`${path}: array`, ...value.flatMap((item) => jsonFields(`${path}[]`, item))];
  if (value === null || typeof value !== 'object') return [`${path}: ${value === null ? 'null' : typeof value}`];
  return Object.entries(value).flatMap(([name, item]) => jsonFields(`${path}.${name}`, item));
}

/** The path, type and index of every field in a schema class that the SDK built from the handshake. */
function schemaFields(path, schemaClass) {
  const metadata = schemaClass[Symbol.metadata];
  const lines = [];
  for (let index = 0; metadata[index]; index++) {
    const { name, type } = metadata[index];
    const [collection, held] = typeof type === 'object' ? Object.entries(type)[0] : ['', type];
    const isValue = typeof held === 'string';
    lines.push(`${path}.${name}: ${collection && `${collection} of `}${isValue ? held : 'schema'}, field ${index}`);
    if (!isValue) lines.push(...schemaFields(`${path}.${name}${collection && '[]'}`, held));
  }
  return lines;
}

async function routes(arcade) {
  const { tables, rooms } = JSON.parse(readFixture('sqlite.json'));
  const [{ id }] = tables[0].rows;
  const { code } = await seated(arcade, { game: 'breakout' }, ['Ann'], { ready: false });
  const values = { CODE: code, PLAYED: rooms[0].code, ID: id, TABLE: `${tables[0].query}&rules=1` };
  const everyField = {
    ...{ game: 'invaders', mode: 'coop', seats: 3, bots: 1, skill: 2, seed: 7, settings: { length: 'quick' } },
    ...{ daily: false, listed: false, chat: false, locked: true, rotation: 'winner' },
  };
  const pages = ['', 'r/CODE', 'r/CODE/watch', 'r/CODE/tv', 'tv', 'scores', 'replay', 'replay/ID', 'licences.md'];
  const lines = [];
  for (const [route, body, headers] of [
    ...pages.map((page) => [`GET /${page}`]),
    ['GET /healthz'],
    ['GET /api/games'],
    ['POST /api/rooms', everyField],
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
    ['GET /api/scores?TABLE&period=all&limit=5'],
    ['GET /api/scores?game=snake&daily=today'],
    ['GET /api/replays/ID'],
    ['DELETE /api/scores/ID'],
    ['DELETE /api/scores/ID', undefined, bearer(ADMIN_TOKEN)],
    ['DELETE /api/rooms/CODE', undefined, bearer(ADMIN_TOKEN)],
  ]) {
    const [method, path] = route.replace(/CODE|PLAYED|ID|TABLE/, (name) => values[name]).split(' ');
    const { status, json } = await arcade.http(method, path, body, headers);
    lines.push(`${route} ${status} ${json?.error?.code ?? ''}`.trim());
    if (json) lines.push(...jsonFields(`${route} ${status} body`, json));
  }
  return lines;
}

async function games(arcade) {
  return (await arcade.get('/api/games')).flatMap(({ id, modes, settings, defaults }) => [
    ...modes.flatMap(({ id: mode, minSeats, maxSeats }) =>
      range(maxSeats - minSeats + 1).map((more) => `game ${id} has ${mode} for ${minSeats + more}`),
    ),
    ...Object.entries(settings).flatMap(([name, choices]) => choices.map((each) => `game ${id} has ${name}=${each}`)),
    ...Object.entries(defaults).map(([name, value]) => `game ${id} defaults to ${name}=${value}`),
  ]);
}

async function state(arcade) {
  const lines = [];
  for (const game of GAMES) {
    const room = await arcade.join(await arcade.create({ game, mode: 'solo' }));
    lines.push(
      ...schemaFields('input', room.input().data.constructor),
      ...schemaFields('state', room.state.constructor),
      ...schemaFields(`${game} world`, room.state.world.constructor),
    );
  }
  return lines;
}

async function messages(arcade) {
  const { code, people } = await seated(arcade, { game: 'breakout', seats: 3 }, ['Ann', 'Bo'], { ready: false });
  const [host, guest] = people;
  const watcher = await arcade.join(code, { watch: true, formerKeys: [keyOf('Nobody')] });
  await arcade.http('PUT', `/api/rooms/${code}/levels`, levelSet(), bearer(keyOf('Ann')));
  const lines = [];
  async function request(sender, type, payload?) {
    const who = `message ${type} from the ${sender === host ? 'host' : 'guest'}`;
    await sender.request(type, payload).then(
      (answer) => lines.push(`${who} is accepted`, ...(answer ? jsonFields(`${who}, answer`, answer) : [])),
      ({ reason }) => lines.push(`${who} is refused as ${reason?.code}`, ...jsonFields(`${who}, reason`, reason)),
    );
  }
  for (const type of ['ready', 'unready', 'stand', 'sit', 'away', 'back', 'name', 'start']) await request(guest, type);
  await request(guest, 'name', 'Bob');
  await request(guest, 'chat', 'Hello');
  await request(guest, 'react', '🔥');
  guest.send('configure', { locked: true });
  await until(() => guest.heard.some(({ type }) => type === 'refused'), 'a refusal');
  await until(() => host.heard.some(({ type }) => type === 'react'), 'a reaction');
  for (const { type, ...payload } of [...host.heard, ...guest.heard])
    lines.push(...jsonFields(`broadcast ${type}`, payload));

  await request(host, 'configure', { rotation: 'stay', seed: null });
  await request(host, 'bot', { seat: 2, skill: 0 });
  await request(host, 'levels', { first: 1 });
  await request(host, 'remove', { sessionId: watcher.sessionId });
  await request(guest, 'ready');
  await request(host, 'start');
  await until(() => host.state.phase === 'playing' && host.state.world.hold === 0, 'play');
  for (const type of ['skip', 'pause', 'resume']) await request(host, type);
  return lines;
}

async function metrics(arcade) {
  const { text } = await arcade.http('GET', '/metrics');
  return [...text.matchAll(/^# TYPE (twoup_.*)$/gm)].map(([, nameAndType]) => `metric ${nameAndType}`);
}

async function closeCodes(arcade) {
  const causes = {
    'the key joins again': (code) => arcade.join(code, { key: keyOf('Bo') }),
    'the host removes': (_code, [host, { sessionId }]) => host.send('remove', { sessionId }),
    'the room closes': (code) => arcade.http('DELETE', `/api/rooms/${code}`, undefined, bearer(ADMIN_TOKEN)),
    'the client floods': (_code, [, guest]) => range(5000).map(() => guest.input().send()),
    'the server stops': () => arcade.process.stop('SIGTERM'),
  };
  const lines = [];
  for (const [name, cause] of Object.entries(causes)) {
    const { code, people } = await seated(arcade, { game: 'snake' }, ['Ann', 'Bo'], { ready: false });
    await cause(code, people);
    lines.push(`close code when ${name}: ${await until(() => people[1].closedWith, `a close when ${name}`)}`);
  }
  return lines;
}

/** Each takes a server that has the SQLite fixture and `ADMIN_TOKEN`. `closeCodes` stops it. */
export const SECTIONS = { routes, games, state, messages, metrics, closeCodes };
