// Rooms of people playing, two by default: each replays what a bot pressed in a match on the same seed.
import { getMessageBytes } from '@colyseus/core';
import { InputEncoder } from '@colyseus/schema/input';
import { Protocol } from '@colyseus/sdk';
import { OwnInputs } from '../../client/feeds/own-inputs.ts';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { minutes, seconds, TICK_MS } from '../../shared/core/units.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { InputState } from '../support/virtual.ts';
import { frameOf, joinWire, openWire } from './wire.ts';

const READY = frameOf([Protocol.ROOM_DATA, 0xa5, ...Buffer.from('ready')]);
const MATCH = { mode: 'coop', seed: 1, settings: { length: 'endless' } };
/** People do not all press at the same instant, so the rooms are spread over a tick. */
const PHASES = 4;

/** As `stretchOf` counts them. */
const STRETCHES_PER_MATCH = 2 ** 14;
/** Ticks between the end of a match and the next Ready. */
const BREATHER = seconds(1);
/** How far a browser's script may run ahead of the clock that its patches imply. */
const MAX_LEAD = seconds(0.5);

const logs = new Map();

function recorded(game, seats) {
  const key = `${game.id} ${seats}`;
  const file = () => Buffer.from(recordBots(game, setupFor(game, MATCH.mode, { ...MATCH, seats }), 2, minutes(8)));
  if (!logs.has(key)) logs.set(key, readReplay(file(), [game]).log);
  return logs.get(key);
}

/** Returns what a stock client writes on each tick. A match that has ended starts again. */
function stockScript(inputs) {
  const input = new InputState(NEUTRAL);
  const encoder = new InputEncoder(input, { mode: 'reliable' });
  const frames = inputs.map((packed) => {
    Object.assign(input, unpack(packed));
    return frameOf([Protocol.ROOM_INPUT_RELIABLE, ...encoder.encode()]);
  });
  return (tick) =>
    tick % seconds(5) === 0 ? Buffer.concat([READY, frames[tick % frames.length]]) : frames[tick % frames.length];
}

/** The same for a browser, which on most ticks writes nothing. Its inputs are exact, so each match is the recorded one. */
function browserScript(inputs) {
  const [batches, frames] = [[], []];
  const own = new OwnInputs(1, 0, true, (batch) => (batches[own.end] = { ...batch, clock: own.end }));
  for (const input of inputs) own.add([input]);
  own.flush();
  const length = inputs.length + BREATHER;
  return (tick) => {
    const [stretch, batch] = [(1 + Math.floor(tick / length)) * STRETCHES_PER_MATCH, batches[tick % length]];
    if (!batch) return tick % length === 0 ? READY : undefined;
    frames[tick] ??= frameOf(getMessageBytes.raw(Protocol.ROOM_DATA, 'inputs', { stretch, ...batch }));
    return frames[tick];
  };
}

/** With `paced` the people are in browsers, and otherwise they use the stock SDK. */
export function pairsOn(rig, game, seats = 2, paced = false) {
  const scripts = range(seats).map((lane) => (paced ? browserScript : stockScript)(recorded(game, seats).lane(lane)));
  const rooms = [];
  const timer = setInterval(() => {
    const now = performance.now();
    for (const room of rooms) {
      // As browsers do, these fall back with a server that loses ticks. It would refuse batches that ran on ahead.
      const furthest = paced ? room.wires[0].patches * BATCH_TICKS + MAX_LEAD : Infinity;
      room.began = Math.max(room.began, now - furthest * TICK_MS);
      for (; room.began + room.sent * TICK_MS <= now; room.sent++) {
        room.wires.forEach(({ socket }, seat) => {
          const frame = scripts[seat](room.sent);
          if (frame) socket.write(frame);
        });
      }
    }
  }, TICK_MS / PHASES);

  async function open() {
    if (rig.kind === 'twoup') {
      const code = await rig.create({ game: game.id, seats, ...MATCH });
      return { code, wires: await Promise.all(range(seats).map(() => joinWire(rig, code, { paced }))) };
    }
    const { json } = await rig.http(
      'POST',
      `/matchmake/create/${rig.kind}`,
      {},
      { 'content-type': 'application/json' },
    );
    return { wires: [await openWire(rig.url, json), await joinWire(rig, json.roomId)] };
  }

  return {
    async growTo(count) {
      while (rooms.length < count)
        rooms.push({ ...(await open()), sent: 0, began: performance.now() + 50 + Math.random() * TICK_MS });
    },
    /** What the server spends on a room, and what a player is sent. */
    async measure(time) {
      const total = (field) => sum(rooms.map(({ wires }) => wires[0][field]));
      const [before, at] = [{ bytes: total('bytes'), frames: total('frames') }, performance.now()];
      const { cpuMs, ticks, ...rest } = await rig.watch(time);
      const rate = (field) => ((total(field) - before[field]) * 1000) / (performance.now() - at) / rooms.length;
      const traffic = { bytes: rate('bytes'), packets: rate('frames') };
      // A refused batch is cheap, and would flatter the figures.
      if (paced && total('refusals') > 0) throw new Error('The server refused what the scripted browsers sent.');
      return { cpuMs: cpuMs / rooms.length, ticks: ticks / rooms.length, ...traffic, ...rest };
    },
    async close() {
      clearInterval(timer);
      for (const { code, wires } of rooms) {
        await rig.close(code);
        for (const { socket } of wires) socket.destroy();
      }
    },
  };
}
