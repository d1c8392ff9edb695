import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startArcade } from '../support/arcade.ts';
import { cleanUp } from '../support/processes.ts';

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
      if (status >= 400 && json) expect(json.error).toEqual({ code: expect.any(String), message: expect.any(String) });
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
