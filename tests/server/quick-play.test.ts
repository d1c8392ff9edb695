import { afterAll, beforeAll, expect, it } from 'vitest';
import { startArcade } from '../support/arcade.ts';
import { cleanUp } from '../support/processes.ts';

let arcade: Awaited<ReturnType<typeof startArcade>>;
beforeAll(async () => {
  arcade = await startArcade();
});
afterAll(cleanUp);

const ask = async (game, from?) => (await arcade.http('POST', '/api/quick', { game, from })).json.code;

async function waitFor(game) {
  const code = await ask(game);
  return { code, waiter: await arcade.join(code) };
}

it('puts everyone who asks for the arena on one board, which starts by itself', async () => {
  const asking = Array.from({ length: 20 }, () => arcade.http('POST', '/api/quick', { game: 'snake', mode: 'arena' }));
  const codes = new Set((await Promise.all(asking)).map(({ json }) => json.code));
  expect(codes.size).toBe(1);
  const { state } = await arcade.join([...codes][0]);
  expect([state.phase, state.seats.length, state.host]).toEqual(['countdown', 8, '']);
  const { json } = await arcade.http('POST', '/api/quick', { game: 'invaders', mode: 'arena' });
  expect(json.error.reason).toBe('unknownMode');
});

it('offers a waiting room under its new game once that has changed', async () => {
  const { code, waiter } = await waitFor('breakout');
  await waiter.request('configure', { game: 'invaders' });
  // A page that is still fetching the new game asks for the old one.
  expect(await ask('breakout', code)).toBe(code);
  expect([await ask('invaders', code), await ask('invaders')]).toEqual([code, code]);
});

it('sends one of two who wait in different rooms to the other, and not both', async () => {
  const [ann, bo] = [await waitFor('snake'), await waitFor('shooter')];
  await ann.waiter.request('configure', { game: 'shooter' });
  expect([await ask('shooter', ann.code), await ask('shooter', bo.code)]).toEqual([bo.code, bo.code]);
});

it('never offers strangers a room that quick play did not open', async () => {
  const code = await arcade.create({ game: 'catch', mode: 'versus' });
  await arcade.join(code);
  expect([await ask('catch', code), await ask('catch')]).not.toContain(code);
});
