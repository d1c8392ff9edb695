// A whole arena of browsers, over real sockets with the journal on. `--guests N` plays one size, and `--seconds` less of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { LiveFeed } from '../../client/feeds/live.ts';
import { OwnInputs } from '../../client/feeds/own-inputs.ts';
import { LATE, NEUTRAL, unpack } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { Bots, MIDDLE_SKILL } from '../../shared/match/bots.ts';
import { RoomInfoState } from '../../shared/protocol/state.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { adopt } from '../../shared/sync/adopt.ts';
import { until } from '../support/processes.ts';
import { liveClient } from './live-client.ts';
import { atLeast, atMost, extremes, mean, median, row, under } from './report.ts';
import { startRig } from './rig.ts';
import { frameOf, joinWire } from './wire.ts';

const TARGETS = {
  60: { bytes: 3000, core: 15, steeringMs: 1000, replay: 60 },
  200: { bytes: 8000, core: 40, steeringMs: 2000, replay: 200 },
};
const WINDOW_SECONDS = 5;
/** A browser also times its line every 2 s, which takes a packet each way. */
const PINGS_A_SECOND = 1;

const say = (wire, type, payload?) =>
  wire.socket.write(frameOf(getMessageBytes.raw(Protocol.ROOM_DATA, type, payload)));

/**
 * The middle bot plays every wire, and sends what a browser would. One machine cannot simulate a board for each, so they
 * share the feed of the spectator `room`, which is told that their seats are its own. Returns what it counts.
 */
function playAll(room, wires) {
  const counts = { sent: 0, worlds: 0 };
  const outboxes = [];
  let bots: Bots;
  function sample(seat) {
    const { feed, simulation, stretch } = live.current;
    const [{ world }, step] = [feed.rollback, feed.inputs.end];
    bots ??= new Bots(simulation, 1);
    if (seat === 0) bots.watch(world);
    outboxes[seat] ??= new OwnInputs(1, step, true, (batch) => {
      counts.sent++;
      say(wires[seat], 'inputs', { stretch, ...batch, clock: Math.max(0, Math.round(feed.clock.now)) });
    });
    const input = bots.input(world, seat, MIDDLE_SKILL);
    outboxes[seat].skipTo(step);
    outboxes[seat].add([input]);
    return unpack(input);
  }
  function askForWorld() {
    counts.worlds++;
    for (const wire of wires) say(wire, 'world');
    room.send('world');
  }
  const live = new LiveFeed([snake], { sessionId: 'all', sample, sendBatch() {}, askForWorld });
  room.onMessage('world', (whole) => live.receiveWorld(whole));
  room.onStateChange((state) => {
    const info = adopt(RoomInfoState, state);
    for (const [slot, entrant] of info.match.entrants.slice(0, wires.length).entries())
      Object.assign(entrant, { sessionId: 'all', slot });
    live.absorb(info, state);
  });
  const drawing = setInterval(() => live.frame(performance.now()), TICK_MS);
  room.onLeave(() => clearInterval(drawing));
  return counts;
}

/** From asking to join until the server's world has taken one of the joiner's inputs. */
async function timeToSteering(rig, code) {
  const began = performance.now();
  const room = await rig.join(code, { paced: true });
  const client = Object.assign(liveClient(room, snake), { sample: () => ({ ...NEUTRAL, x: 1 }) });
  const steered = new Promise((done) => {
    client.onFrame = ({ confirmed, me }) => confirmed.players[me]?.input > 0 && done(performance.now());
  });
  const ms = (await steered) - began;
  await room.leave();
  return ms;
}

async function play(size, seconds = Infinity) {
  const rig = await startRig();
  const code = await rig.create({ game: 'snake', mode: 'arena', seed: 1, bots: 0 });
  const wires = [];
  for (const _ of range(size - 1)) wires.push(await joinWire(rig, code, { paced: true }));
  const room = await rig.join(code, { paced: true, watch: true });
  const counts = playAll(room, wires);
  const totals = () => [
    performance.now(),
    sum(wires.map(({ bytes }) => bytes)),
    sum(wires.map(({ frames }) => frames)),
  ];
  const [began, bytesBefore, framesBefore] = totals();
  say(wires[0], 'start');
  await room.phase('playing');
  const [windows, joins] = [[], []];
  while (room.state.phase === 'playing' && windows.length * WINDOW_SECONDS < seconds) {
    const joining = windows.length % 4 === 1 && timeToSteering(rig, code);
    const watched = await rig.watch(WINDOW_SECONDS);
    if (room.state.phase !== 'playing') break;
    windows.push(watched);
    if (joining) joins.push(await joining);
  }
  const [ended, bytes, frames] = totals();
  const each = (count) => (count * 1000) / (ended - began) / wires.length;
  const packets = each(frames - framesBefore + counts.sent) + PINGS_A_SECOND;
  if (room.state.phase !== 'results') for (const wire of wires) say(wire, 'stand');
  await until(() => room.state.match.record === 'saved', 'the match to be saved');
  const { text } = await rig.http('GET', `/api/replays/${room.state.match.replayId}`);
  const replay = readReplay(Buffer.from(text), [snake]);
  const inputs = range(wires.length).flatMap((seat) => replay.log.lane(seat).slice(snake.rules[3].timings.countdown));
  await rig.close(code);
  await sleep(500);

  const target = TARGETS[size <= 60 ? 60 : 200];
  const summary = (name, values, limit?) => row(`${size}: ${name}`, median(values), limit, extremes(values));
  const of = (field) => windows.map((window) => window[field]);
  return [
    row(`${size}: bytes a second to a browser`, each(bytes - bytesBefore), atMost(target.bytes)),
    row(`${size}: packets a second, both ways`, packets, atMost(25)),
    summary(
      'share of one core, %',
      of('cpuMs').map((ms) => ms / 10),
      atMost(target.core),
    ),
    row(`${size}: ticks a second`, mean(of('ticks')), atLeast(59.5)),
    summary('event-loop delay, 99th percentile, ms', of('delayMs'), under(17)),
    summary('from joining in mid-match to steering, ms', joins, atMost(target.steeringMs)),
    row(`${size}: the replay of ${Math.round(replay.log.ticks / 60)} s, KB`, text.length / 1000, atMost(target.replay)),
    row(`${size}: replays that do not verify`, Number(verify(replay).problem !== undefined), atMost(0)),
    row(`${size}: times that the world had to be sent again`, counts.worlds - 1, atMost(0)),
    row(
      `${size}: steps taken without an input, %`,
      (100 * inputs.filter((input) => input >= LATE).length) / inputs.length,
    ),
  ];
}

export async function run({ guests, seconds }) {
  const rows = [];
  for (const size of guests ? [guests] : [60, 200]) rows.push(...(await play(size, seconds)));
  return rows;
}
