// Pads and the screen that they steer by, in virtual time.
import { expect, it } from 'vitest';
import { handleMessage } from '../../server/rooms/message-handlers.ts';
import { infoOf } from '../../server/rooms/room-info.ts';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import { games } from '../../shared/games/index.ts';
import { median } from '../bench/report.ts';
import { virtualRoom } from '../support/virtual.ts';

const WIRE = { lag: 2 };

/** A match under way, with a pad in the first seat, bots in the others, and a screen. */
function playing(mode, { pad = true, link = WIRE, hertz = 60, seed = 1 } = {}) {
  const bots = mode === 'solo' ? 0 : 1;
  const { room, connect, tick } = virtualRoom(games, { game: 'invaders', mode, seats: 1 + bots, bots }, seed);
  const [player, screen] = [connect(WIRE, { pad }), connect(link, { watch: true, hertz })];
  const frames = [];
  screen.onFrame = ({ time, world }) =>
    frames.push({ at: screen.now, time, behind: room.live.match.world.tick - time, input: world.players[0].input });
  const send = (input) => player.sendFrame({ ...NEUTRAL, ...input });
  const run = (time) => range(seconds(time)).forEach(tick);
  handleMessage(room, player.member, 'ready');
  run(5);
  frames.length = 0;
  return { room, player, frames, send, run };
}

/** How many ticks each frame moved the picture on, for each tick of its own time. */
const speeds = (frames) =>
  frames.slice(1).map(({ at, time }, index) => ((time - frames[index].time) * TICK_MS) / (at - frames[index].at));

it.each(['solo', 'coop', 'turns'])('shows a press on a pad within three ticks in %s', (mode) => {
  const { room, frames, send, run } = playing(mode);
  const delays = range(20).map((press) => {
    // The room's clock moves two ticks at a time, and every other press comes between them.
    const [x, sentAt] = [press % 2 ? 1 : -1, (room.now + (press % 2)) * TICK_MS];
    send({ x });
    run(7 / 60);
    return frames.find(({ at, input }) => at > sentAt && unpack(input).x === x).at - sentAt;
  });
  expect(median(delays)).toBeLessThan(3.01 * TICK_MS);
  expect(Math.max(...delays)).toBeLessThan(4.01 * TICK_MS);
});

it.each([60, 50, 144])('draws the newest state at an even speed at %i Hz, and further back without a pad', (hertz) => {
  const [withPad, without] = [playing('coop', { hertz }), playing('coop', { hertz, pad: false })];
  for (const { run } of [withPad, without]) run(4);
  expect(median(withPad.frames.map(({ behind }) => behind))).toBeLessThan(1.5);
  expect(median(without.frames.map(({ behind }) => behind))).toBeGreaterThan(4);
  expect(speeds(withPad.frames).filter((speed) => Math.abs(speed - 1) > 0.25)).toEqual([]);
});

it('stays smooth on a line that jitters, and plays on through a stall', () => {
  const jittery = playing('coop', { link: { lag: 30, jitter: 24 } });
  jittery.run(8);
  const jerks = speeds(jittery.frames).filter((speed) => Math.abs(speed - 1) > 0.5);
  expect(jerks.length / jittery.frames.length).toBeLessThan(0.02);

  const stalled = playing('coop', { link: { ...WIRE, stall: 300, stallEvery: 60_000, stallFrom: 6000 } });
  stalled.run(4);
  expect(Math.max(...stalled.frames.map(({ behind }) => behind))).toBeLessThan(1.5);
});

it('gives a pad one input a tick however many it sends, loses no turn, and lets go when it falls silent', () => {
  const { room, send, run } = playing('coop');
  const before = room.live.match.tick;
  for (const input of [{ y: -1 }, {}, { x: -1 }, {}, ...range(50).map(() => ({ x: 1 }))]) send(input);
  run(1);
  expect(room.live.match.tick - before).toBe(seconds(1));
  const inputs = range(seconds(1))
    .map((tick) => room.live.log.at(before + tick)[0])
    .filter((input, index, all) => input !== all[index - 1]);
  expect(inputs.map(unpack)).toMatchObject([{ y: -1 }, NEUTRAL, { x: -1 }, NEUTRAL, { x: 1 }, NEUTRAL]);
});

it('tells everyone which seats are pads, and how many big screens are watching', () => {
  const { room, player } = playing('coop');
  const info = () => infoOf(room, room.live.match);
  expect(info()).toMatchObject({ screens: 0, seats: [{ pad: true }, { pad: false }] });
  room.join({ session: 'tv', key: 'tv', watch: true, screen: true });
  const screen = room.join({ session: 'tv again', key: 'tv', watch: true, screen: true });
  room.join({ session: 'ordinary page', key: player.member.key });
  expect(info()).toMatchObject({ screens: 1, seats: [{ pad: false, sessionId: 'ordinary page' }, {}] });
  room.drop(screen);
  expect(info().screens).toBe(0);
});
