import { afterAll, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { liveClient } from '../bench/live-client.ts';
import { keyOf, startArcade, verifies } from '../support/arcade.ts';
import { cleanUp, until } from '../support/processes.ts';

afterAll(cleanUp);

it('plays a full arena with a stock client and one that simulates, over a kill of the server', async () => {
  const arcade = await startArcade();
  const code = await arcade.create({ game: 'snake', mode: 'arena', bots: 200 });
  const join = (name, more = {}) => arcade.join(code, { name, key: keyOf(name), ...more });
  const ann = await join('Ann');
  await ann.request('start');
  const [bo, { watchCode }] = [await join('Bo', { paced: true }), await arcade.room(code)];
  const stranger = liveClient(await arcade.join(watchCode, { paced: true }), snake);
  let shown = 0;
  stranger.onFrame = ({ confirmed }) => {
    shown = stepsOf(confirmed);
  };
  const seat = ann.state.seats.findIndex(({ name }) => name === 'Ann');
  ann.hold({ y: 1 });
  await until(() => ann.state.world.players[seat]?.input > 0 && shown > seconds(4), 'the match to be under way');
  expect([ann.state.world.players.length, bo.state.world]).toEqual([200, undefined]);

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
