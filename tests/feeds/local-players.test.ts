// Several players on one connection, in virtual time.
import { expect, it } from 'vitest';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { SUBPIXELS } from '../../shared/games/breakout/world.ts';
import { fixtureGames } from '../support/fixture-games.ts';
import { virtualRoom } from '../support/virtual.ts';

/** A device with two players, on a slow line. */
function sofa(request, { remote = false, link = { lag: 200 } } = {}) {
  const { room, connect, tick } = virtualRoom(fixtureGames, request);
  const device = connect(link);
  handleMessage(room, device.member, 'addPlayer', { slot: 1 });
  const others = remote ? [connect({ lag: 40 })] : [];
  for (const { member } of [device, ...others]) handleMessage(room, member, 'ready', undefined);
  return { room, device, wait: (time) => range(seconds(time)).forEach(tick) };
}

it('shows each local player their own input at once, and never takes it back', () => {
  const { room, device, wait } = sofa({ game: 'invaders', mode: 'coop', seats: 3 }, { remote: true });
  const frames = [];
  wait(5);
  const start = room.live.match.world.players.map(({ x }) => x);
  device.sample = (slot) => ({ ...NEUTRAL, x: slot === 0 ? 1 : -1 });
  device.onFrame = ({ me, local, world }) =>
    frames.push({ me, local, moved: world.players.map(({ x }, player) => x - start[player]) });
  wait(0.6);
  expect(frames[2]).toMatchObject({ me: -1, local: [0, 1] });
  expect(frames[2].moved.map(Math.sign)).toEqual([1, -1, 0]);
  const [first, second] = [0, 1].map((player) => frames.map(({ moved }) => Math.abs(moved[player])));
  expect([first, second]).toEqual([first, second].map((moves) => moves.toSorted((a, b) => a - b)));
  expect(room.live.match.world.players.map(({ x }, player) => Math.sign(x - start[player]))).toEqual([1, -1, 0]);
});

it('predicts both ends of a duel, so that the ball waits for no server', () => {
  const { device, wait } = sofa({ game: 'breakout', mode: 'versus' });
  const returns = new Set();
  let world = { balls: [] };
  device.onFrame = (frame) => {
    world = frame.world;
    for (const { kind, player } of frame.events) if (kind === 'return') returns.add(player);
  };
  // Each follows their own ball.
  device.sample = (slot) => ({ ...NEUTRAL, aim: Math.max(1, Math.round((world.balls[slot]?.x ?? 0) / SUBPIXELS)) });
  wait(5);
  const before = device.feed.corrections;
  wait(8);
  expect([[...returns].sort(), device.feed.corrections - before]).toEqual([[0, 1], 0]);
});

it('paces each turn by the player who is up, through a stall', () => {
  const link = { lag: 60, stall: 1000, stallEvery: 4000 };
  const { room, device, wait } = sofa({ game: 'puppet', mode: 'turns', settings: { length: 'quick' } }, { link });
  const [LEFT, RIGHT] = [-1, 1].map((x) => ({ ...NEUTRAL, x }));
  const turnOf = () => [
    room.live.match.turn.seat,
    room.live.match.world.players[0].input,
    room.live.inputs.timeline.corrections,
  ];
  device.sample = (slot) => [LEFT, RIGHT][slot];
  wait(7);
  expect(turnOf()).toEqual([0, pack(LEFT), 0]);
  device.sample = (slot) => [{ ...NEUTRAL, y: 1 }, RIGHT][slot];
  wait(12);
  expect(turnOf()).toEqual([1, pack(RIGHT), 0]);
});
