import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@colyseus/sdk';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { follow, keyOf, reach, seated, startArcade, ticksOn } from '../support/arcade.ts';
import { cleanUp, launch, ROOT, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

let arcade: Awaited<ReturnType<typeof startArcade>>;

beforeAll(async () => {
  arcade = await startArcade(
    { ADMIN_TOKEN: 'secret' },
    { timeouts: { seatInMatch: seconds(8), emptyRoom: seconds(20) } },
  );
});
afterAll(cleanUp);

it.concurrent('shows a joiner their seat in their first state, and a spectator what the players see', async () => {
  const code = await arcade.create({ game: 'catch', mode: 'coop' });
  const ann = await new Client(arcade.url).joinById(code, { name: 'Ann' });
  await new Promise((done) => ann.onStateChange.once(done));
  expect(ann.state.seats[0].toJSON()).toMatchObject({ sessionId: ann.sessionId, name: 'Ann', score: 0, ready: false });
  const people = [await follow(ann), await arcade.join(code)];
  for (const person of people) person.send('ready');
  ann.hold({ fire: true, x: 1 });
  await until(() => ann.state.world.tick > 60);
  const eve = await arcade.join(code);
  await ticksOn(eve);
  ann.send('pause');
  await Promise.all([ann.phase('paused'), eve.phase('paused')]);
  expect(eve.state.world.toJSON()).toEqual(ann.state.world.toJSON());
  expect(await arcade.room(code)).toMatchObject({ phase: 'paused', spectators: 1 });
});

it.concurrent('changes game at the same link, for those present and for a late joiner', async () => {
  const { code, people } = await seated(arcade, { game: 'snake' }, undefined, { ready: false });
  await people[0].request('configure', { game: 'catch', mode: 'versus' });
  const late = await arcade.join(code);
  await until(() => people[1].state.game === 'catch' && late.state.game === 'catch');
  expect(late.state.world.toJSON()).toMatchObject({ coins: [], players: [{ x: 213 }, { x: 426 }] });
  expect(people[1].state.world.toJSON()).toEqual(late.state.world.toJSON());
});

it.concurrent('gives no gain for sending inputs at 240 Hz', async () => {
  const { people } = await seated(arcade, {});
  const { world } = people[0].state;
  const from = world.tick;
  people[0].hold({ fire: true }, 240);
  await until(() => world.players[0].score >= 120);
  expect(world.players[0].score).toBeLessThanOrEqual(world.tick - from);
});

it.concurrent('gives a reload its seat and score while the old socket is open, and for good', async () => {
  const { code, people } = await seated(arcade, {});
  const [old] = people;
  old.hold({ fire: true });
  await until(() => old.state.seats[0].score > 0);
  await expect(new Client(arcade.url).reconnect(`${code}:stale`)).rejects.toThrow('expired');
  const fresh = await arcade.join(code, { key: keyOf('Ann') });
  await until(() => old.closedWith === CloseCode.replaced);
  await ticksOn(fresh, seconds(10));
  expect(fresh.state.seats[0].toJSON()).toMatchObject({ sessionId: fresh.sessionId, name: 'Ann', connected: true });
  expect([fresh.state.seats[0].score > 0, fresh.state.host]).toEqual([true, fresh.sessionId]);
  expect(JSON.stringify(fresh.state) + arcade.process.output).not.toContain(keyOf('Ann'));
});

it.concurrent("keeps the seat of someone who came back by key when their old socket's grace runs out", async () => {
  const { code, people } = await seated(arcade, {});
  const token = people[0].reconnectionToken;
  people[0].connection.close();
  await until(() => !people[1].state.seats[0].connected);
  const fresh = await arcade.join(code, { key: keyOf('Ann') });
  await expect(new Client(arcade.url).reconnect(token)).rejects.toThrow('expired');
  await ticksOn(fresh, seconds(9));
  expect(fresh.state.seats[0].sessionId).toBe(fresh.sessionId);
});

it.concurrent.each(['cut', 'halfOpen'])('lets the stock SDK reconnect by itself after a line is %s', async (how) => {
  const proxy = await delayingProxy(arcade.env.PORT);
  const code = await arcade.create({ game: 'puppet', mode: 'solo' });
  const ann = await reach(proxy.url).join(code);
  Object.assign(ann.reconnection, { enabled: true, minUptime: 0 });
  ann.send('ready');
  await ann.phase('playing');
  const back = new Promise((resolve) => ann.onReconnect(resolve));
  proxy[how]();
  await back;
  ann.hold({ fire: true });
  await until(() => ann.state.seats[0].score > 0);
  // Had it waited for the dead socket to time out, the first attempt would have failed.
  expect([ann.reconnection.retryCount, ann.state.seats[0].sessionId]).toEqual([1, ann.sessionId]);
});

it.concurrent('closes a room while someone may still reconnect, and lives', async () => {
  const { code, people } = await seated(arcade, {});
  people[0].connection.close();
  await until(() => !people[1].state.seats[0].connected);
  await arcade.http('DELETE', `/api/rooms/${code}`, undefined, { authorization: 'Bearer secret' });
  await until(() => people[1].closedWith === CloseCode.closed);
  await arcade.create({ game: 'puppet', mode: 'solo' });
  expect(arcade.errors()).toEqual([]);
});

it.concurrent("keeps an empty room past Colyseus's 15 s, until its own time is up", async () => {
  const code = await arcade.create({ game: 'puppet', mode: 'solo' });
  const { people } = await seated(arcade, {}, ['Clock']);
  await ticksOn(people[0], seconds(13));
  expect((await arcade.room(code)).code).toBe(code);
  await until(async () => (await arcade.http('GET', `/api/rooms/${code}`)).status === 404);
});

it.concurrent('runs the bot that docs/api.md prints', async () => {
  const [, source] = readFileSync(join(ROOT, 'docs/api.md'), 'utf8').match(/```js\n(\/\/ bot\.mjs[\s\S]*?)```/);
  // Inside the project, where it finds the SDK.
  const file = join(ROOT, 'node_modules/.twoup-bot.mjs');
  writeFileSync(file, source);
  const code = await arcade.create({
    game: 'invaders',
    mode: 'solo',
    settings: { length: 'quick', difficulty: 'easy' },
  });
  const bot = launch(process.execPath, [file, arcade.url, code]);
  expect([await bot.exited, bot.output]).toEqual([0, expect.stringMatching(/^Scored [1-9]\d*\n$/)]);
  expect(source.trim().split('\n').length).toBeLessThanOrEqual(30);
});
