import { afterEach, expect, it, vi } from 'vitest';
import { RETRYING } from '../../client/net/retry.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const refusal = (status, code) => Response.json({ error: { code, message: code } }, { status });

/** Looks a code up on a server that gives these answers in turn. */
async function lookUp(...answers) {
  vi.stubGlobal('document', { baseURI: 'http://arcade.test/', querySelector: () => null });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('fetch', async () => answers.shift());
  const { kindOf } = await import('../../client/net/codes.ts');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const told = [];
  let kind: string;
  void kindOf('BCDFGH', (why) => told.push(why)).then((answer) => (kind = answer));
  await vi.waitUntil(() => vi.advanceTimersToNextTimer() && kind);
  return { kind, told };
}

it('does not take a party for a room while others at this address have tried too many wrong codes', async () => {
  const found = await lookUp(refusal(429, 'too_fast'), Response.json({ kind: 'party' }));
  expect(found).toEqual({ kind: 'party', told: [RETRYING.too_fast()] });
});

it('leaves a code that leads nowhere to the room page', async () => {
  expect(await lookUp(refusal(404, 'not_found'))).toEqual({ kind: 'room', told: [] });
});
