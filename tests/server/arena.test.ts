import { afterAll, beforeAll, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { liveClient } from '../bench/live-client.ts';
import { keyOf, reach, startArcade, verifies } from '../support/arcade.ts';
import { cleanUp, until } from '../support/processes.ts';
import { recordingProxy } from '../support/recording-proxy.ts';

afterAll(cleanUp);

let arcade: Awaited<ReturnType<typeof startArcade>>;
beforeAll(async () => {
  arcade = await startArcade();
});

it('plays a full arena with a stock client and one that simulates, over a kill of the server', async () => {
  const code = await arcade.create({ game: 'snake', mode: 'arena', bots: 200 });
  const join = (name, more = {}) => arcade.join(code, { name, key: keyOf(name), ...more });
  const ann = await join('Ann');
  await ann.request('start');
  const [bo, { watchCode }] = [await join('Bo', { paced: true }), await arcade.room(code)];
  const proxy = await recordingProxy(arcade.env.PORT);
  const stranger = liveClient(await reach(proxy.url).join(watchCode, { paced: true }), snake);
  let shown = 0;
  stranger.onFrame = ({ confirmed }) => {
    shown = stepsOf(confirmed);
  };
  const seat = ann.state.seats.findIndex(({ name }) => name === 'Ann');
  ann.hold({ y: 1 });
  await until(() => ann.state.world.players[seat]?.input > 0 && shown > seconds(4), 'the match to be under way');
  expect([ann.state.world.players.length, bo.state.world]).toEqual([200, undefined]);
  expect([proxy.received.includes('Ann'), proxy.received.includes(code)]).toEqual([true, false]);

  await arcade.process.stop('SIGKILL');
  await until(() => ann.closedWith);
  await arcade.start();
  const back = await join('Ann');
  expect(stepsOf(ann.state.world) - stepsOf(back.state.world)).toBeLessThanOrEqual(seconds(3));
  expect((await arcade.room(code)).players.filter(({ bot }) => !bot)).toHaveLength(2);
  for (const player of [await join('Bo'), back]) await player.request('stand');
  await until(() => back.state.match.record === 'saved');
  expect(await verifies(arcade, back.state.match.replayId)).toBe(true);
  expect(arcade.process.output).not.toMatch(/overflow/);
});

it("gives a joiner the whole of a state that has outgrown Colyseus's buffer", async () => {
  const code = await arcade.create({ game: 'snake', mode: 'solo' });
  for (const device of range(6)) {
    const room = await arcade.join(code);
    for (const slot of range(8).slice(1))
      await room.request('addPlayer', { slot, name: `${device}${slot}${'👩🏽‍❤️‍💋‍👨🏽'.repeat(14)}` });
    await room.request('sit');
  }
  const last = await arcade.join(code);
  await until(() => last.state.queue.length === 47, 'the whole queue');
  expect(last.state.world.players).toHaveLength(1);
});
