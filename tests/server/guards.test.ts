// Each of these happens while a match in another room is under way, and must leave it ticking.

import { once } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import fc from 'fast-check';
import { pack } from 'msgpackr';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { range } from '../../shared/core/maths.ts';
import { MESSAGES } from '../../shared/protocol/requests.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { keyOf, reach, seated, startArcade, ticksOn } from '../support/arcade.ts';
import { servedGames } from '../support/fixture-games.ts';
import { cleanUp, onCleanUp, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

let [arcade, bystander] = [];

function withBystander(settings) {
  beforeAll(async () => {
    arcade = await startArcade(settings);
    const { code, people } = await seated(arcade, {}, ['Bystander']);
    bystander = Object.assign(people[0], { code });
  });
  afterEach(() => ticksOn(bystander, 5));
  afterAll(cleanUp);
}

/** A bare socket into a room, which acknowledges its join unless told not to. */
async function bareSocket(code, { acknowledge = true } = {}) {
  const { json } = await arcade.http('POST', `/matchmake/joinById/${code}`, { watch: true });
  const socket = new WebSocket(
    `${arcade.url.replace('http', 'ws')}/${json.processId}/${json.roomId}?sessionId=${json.sessionId}`,
  );
  const closed = once(
    socket.on('error', () => {}),
    'close',
  ).then(
    ([closeCode]) => closeCode,
    () => 1006,
  );
  onCleanUp(() => socket.terminate());
  await once(socket, 'message');
  if (acknowledge) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
  return Object.assign(socket, { closed });
}

const emptyRoom = () => arcade.create({ game: 'puppet', mode: 'coop' });
const from = (address) => ({ 'x-forwarded-for': `1.1.1.1, ${address}` });

describe('on default settings', () => {
  withBystander({ LOG_LEVEL: 'trace' });

  it('gives a connection one input a tick for each of its own seats, and a stock client its one', async () => {
    const code = await arcade.create({ game: 'puppet', mode: 'coop', seats: 3 });
    const sofa = await arcade.join(code);
    await sofa.request('addPlayer', { slot: 7, name: 'Kit' });
    const stock = await arcade.join(code);
    for (const [type, payload, reason] of [
      ['addPlayer', { slot: 8 }, 'bad_request'],
      ['namePlayer', { slot: 7, name: 'Mine' }, 'not_found'],
      ['remove', { sessionId: sofa.sessionId, slot: 7 }, 'not_allowed'],
    ])
      await expect(stock.request(type, payload)).rejects.toMatchObject({ reason: { code: reason } });
    await stock.request('removePlayer', { slot: 7 });
    for (const each of [sofa, stock]) each.send('ready');
    await stock.phase('playing');

    const FIRE = 9;
    const world = () => stock.state.world;
    const inputs = () => world().players.map(({ input }) => input);
    sofa.hold({ slot1: FIRE, slot2: FIRE, slot7: FIRE }, 200);
    stock.hold({ x: 1 });
    await expect.poll(inputs).toEqual([0, FIRE, 1]);
    const [score, tick] = [world().players[1].score, world().tick];
    await ticksOn(stock, 20);
    expect(world().players[1].score - score).toBeLessThanOrEqual(world().tick - tick);
    sofa.hold({ x: 1, slot7: 65535 });
    stock.hold({ slot1: FIRE, slot7: FIRE });
    await expect.poll(inputs).toEqual([1, 0, 0]);
  });

  it.each([
    ['an unreliable input', [20, 255, 255, 255, 1, 2, 3]],
    ['an input for a field that does not exist', [19, 255, 9, 1]],
    ['an input cut short', [19, 131, 1]],
    ['a batch cut short', [13, 0xa6, ...Buffer.from('inputs'), 0x83, 0xa4]],
    ['an empty frame', []],
    ['a frame that only servers send', [14, 1]],
    ['a frame over the size limit', range(5000).map(() => 13)],
  ])('cuts whoever sends %s', async (_what, bytes) => {
    const socket = await bareSocket(await emptyRoom());
    socket.send(Uint8Array.from(bytes));
    expect([1006, 1009]).toContain(await socket.closed);
  });

  it('refuses an unknown message, however long its name', async () => {
    const eve = await arcade.join(await emptyRoom());
    eve.send('x'.repeat(100));
    await expect.poll(() => eve.heard.at(-1)).toMatchObject({ type: 'refused', code: 'bad_request' });
    await expect(eve.request('cheer', 1)).rejects.toMatchObject({ reason: { reason: 'unknownMessage' } });
  });

  it("does nothing for a spectator's inputs, a guest's commands or a wrong key", async () => {
    const { code, people } = await seated(arcade, {});
    const eve = await arcade.join(code, { name: 'Ann', key: keyOf('Eve'), formerKeys: [keyOf('Ann')] });
    eve.hold({ y: 1, fire: true });
    for (const sender of [eve, people[1]]) {
      await expect(sender.request('configure', { locked: true })).rejects.toMatchObject({
        reason: { code: 'not_allowed' },
      });
    }
    await ticksOn(eve);
    expect(eve.state.toJSON()).toMatchObject({
      phase: 'playing',
      locked: false,
      seats: [{ sessionId: people[0].sessionId, score: 0 }, { score: 0 }],
    });
  });

  it('clamps inputs that are out of range', async () => {
    const [ann] = (await seated(arcade, {}, ['Ann'])).people;
    ann.hold({ x: 100, aim: 60_000 });
    await expect.poll(() => ann.state.world.players[0].input).toBe(1 + 18 * 640);
  });

  it.each([[{ key: 'short' }], [{ name: 5 }], [{ watch: 'yes' }]])(
    'refuses to join with %j, and names the field',
    async (options) => {
      await expect(arcade.join(await emptyRoom(), options)).rejects.toThrow(new RegExp(`^${Object.keys(options)}: `));
    },
  );

  it('takes the burst after a 10 s stall, and cuts a flood', async () => {
    const [ann] = (await seated(arcade, {}, ['Ann'])).people;
    const input = ann.input();
    for (const _ of range(600)) input.send();
    await until(() => input.lastProcessed === 600);
    for (const _ of range(20_000)) input.send();
    await until(() => ann.closedWith !== undefined);
    expect(await arcade.metric('twoup_drops_total{cause="flooding"}')).toBe(1);
  });

  it('limits chat, and logs none of it, nor any key', async () => {
    const ann = await arcade.join(await emptyRoom(), { key: keyOf('Talker') });
    const said = await Promise.allSettled(range(20).map(() => ann.request('chat', 'a private word')));
    expect(said.map(({ status }) => status).slice(0, 5)).toEqual(range(5).map(() => 'fulfilled'));
    expect(said.at(-1).reason.reason.code).toBe('too_fast');
    expect(ann.heard.find(({ type }) => type === 'chat')).toMatchObject({ text: 'a private word' });
    expect(arcade.process.output).not.toMatch(/private word|Talker-key/);
  });

  it('ends only the match that throws, tells its members, and logs a replay that throws again', async () => {
    const { code, people } = await seated(arcade, {});
    people[0].hold({ y: -1 });
    await until(() => people[1].state.match.outcome === 'failed');
    const line = await until(() => arcade.logs().find(({ room }) => room === code));
    const { game, setup, log } = readReplay(Buffer.from(line.replay), servedGames);
    expect(() => new Playback(game, setup, log).finish()).toThrow('the puppet was told to throw');
    people[0].hold({});
    for (const person of people) person.send('ready');
    await people[1].phase('playing');
  });

  it('cuts a client that never acknowledges its join, and one that has gone silent', async () => {
    const code = await emptyRoom();
    const proxy = await delayingProxy(arcade.env.PORT);
    await reach(proxy.url).join(code);
    proxy.silence();
    expect(await (await bareSocket(code, { acknowledge: false })).closed).toBe(1006);
    await expect.poll(() => arcade.room(code)).toMatchObject({ spectators: 0, players: [{ connected: false }] });
  });

  it('lets in 200 people from one address', async () => {
    const code = await emptyRoom();
    const sockets = [];
    // In groups, or a busy machine would acknowledge the first joins after their deadline.
    while (sockets.length < 200) sockets.push(...(await Promise.all(range(20).map(() => bareSocket(code)))));
    expect((await arcade.room(code)).spectators).toBe(200);
    for (const socket of sockets) socket.terminate();
  });

  it('survives arbitrary frames and messages, with nothing but its own log lines to show for it', async () => {
    const { code, people } = await seated(arcade, { game: 'snake' }, undefined, { ready: false });
    const kind = fc.oneof(fc.constantFrom(10, 13, 13, 17, 18, 19, 19, 20, 21, 21), fc.nat(255));
    for (const [first, rest] of fc.sample(fc.tuple(kind, fc.uint8Array({ maxLength: 24 })), {
      seed: 1,
      numRuns: 150,
    })) {
      const socket = await bareSocket(code);
      socket.send(Uint8Array.of(first, ...rest));
      socket.close();
      await socket.closed;
    }
    const type = fc.constantFrom(...Object.keys(MESSAGES), '__proto__', 'toString');
    for (const [name, payload] of fc.sample(fc.tuple(type, fc.jsonValue({ maxDepth: 1 })), { seed: 1, numRuns: 90 })) {
      const refusal = await people[0].request(name, payload).then(
        () => {},
        (error) => error.reason?.code ?? error.name,
      );
      expect([undefined, 'bad_request', 'not_allowed', 'not_now', 'too_fast']).toContain(refusal);
    }
    expect(arcade.errors().filter(({ msg }) => msg !== 'match failed')).toEqual([]);
    expect(arcade.process.output.split('reach it directly.')[1]).not.toMatch(/^[^{\n]/m);
  });
});

describe('with low limits', () => {
  withBystander({ MAX_MEMBERS: 2, WRONG_CODES_PER_MINUTE: 3, TRUST_PROXY: 1, MAX_MESSAGES_PER_SECOND: 100_000 });
  const look = async (path, address) => (await arcade.http('GET', path, undefined, from(address))).status;

  it('has no admin routes without a token', async () => {
    expect(
      (await arcade.http('DELETE', `/api/rooms/${bystander.code}`, undefined, { authorization: 'Bearer x' })).status,
    ).toBe(404);
  });

  it('tells whoever is one too many for a room, but lets a member back in', async () => {
    const { code } = await seated(arcade, {}, undefined, { ready: false });
    await expect(arcade.join(code)).rejects.toThrow('This room is full');
    expect((await arcade.join(code, { key: keyOf('Ann') })).state.seats[0].name).toBe('Ann');
  });

  it('stops an address that guesses codes, on every route, but not for rooms it knows or for others', async () => {
    const [known, secret] = [await emptyRoom(), await emptyRoom()];
    expect(await look(`/api/rooms/${known}`, '192.0.2.1')).toBe(200);
    for (const guess of 'BCD') expect(await look(`/api/rooms/${guess.repeat(6)}`, '192.0.2.1')).toBe(404);
    const paths = ['/api/rooms/FFFFFF', `/api/rooms/${secret}`, `/api/rooms/${secret}/levels`, `/r/${secret}`];
    for (const path of paths) expect(await look(path, '192.0.2.1'), path).toBe(429);
    expect((await arcade.http('POST', `/matchmake/joinById/${secret}`, {}, from('192.0.2.1'))).status).toBe(429);
    expect([await look(`/api/rooms/${known}`, '192.0.2.1'), await look(`/api/rooms/${secret}`, '192.0.2.2')]).toEqual([
      200, 200,
    ]);
  });

  it('cuts a client that asks and asks, and reads nothing', async () => {
    const socket = await bareSocket(await emptyRoom());
    // A refusal that lists the choices is long, which fills the system's buffers quickly.
    const request = Buffer.concat([Uint8Array.of(Protocol.ROOM_REQUEST, 1), pack('configure'), pack({ mode: '' })]);
    socket.pause();
    for (const _ of range(60_000)) socket.send(request);
    await expect.poll(() => arcade.metric('twoup_drops_total{cause="slow"}')).toBe(1);
  });
});

// Each of these uses a limit up for good, so they have a server of their own, and neither needs what the other takes.
describe('with little capacity', () => {
  withBystander({ MAX_ROOMS: 6, MAX_CONNECTIONS: 6, ROOMS_PER_MINUTE: 8, TRUST_PROXY: 1 });

  it('says when it is full of rooms, and when one address has made too many', async () => {
    const codes = [];
    for (const _ of range(9))
      codes.push(
        (await arcade.http('POST', '/api/rooms', { game: 'snake', mode: 'solo' }, from('192.0.2.3'))).json.error?.code,
      );
    expect(codes).toEqual([...range(5).map(() => undefined), 'full', 'full', 'full', 'too_fast']);
  });

  it('says when it is full of connections', async () => {
    for (const _ of range(5)) await arcade.join(bystander.code);
    await expect(arcade.join(bystander.code)).rejects.toThrow('arcade is full');
  });
});
