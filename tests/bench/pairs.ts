// Rooms of people playing, two by default: each replays, 60 times a second, what a bot pressed in a match on the same seed.
import { InputEncoder } from '@colyseus/schema/input';
import { Protocol } from '@colyseus/sdk';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { range, sum } from '../../shared/core/maths.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { InputState } from '../support/virtual.ts';
import { frameOf, joinWire, openWire } from './wire.ts';

const READY = frameOf([Protocol.ROOM_DATA, 0xa5, ...Buffer.from('ready')]);
const MATCH = { mode: 'coop', seed: 1, settings: { length: 'endless' } };
/** People do not all press at the same instant, so the rooms are spread over a tick. */
const PHASES = 4;

function scriptsFor(game, seats) {
  const { log } = readReplay(
    Buffer.from(recordBots(game, setupFor(game, MATCH.mode, { ...MATCH, seats }), 2, seconds(60))),
    [game],
  );
  return range(seats).map((lane) => {
    const input = new InputState(NEUTRAL);
    const encoder = new InputEncoder(input, { mode: 'reliable' });
    return range(log.ticks).map((tick) => {
      Object.assign(input, unpack(log.at(tick)[lane]));
      return frameOf([Protocol.ROOM_INPUT_RELIABLE, ...encoder.encode()]);
    });
  });
}

export function pairsOn(rig, game, seats = 2) {
  const scripts = scriptsFor(game, seats);
  const rooms = [];
  const timer = setInterval(() => {
    const now = performance.now();
    for (const room of rooms) {
      for (; room.began + room.sent * TICK_MS <= now; room.sent++) {
        room.wires.forEach(({ socket }, seat) => {
          // A match that has ended starts again.
          if (room.sent % seconds(5) === 0) socket.write(READY);
          socket.write(scripts[seat][room.sent % scripts[seat].length]);
        });
      }
    }
  }, TICK_MS / PHASES);

  async function open() {
    if (rig.kind === 'twoup') {
      const code = await rig.create({ game: game.id, seats, ...MATCH });
      return { code, wires: await Promise.all(range(seats).map(() => joinWire(rig, code))) };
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
      const received = () => sum(rooms.map(({ wires }) => wires[0].bytes));
      const [before, at] = [received(), performance.now()];
      const { cpuMs, ticks, ...rest } = await rig.watch(time);
      const bytes = ((received() - before) * 1000) / (performance.now() - at) / rooms.length;
      return { cpuMs: cpuMs / rooms.length, ticks: ticks / rooms.length, bytes, ...rest };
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
