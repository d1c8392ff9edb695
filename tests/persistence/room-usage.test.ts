import { expect, it } from 'vitest';
import { usageOf } from '../../server/colyseus/room-usage.ts';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { range } from '../../shared/core/maths.ts';
import { games } from '../../shared/games/index.ts';
import { virtualRoom } from '../support/virtual.ts';

/** Each client is true for a browser, and false for a stock client. */
function weightOf(players, spectators = []) {
  const { room, publisher, connect, tick } = virtualRoom(games, { game: 'snake', mode: 'coop', seats: players.length });
  const seated = players.map((paced) => connect({ lag: 0 }, { paced }));
  for (const paced of spectators) connect({ lag: 0 }, { paced, watch: true });
  for (const { member } of seated) handleMessage(room, member, 'ready');
  range(30).forEach(tick);
  return usageOf(room, publisher.patchesEveryBeat).weight;
}

it.each([
  ['two browsers', [true, true], [], 1.7],
  ['four browsers, which are relayed to each other', [true, true, true, true], [], 4.5],
  ['a browser beside a stock client', [true, false], [], 2.5],
  ['two browsers before two more', [true, true], [true, true], 1.8],
  ['two browsers before a browser and a stock client', [true, true], [true, false], 2.1],
])('weighs a match of %s', (_name, players, spectators, weight) => {
  expect(weightOf(players, spectators)).toBeCloseTo(weight);
});
