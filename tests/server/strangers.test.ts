// What someone who has only a room's watch code can see and do.
import { Client } from '@colyseus/sdk';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { MESSAGES } from '../../shared/protocol/requests.ts';
import { follow, keyOf, reach, seated, startArcade, ticksOn } from '../support/arcade.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, until } from '../support/processes.ts';
import { recordingProxy } from '../support/recording-proxy.ts';

afterAll(cleanUp);

const from = (address) => ({ 'x-forwarded-for': address });
const listing = async (arcade, { roomId }) =>
  (await arcade.get('/api/rooms')).find((room) => room.watchCode === roomId);
const statusOf = async (arcade, path, headers = {}) => (await arcade.http('GET', path, undefined, headers)).status;

describe('on the default settings', () => {
  let arcade: Awaited<ReturnType<typeof startArcade>>;
  beforeAll(async () => {
    arcade = await startArcade();
  });

  it("shows a stranger a match to its end, refuses all else, and sends no byte of the room's code or chat", async () => {
    const { code, people } = await seated(arcade, { seats: 2 });
    const [ann, bo] = people;
    const proxy = await recordingProxy(arcade.env.PORT);
    const outside = reach(proxy.url);
    const listed = await listing(outside, ann);
    const watchCode = listed.code;
    expect(listed).toMatchObject({ code: ann.roomId, url: expect.stringMatching(`/r/${ann.roomId}$`), open: false });
    expect(watchCode).not.toBe(code);

    // Not even a member's key makes a member of someone who comes this way.
    const stranger = await outside.join(watchCode, { name: 'Mallory', key: keyOf('Ann'), screen: true });
    for (const type of [...Object.keys(MESSAGES), 'inputs'])
      await expect(stranger.request(type), type).rejects.toMatchObject({ reason: { code: 'not_allowed' } });
    stranger.hold({ y: 1 });
    await ann.request('chat', `Tell Cy that it is ${code}, and whisper`);
    await bo.request('react', '🔥');
    await ann.request('mute', { sessionId: bo.sessionId, muted: true });
    await expect(ann.request('host', { sessionId: stranger.sessionId })).rejects.toMatchObject({
      reason: { code: 'not_found' },
    });
    await ticksOn(stranger);
    expect((await ann.request('people')).people.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    expect(ann.state.toJSON()).toMatchObject({ phase: 'playing', spectators: 1, screens: 0, host: ann.sessionId });

    ann.hold({ fire: true });
    await until(() => stranger.state.seats[0].score > 0);
    ann.hold({ y: 1 });
    await until(() => stranger.state.match.record === 'saved');
    await bo.leave();
    await until(() => stranger.state.seats[1].name === '');
    expect([stranger.state.queue.length, stranger.heard]).toEqual([0, []]);

    const pages = ['', '/watch', '/tv', '/pad'].map((view) => `/r/${watchCode}${view}`);
    const found = [`/api/rooms/${watchCode}`, `/api/codes/${watchCode}`, `/api/replays/${ann.state.match.replayId}`];
    for (const path of [...pages, ...found, '/', '/tv', '/manifest.webmanifest', '/metrics', '/api/rooms'])
      expect(await statusOf(outside, path), path).toBe(200);
    for (const path of [`/api/parties/${watchCode}`, `/api/rooms/${watchCode}/levels`])
      expect(await statusOf(outside, path), path).toBe(404);
    const changes = [
      await outside.http('POST', '/api/quick', { game: 'puppet', from: watchCode }),
      await outside.http('PUT', `/api/rooms/${watchCode}/levels`, levelSet(), {
        authorization: `Bearer ${keyOf('Ann')}`,
      }),
    ];
    expect(changes.map(({ status }) => status)).toEqual([403, 403]);
    expect(await outside.get(`/api/codes/${watchCode}`)).toEqual({ code: watchCode, kind: 'watch' });

    expect(proxy.received).toContain('Ann');
    expect(proxy.received).not.toMatch(new RegExp(`${code}|whisper|Mallory`, 'i'));
  });

  it('ends their watching when the room is unlisted, while its members can still reconnect by token', async () => {
    const { people } = await seated(arcade, {});
    const [ann, bo] = people;
    const stranger = await arcade.join(ann.roomId);
    const dropped = await arcade.join(ann.roomId);
    dropped.connection.close();
    await until(() => ann.state.spectators === 1);
    await ann.request('configure', { listed: false });
    await until(() => stranger.closedWith === CloseCode.closed && ann.state.spectators === 0);
    await expect(arcade.join(ann.roomId)).rejects.toThrow('no room with that code');
    await expect(new Client(arcade.url).reconnect(dropped.reconnectionToken)).rejects.toThrow();
    for (const path of [`/api/rooms/${ann.roomId}`, `/r/${ann.roomId}`]) expect(await statusOf(arcade, path)).toBe(404);

    bo.connection.close();
    await until(() => !ann.state.seats[1].connected);
    await follow(new Client(arcade.url).reconnect(bo.reconnectionToken));
    await until(() => ann.state.seats[1].connected);
  });

  it('lists the own code of a room for as long as its host keeps it open, from its lobby on', async () => {
    const { code, people } = await seated(arcade, {}, undefined, { ready: false });
    const [ann, bo] = people;
    await expect(bo.request('configure', { open: true })).rejects.toMatchObject({ reason: { code: 'not_allowed' } });
    await ann.request('configure', { open: true });
    expect(await listing(arcade, ann)).toMatchObject({ code, open: true, url: expect.stringContaining(code) });
    expect((await arcade.room(ann.roomId)).code).toBe(ann.roomId);
    for (const each of people) each.send('ready');
    await ann.phase('playing');
    await ann.request('configure', { open: false });
    expect(await listing(arcade, ann)).toMatchObject({ code: ann.roomId, open: false });
  });

  it('opens quick play, and sends nobody to a room whose host has closed it', async () => {
    const ask = async () => (await arcade.http('POST', '/api/quick', { game: 'snake' })).json;
    const first = await ask();
    const ann = await arcade.join(first.code);
    expect([first.open, ann.state.open]).toEqual([true, true]);
    await ann.request('configure', { open: false });
    expect((await ask()).code).not.toBe(first.code);
  });

  it('lets nobody into a party by the id that its guests are told', async () => {
    const { code } = (await arcade.http('POST', '/api/parties', { key: keyOf('Organiser') })).json;
    const { roomId } = await arcade.join(code);
    await expect(arcade.join(roomId)).rejects.toThrow('no room with that code');
    expect([await statusOf(arcade, `/api/parties/${roomId}`), await statusOf(arcade, `/r/${roomId}`)]).toEqual([
      404, 404,
    ]);
  });
});

it('keeps both codes, and whether the room is open, over a restart and a kill', async () => {
  const arcade = await startArcade();
  const { code, people } = await seated(arcade, { open: true });
  const [{ roomId }] = people;
  for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
    await arcade.process.stop(signal);
    await arcade.start();
    const stranger = await arcade.join(roomId, { key: keyOf('Ann') });
    expect(stranger.state.toJSON()).toMatchObject({ open: true, seats: [{ connected: false }, {}] });
    expect((await arcade.join(code, { key: keyOf('Ann') })).roomId).toBe(roomId);
  }
});

it('lets strangers see a match between bots out, but closes a room that only they are in', async () => {
  const arcade = await startArcade({}, { timeouts: { unwatched: 6, emptyRoom: 180 } });
  const owner = await arcade.join(await arcade.create({ game: 'snake', mode: 'coop', bots: 2 }), { watch: true });
  await owner.phase('playing');
  const stranger = await arcade.join(owner.roomId);
  await owner.leave();
  await ticksOn(stranger, 60);
  await until(() => stranger.closedWith === CloseCode.closed);
});

it("keeps space for a room's own people, however many strangers come", async () => {
  const arcade = await startArcade({ MAX_MEMBERS: 2, MAX_CONNECTIONS: 10 });
  const [first, second] = [await seated(arcade, {}, ['Ann']), await seated(arcade, {}, ['Bo'])];
  const watch = ({ people }) => arcade.join(people[0].roomId);
  for (const _ of range(2)) await watch(first);
  await expect(watch(first)).rejects.toThrow('Too many are watching');
  await until(() => watch(second));
  await expect(watch(second)).rejects.toThrow('Too many are watching');
  for (const { code } of [first, second]) await arcade.join(code);
});

it('turns strangers away from a busy process while it still takes new rooms', async () => {
  const arcade = await startArcade({ MAX_LOAD_PERCENT: 85 }, { busy: 0.8 });
  // A light load is always allowed, so these are close to the most that is.
  const rooms = [];
  for (const _ of range(20)) rooms.push(await seated(arcade, {}));
  await expect(until(() => arcade.join(rooms[0].people[0].roomId).then(() => false, String))).resolves.toMatch(
    'Too many',
  );
  await seated(arcade, {});
});

it('limits the guessing of a listed room’s own code, and lets the guesser go on watching', async () => {
  const arcade = await startArcade({ WRONG_CODES_PER_MINUTE: 2, TRUST_PROXY: 1 });
  const [closed, open] = [await seated(arcade, {}), await seated(arcade, { open: true })];
  const look = (code) => statusOf(arcade, `/api/rooms/${code}`, from('192.0.2.1'));
  const watchCode = closed.people[0].roomId;
  expect([await look('BBBBBB'), await look('CCCCCC')]).toEqual([404, 404]);
  expect([await look(watchCode), await look(open.code), await look(closed.code)]).toEqual([200, 200, 429]);
  for (const method of ['joinById', 'reconnect']) {
    const path = `/matchmake/${method}/${closed.code}`;
    expect((await arcade.http('POST', path, { reconnectionToken: 'x' }, from('192.0.2.1'))).status).toBe(429);
  }
});

it('keeps the lists behind CREATE_PASSWORD, but nothing that a link leads to', async () => {
  const arcade = await startArcade({ CREATE_PASSWORD: 'sesame' });
  const password = { 'x-arcade-password': 'sesame' };
  const lists = ['rooms', 'ROOMS/', 'daily', 'scores?game=snake', 'scores?game=snake&levels='];
  for (const path of lists.map((list) => `/api/${list}`))
    expect([await statusOf(arcade, path), await statusOf(arcade, path, password)], path).toEqual([401, 200]);
  const { code, watchCode } = (await arcade.http('POST', '/api/rooms', { game: 'snake', mode: 'solo' }, password)).json;
  const { id } = (await arcade.http('POST', '/api/levels', levelSet(), password)).json;
  for (const path of [`rooms/${code}`, `rooms/${watchCode}`, `scores?game=breakout&levels=${id}`])
    expect(await statusOf(arcade, `/api/${path}`), path).toBe(200);
  for (const each of [code, watchCode]) await arcade.join(each);
});
