import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { keyOf, seated, startArcade } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, until } from '../support/processes.ts';

let arcade: Awaited<ReturnType<typeof startArcade>>;
const ADMIN = { authorization: 'Bearer let-me-in' };

beforeAll(async () => {
  arcade = await startArcade({ ADMIN_TOKEN: 'let-me-in' });
});
afterAll(cleanUp);

async function finished(request, names?) {
  const { code, people } = await seated(arcade, request, names);
  people[0].hold({ fire: true });
  await until(() => people[0].state.seats[0].score > 0);
  people[0].hold({ y: 1 });
  await until(() => people[0].state.match.record === 'saved');
  return { code, people, state: people[0].state };
}

it('is healthy, and lists the games with their modes', async () => {
  expect((await arcade.http('GET', '/healthz')).status).toBe(200);
  const games = await arcade.get('/api/games');
  expect(games.slice(0, 4).map(({ id }) => id)).toEqual(['invaders', 'breakout', 'snake', 'shooter']);
  expect(games[0].modes.map(({ id, minSeats, maxSeats }) => [id, minSeats, maxSeats])).toEqual([
    ['solo', 1, 1],
    ['coop', 2, 4],
    ['versus', 2, 2],
    ['turns', 2, 8],
  ]);
  expect(games[0].rulesets[0].field).toEqual({ width: 640, height: 480 });
});

it('makes a room, and finds it by its code however that is written', async () => {
  const { status, json } = await arcade.http('POST', '/api/rooms', {
    game: 'snake',
    mode: 'versus',
    seats: 3,
    bots: 1,
  });
  const players = [{ seat: 2, name: 'Regular Bot 3', score: 0, bot: true, connected: true }];
  const room = {
    game: 'snake',
    mode: 'versus',
    phase: 'lobby',
    tick: 0,
    players,
    queued: 0,
    present: 0,
    spectators: 0,
    replayId: null,
    open: false,
    watchCode: expect.stringMatching(/^[A-Z]{6}$/),
  };
  expect([status, json]).toEqual([201, { ...room, code: json.code, url: `${arcade.url}/r/${json.code}` }]);
  expect(await arcade.room(json.code.toLowerCase())).toEqual(json);
  expect(await arcade.http('GET', '/api/rooms/BBBBBB')).toMatchObject({
    status: 404,
    json: { error: { code: 'not_found' } },
  });
});

it.each([
  [{ game: undefined }, 'game'],
  [{ game: 'pong' }, 'game'],
  [{ mode: 'duel' }, 'mode'],
  [{ seats: 5 }, 'seats'],
  [{ seats: '2' }, 'seats'],
  [{ bots: 3 }, 'bots'],
  [{ seed: -1 }, 'seed'],
  [{ seed: 2 ** 32 }, 'seed'],
  [{ listed: 'no' }, 'listed'],
  [{ settings: { length: 'long' } }, 'settings.length'],
  [{ settings: { constructor: 'x' } }, 'settings.constructor'],
  [{ mode: 'versus', settings: { length: 'endless' } }, 'settings.length'],
  [{ daily: true }, 'daily'],
  [{ player: 2 }, 'player'],
])('refuses a new room with %j, and names %s', async (change, field) => {
  const { status, json } = await arcade.http('POST', '/api/rooms', { game: 'invaders', mode: 'coop', ...change });
  expect([status, json.error.message.split(':')[0]]).toEqual([400, field]);
});

it('lists a room once it has started a match, unless it is unlisted', async () => {
  const waiting = await seated(arcade, {}, undefined, { ready: false });
  const [shown, hidden] = await Promise.all([seated(arcade, {}), seated(arcade, { listed: false })]);
  const codes = (await arcade.get('/api/rooms')).map(({ code }) => code);
  expect([waiting, shown, hidden].map(({ people }) => codes.includes(people[0].roomId))).toEqual([false, true, false]);
});

it('pairs off those who ask for quick play at once, by game', async () => {
  const asked = ['snake', 'snake', 'snake', 'snake', 'shooter'].map((game) =>
    arcade.http('POST', '/api/quick', { game }),
  );
  const groups = Object.values(
    (await Promise.all(asked)).reduce(
      (all, { json }) => Object.assign(all, { [json.code]: [...(all[json.code] ?? []), json.game] }),
      {},
    ),
  );
  expect(groups.map(String).sort()).toEqual(['shooter', 'snake,snake', 'snake,snake']);
});

it('offers a quick-play room again when the partner never arrives', async () => {
  const ask = async () => (await arcade.http('POST', '/api/quick', { game: 'breakout' })).json.code;
  const code = await ask();
  await arcade.join(code);
  expect(await ask()).toBe(code);
  await expect.poll(ask, { interval: 1000 }).toBe(code);
});

it('gives a chat app a preview that names the game, and takes no seat for it', async () => {
  const code = await arcade.create({ game: 'breakout', mode: 'versus' });
  const page = await arcade.http('GET', `/r/${code.toLowerCase()}).?fbclid=x`);
  expect(page.text).toContain('<meta property="og:title" content="Breakout · Versus · 2UP">');
  expect(page.text).toContain(`<meta property="og:image" content="${arcade.url}/previews/breakout.png">`);
  expect((await fetch(`${arcade.url}/previews/breakout.png`)).headers.get('content-type')).toBe('image/png');
  expect(page.text).toContain(`<meta property="og:url" content="${arcade.url}/r/${code}">`);
  expect(await arcade.room(code)).toMatchObject({ players: [], spectators: 0 });
  expect(await arcade.http('GET', '/r/BBBBBB')).toMatchObject({
    status: 404,
    text: expect.stringContaining('<div id="app">'),
  });
});

it('sends a strict policy that works on plain HTTP, and compressed assets that are cached for good', async () => {
  const { headers, text } = await arcade.http('GET', '/');
  expect(headers.get('content-security-policy')).toMatch(/^default-src 'none';script-src 'self';style-src 'self';/);
  expect([...headers].join()).not.toMatch(/unsafe-|upgrade-insecure|strict-transport|access-control/);
  const script = await arcade.http('GET', text.match(/src="\.(\/assets\/.*?\.js)"/)[1], undefined, {
    'accept-encoding': 'br',
  });
  expect([script.headers.get('content-encoding'), script.headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
});

describe('scores', () => {
  it('has a finished match with its replay, in the table of its like and no other', async () => {
    const { code, state } = await finished({ settings: { difficulty: 'hard' } });
    const { replayId } = await arcade.room(code);
    const table = (query) => arcade.get(`/api/scores?game=puppet&mode=coop${query}`);
    expect(await table('&difficulty=hard&period=today')).toMatchObject([
      { names: ['Ann', 'Bo'], score: state.seats[0].score, replayId },
    ]);
    expect([await table(''), await table('&difficulty=hard&seats=3'), state.match.rank]).toEqual([[], [], 1]);
    const replay = await arcade.http('GET', `/api/replays/${replayId}`);
    expect(replay.json.scores).toEqual([state.seats[0].score, 0]);
    expect(replay.text).not.toContain('key');
  });

  it('saves a match with a chosen seed, but does not rank it', async () => {
    const { state } = await finished({ seed: 1 }, ['Ann']);
    expect([state.match.unranked, await arcade.get('/api/scores?game=puppet&mode=solo')]).toEqual(['seed', []]);
    expect((await arcade.get(`/api/replays/${state.match.replayId}`)).seed).toBe(1);
  });

  it("keeps the daily challenge in that day's table", async () => {
    const { state } = await finished({ daily: true }, ['Ann']);
    const day = state.match.board.split('daily=')[1];
    expect(await arcade.get(`/api/scores?game=puppet&daily=${day}`)).toMatchObject([
      { replayId: state.match.replayId },
    ]);
    expect(await arcade.get('/api/scores?game=puppet&daily=2000-01-01')).toEqual([]);
  });

  it("sums up today's challenges, with the place of the caller's best match", async () => {
    const { state } = await finished({ daily: true }, ['Bo']);
    const table = await arcade.get('/api/scores?game=puppet&daily=today');
    const { day, secondsLeft, challenges } = await arcade.get(`/api/daily?matches=gone,${state.match.replayId}`);
    expect(challenges.find(({ game }) => game === 'puppet')).toEqual({
      ...{ game: 'puppet', runs: table.length, people: table.length, leader: table[0], yesterday: null },
      best: table.find(({ id }) => id === state.match.replayId),
      place: table.findIndex(({ id }) => id === state.match.replayId) + 1,
    });
    expect(challenges[0]).toMatchObject({ runs: 0, place: 0, leader: null });
    expect(Date.parse(day) + 86_400_000 - Date.now()).toBeLessThanOrEqual(secondsLeft * 1000);
  });

  it('puts a name that is given on the results screen on that score and its replay', async () => {
    const { state, people } = await finished({ settings: { difficulty: 'easy' } }, ['Ann']);
    await people[0].request('name', 'Zoë');
    await until(async () => (await arcade.get('/api/scores?game=puppet&difficulty=easy'))[0].names[0] === 'Zoë');
    expect((await arcade.get(`/api/replays/${state.match.replayId}`)).names).toEqual(['Zoë']);
    await until(() => state.match.entrants[0].name === 'Zoë');
  });

  it('lists the latest versus matches whatever their settings, unless asked for some', async () => {
    const { state } = await finished({ mode: 'versus', settings: { length: 'quick' } });
    const listed = async (query) =>
      (await arcade.get(`/api/scores?game=puppet&mode=versus${query}`)).map(({ id }) => id);
    expect([await listed(''), await listed('&length=standard')]).toEqual([[state.match.replayId], []]);
    await arcade.http('DELETE', `/api/scores/${state.match.replayId}`, undefined, ADMIN);
  });

  it.each(['game=pong', 'game=snake&period=year', 'game=snake&seats=9', 'game=snake&map=moon'])(
    'refuses %s, and names the field',
    async (query) => {
      const { status, json } = await arcade.http('GET', `/api/scores?${query}`);
      expect([status, json.error.message.split(':')[0]]).toEqual([400, query.split('&').at(-1).split('=')[0]]);
    },
  );

  it('lets only the holder of ADMIN_TOKEN remove a score or close a room', async () => {
    const { code, state } = await finished({ mode: 'versus' });
    const paths = [`/api/scores/${state.match.replayId}`, `/api/rooms/${code}`];
    expect(await arcade.get('/api/scores?game=puppet&mode=versus')).toHaveLength(1);
    // A join that is never completed must not hold the room open.
    expect((await arcade.http('POST', `/matchmake/joinById/${code}`, {})).status).toBe(200);
    for (const path of paths) {
      expect((await arcade.http('DELETE', path, undefined, { authorization: 'Bearer guess' })).status).toBe(401);
      expect((await arcade.http('DELETE', path, undefined, ADMIN)).status).toBe(204);
    }
    expect(await arcade.get('/api/scores?game=puppet&mode=versus')).toEqual([]);
    expect((await arcade.http('GET', paths[1])).status).toBe(404);
  });
});

describe('level sets', () => {
  let [path, host] = [];
  const put = (body, name = 'Ann') => arcade.http('PUT', path, body, { authorization: `Bearer ${keyOf(name)}` });
  beforeAll(async () => {
    const { code, people } = await seated(arcade, { game: 'breakout' }, undefined, { ready: false });
    [path, host] = [`/api/rooms/${code}/levels`, people[0]];
  });

  it('come from the host alone, and anyone can read them', async () => {
    expect([(await arcade.http('PUT', path, levelSet())).status, (await put(levelSet(), 'Bo')).status]).toEqual([
      401, 403,
    ]);
    const { json } = await put(Buffer.from(levelSet().replaceAll('\n', '\r\n'), 'latin1'));
    expect(json.levels.map(({ author, bricks }) => `${author} ${bricks}`)).toEqual([
      'Zoë 20',
      'Zoë 1',
      'Zoë 0',
      'Zoë 2',
    ]);
    expect(await arcade.get(path)).toEqual(json);
    await expect
      .poll(() => host.state.levels.toJSON())
      .toMatchObject({ hash: json.hash, current: { name: 'First' }, next: { name: 'Walled in' } });
  });

  it('are refused with the cause when cut off, too large or anything else, and the loaded one stays', async () => {
    const before = await arcade.get(path);
    expect(await put(levelSet().slice(0, 900))).toMatchObject({
      status: 400,
      json: { error: { message: expect.stringMatching(/line \d+/i) } },
    });
    expect((await put(levelSet().padEnd(1_100_000))).status).toBe(413);
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), async (bytes) => (await put(bytes)).status === 400),
      { seed: 1, numRuns: 50 },
    );
    expect(await arcade.get(path)).toEqual(before);
  });
});

it('reports metrics with no codes or names in them', async () => {
  const { code } = await seated(arcade, {});
  const { text } = await arcade.http('GET', '/metrics');
  for (const name of [
    'rooms',
    'players',
    'sent_bytes_total',
    'tick_lateness_seconds_count',
    'round_trip_seconds_count',
  ]) {
    expect(await arcade.metric(`twoup_${name}`), name).toBeGreaterThan(0);
  }
  expect(text).toMatch(
    /twoup_spectators \d[\s\S]*twoup_pending_writes \d[\s\S]*twoup_drops_total[\s\S]*twoup_refusals_total\{code="bad_request"\}/,
  );
  expect(text).not.toMatch(new RegExp(`${code}|\\bAnn\\b`));
});
