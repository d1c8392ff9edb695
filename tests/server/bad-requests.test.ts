import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { Client } from '@colyseus/sdk';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { keyOf, startArcade } from '../support/arcade.ts';
import { cleanUp } from '../support/processes.ts';
import { because } from '../support/reasons.ts';

let arcade: Awaited<ReturnType<typeof startArcade>>;

beforeAll(async () => {
  arcade = await startArcade({ WRONG_CODES_PER_MINUTE: 10_000 });
});
afterAll(cleanUp);

/** Sends a request that `fetch` would not. It does not hang up first, as Node would then drop an answer that takes time. */
function raw(request) {
  const socket = connect(arcade.env.PORT, '127.0.0.1').setNoDelay();
  socket.write(request);
  return text(socket);
}

describe('a refusal', () => {
  it.each([
    [{ colour: 1 }, 'unknownField', { field: 'colour' }],
    [{ seats: 'two' }, 'wrongType', { field: 'seats', expected: 'number' }],
    [{ bots: -1 }, 'tooSmall', { field: 'bots', limit: 0 }],
    [{ game: 'x'.repeat(41) }, 'tooBig', { field: 'game', measure: 'string', limit: 40 }],
    [{ rotation: 'never' }, 'notAChoice', { field: 'rotation', choices: ['rotate', 'winner', 'stay'] }],
    [{ settings: { wind: 'calm' } }, 'unknownSetting', { field: 'settings.wind' }],
  ])('of %j has its own reason, and starts with the field', async (more, reason, values) => {
    const { status, json } = await arcade.http('POST', '/api/rooms', { game: 'snake', mode: 'solo', ...more });
    expect([status, json.error.code, json.error]).toEqual([400, 'bad_request', because(reason, values)]);
    expect(json.error.message.split(': ')[0]).toBe(values.field);
  });

  it('of a level set says where its fault is', async () => {
    const { json } = await arcade.http('POST', '/api/levels', 'Level:\nAnn\nWall\nBrikcs:\n');
    expect(json.error).toEqual(because('unexpectedLine', { line: 4, keyword: 'Bricks', found: 'Brikcs:' }));
  });

  it('has its reason on a socket too, as do a notice and a closing', async () => {
    const code = await arcade.create({ game: 'snake', mode: 'versus' });
    const [ann, bo] = [await arcade.join(code), await arcade.join(code, { key: keyOf('Bo') })];
    const refused = { code: 'not_allowed', reason: 'notHost', values: {}, message: 'Only the host can do that.' };
    await expect(bo.request('start')).rejects.toMatchObject({ reason: refused });
    bo.send('start');
    await expect.poll(() => bo.heard).toContainEqual({ type: 'refused', ...refused });
    ann.send('rename', { sessionId: bo.sessionId, name: 'Cy' });
    await expect.poll(() => bo.heard).toContainEqual(because('renamedByHost', { name: 'Cy' }));
    const closed = new Promise((resolve) => bo.onLeave((...frame) => resolve(frame)));
    ann.send('remove', { sessionId: bo.sessionId });
    expect(await closed).toEqual([4102, 'removedByHost: The host has removed you from this room.']);

    const heard = [];
    class Listening extends Client {
      createRoom(name) {
        const room = super.createRoom(name);
        room.onMessage('refused', (body) => heard.push(body));
        return room;
      }
    }
    const again = new Listening(arcade.url).joinById(code, { key: keyOf('Bo') });
    await expect(again).rejects.toMatchObject({ code: 403, message: 'The host has removed you from this room.' });
    expect(heard).toEqual([because('keptOut')]);
  });
});

describe('hostile requests', () => {
  it.each([
    ['Host: a b', 400],
    ['Host: x"><script>', 400],
    ['Host: x\r\nX-Forwarded-Proto: https, http', 404],
  ])('get an answer to %j', async (header, status) => {
    const answer = await raw(`POST /matchmake/joinById/BBBBBB HTTP/1.1\r\n${header}\r\nConnection: close\r\n\r\n`);
    expect(answer).toMatch(new RegExp(`^HTTP/1.1 ${status} `));
  });

  it.each(['/', '//[', 'http://[/a/B?c', '/p/BBBBBB?%'])('get no socket at %s', async (path) => {
    const answer = await raw(`GET ${path} HTTP/1.1\r\nHost: a b\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`);
    expect(answer).toMatch(/^HTTP\/1.1 400 /);
  });

  it.each(['create', 'joinOrCreate', 'join'])('cannot make or find rooms through /matchmake/%s', async (method) => {
    expect(
      (await arcade.http('POST', `/matchmake/${method}/arcade`, { request: { game: 'snake', mode: 'solo' } })).status,
    ).toBe(403);
  });

  it.each(['/api/rooms', '/matchmake/joinById/BBBBBB'])('cannot send %s a large body', async (path) => {
    expect((await arcade.http('POST', path, { name: 'x'.repeat(20_000) })).status).toBe(413);
  });

  it('always get a clean result or a clean refusal', async () => {
    const code = await arcade.create({ game: 'snake', mode: 'solo' });
    const routes = ['/api/rooms', '/api/quick', `/matchmake/joinById/${code}`, `/matchmake/reconnect/${code}`];
    const fields = [
      'game',
      'mode',
      'seats',
      'bots',
      'seed',
      'settings',
      'name',
      'key',
      'watch',
      'formerKeys',
      'reconnectionToken',
      '__proto__',
    ];
    const body = fc
      .dictionary(fc.constantFrom(...fields), fc.jsonValue(), { maxKeys: 2 })
      .map((more) => ({ game: 'snake', mode: 'solo', ...more }));
    const post = fc.tuple(fc.constant('POST'), fc.constantFrom(...routes), fc.oneof(body, fc.uint8Array(), fc.json()));
    const start = fc.constantFrom(
      '/',
      '/r/',
      '/assets/',
      '/api/',
      '/api/rooms/',
      '/api/replays/',
      '/api/scores?game=snake&',
      '/api/scores?game=snake&seats=',
    );
    const get = fc.tuple(
      fc.constant('GET'),
      fc
        .tuple(start, fc.oneof(fc.string(), fc.webPath(), fc.constantFrom('%', '%00', '..%2f..%2fpackage.json')))
        .map((parts) => parts.join('')),
    );
    const property = fc.asyncProperty(fc.oneof(post, get), async (request) => {
      const { status, json, text } = await arcade.http(...request);
      expect(status).toBeLessThan(500);
      expect(text).not.toMatch(/node_modules|\n\s+at /);
      if (status >= 400 && json)
        expect(json.error).toEqual({
          code: expect.any(String),
          reason: expect.any(String),
          values: expect.any(Object),
          message: expect.any(String),
        });
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
