// A room and its clients in virtual time: the real room logic, encoder, input codec and feeds, joined by delay lines.

import { Decoder, Encoder, Reflection, schema } from '@colyseus/schema';
import { InputDecoder, InputEncoder } from '@colyseus/schema/input';
import { InputHandleImpl } from '@colyseus/sdk/input/InputHandle';
import { LiveFeed } from '../../client/feeds/live.ts';
import { runBeat } from '../../server/rooms/beat.ts';
import { newConfig } from '../../server/rooms/config.ts';
import { receiveInputs } from '../../server/rooms/message-handlers.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { Room } from '../../server/rooms/room.ts';
import { TIMEOUTS } from '../../server/rooms/timeouts.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { inputFields, RoomInfoState } from '../../shared/protocol/state.ts';
import { adopt } from '../../shared/sync/adopt.ts';

/** What Colyseus puts before every patch: its type, the server's clock and the acknowledgement. */
const PATCH_HEADER_BYTES = 9;

export const InputState = schema(inputFields());

export interface Link {
  /** The round trip, and how far it strays either way, in milliseconds. */
  lag: number;
  jitter?: number;
  /** Nothing moves in either direction for `stall` ms of every `stallEvery`. */
  stall?: number;
  stallEvery?: number;
  /** When the first stall begins. */
  stallFrom?: number;
}

/** One direction of a TCP connection: late, but in order. */
function delayLine({ lag, jitter = 0, stall = 0, stallEvery = Infinity, stallFrom = 0 }: Link, noise) {
  const flying = [];
  return {
    send(now, message) {
      let at = now + (lag + (jitter * (roll(noise, 2001) - 1000)) / 1000) / 2;
      const intoStall = (at - stallFrom) % stallEvery;
      if (at >= stallFrom && intoStall < stall) at += stall - intoStall;
      flying.push({ at: Math.max(at, flying.at(-1)?.at ?? 0), message });
    },
    *arrived(now) {
      while (flying[0]?.at <= now) yield flying.shift().message;
    },
  };
}

/** Stands in for Colyseus's input buffer. */
export function inputQueue() {
  const items = [];
  return {
    items,
    taken: 0,
    get size() {
      return items.length;
    },
    next() {
      this.taken += Math.min(1, items.length);
      return items.shift();
    },
    clear() {
      this.taken += items.splice(0).length;
    },
  };
}

/** Does to saved results, and to the names in replays by id, what the database would. */
export function amendIn(saved, replayNames, { id, ...change }) {
  if (!('seat' in change)) Object.assign(saved.find((each) => each.id === id).results, change);
  else if (replayNames[id]) replayNames[id][change.seat] = change.name;
}

/** A room with no sockets. `told` collects all that it says to the outside. */
export function plainRoom(games, request, { seed = 1, timeouts = {} } = {}) {
  const queues = new Map();
  const told = { dismissed: [], finished: [], failed: [], cups: [], replayNames: {}, sent: [], broadcast: [] };
  const luck = seededRng(seed, 7);
  const inputsOf = (session) => queues.get(session) ?? queues.set(session, inputQueue()).get(session);
  const room = new Room(newConfig(request, games), {
    games,
    timeouts: { ...TIMEOUTS, ...timeouts },
    generators: {
      seed: () => roll(luck, 2 ** 32),
      matchId: () => `match${roll(luck, 2 ** 32)}`,
      now: () => new Date('2030-01-01'),
    },
    inputsOf,
    send: (session, type, payload) => told.sent.push({ session, type, ...payload }),
    broadcast: (type, payload) => told.broadcast.push({ type, ...payload }),
    dismiss: (session, code) => told.dismissed.push({ session, code }),
    mayStartMatch: () => !told.full,
    finished(live) {
      told.finished.push(live);
      told.replayNames[live.id] = live.entrants.map(({ name }) => name);
    },
    saveResults: (decided) => told.cups.push(decided),
    amend: (change) => amendIn(told.cups, told.replayNames, change),
    failed: (_live, error) => told.failed.push(error),
  });
  room.reset(request);
  return { room, told, inputsOf };
}

/** What a client learns from the handshake. It is read once, as each reading makes classes that are never freed. */
let reflected: Decoder;

export function virtualRoom(games, request, seed = 1) {
  const { room, told, inputsOf } = plainRoom(games, request, { seed });
  const publisher = new Publisher(room);
  const encoder = new Encoder(publisher.state);
  reflected ??= Reflection.decode(Reflection.encode(encoder));
  const clients = [];
  let [now, ticksDue] = [0, 0];

  function patch() {
    publisher.write();
    const bytes = encoder.encode().slice();
    encoder.discardChanges();
    for (const client of clients) {
      client.down.send(now, { bytes, ack: inputsOf(client.session).taken, described: publisher.described });
      client.bytes += PATCH_HEADER_BYTES + bytes.length;
    }
  }

  /** Joins a client that draws at `hertz`, and like a browser asks for pacing. Set its `sample` and `onFrame` to play. */
  function connect(link: Link, { watch = false, hertz = 60, paced = true, pad = false } = {}) {
    const session = `session${clients.length}`;
    const noise = seededRng(seed, 100 + clients.length);
    const [up, down] = [delayLine(link, noise), delayLine(link, noise)];
    const member = room.join({ session, key: session, name: session, watch, paced, pad });
    patch();
    const decoder = new Decoder(new reflected.state.constructor(), reflected.context);
    decoder.decode(encoder.encodeAll());
    const data = new InputState(NEUTRAL);
    const connection = { isOpen: true, send: (bytes) => up.send(client.now, { bytes: bytes.slice(1) }) };
    const input = new InputHandleImpl({ connection }, data, new InputEncoder(data, { mode: 'reliable' }), {
      tickRate: 60,
    });
    const sendBatch = paced ? (batch) => up.send(client.now, { batch }) : undefined;
    const received = new InputState(NEUTRAL);
    const client = {
      ...{ session, member, up, down, decoder, input, received, inputDecoder: new InputDecoder(received) },
      ...{
        bytes: 0,
        packetsSent: 0,
        now,
        frameMs: 1000 / hertz,
        nextFrame: now + (roll(noise, 1000) / 1000) * TICK_MS,
      },
      info: adopt(RoomInfoState, decoder.state),
      feed: new LiveFeed(games, { sessionId: session, input, sample: (slot) => client.sample(slot), sendBatch }),
      sample: (_slot) => NEUTRAL,
      onFrame: (_frame) => {},
    };
    // A browser also starts its feed from the state that it joins with, and so misses nothing of the first patch.
    client.feed.absorb(client.info, decoder.state);
    clients.push(client);
    return client;
  }

  function draw(client) {
    client.now = client.nextFrame;
    for (const { bytes, ack, described } of client.down.arrived(client.now)) {
      client.input.ackInput(ack);
      client.decoder.decode(bytes);
      // Only when the server has described the room again, which saves a benchmark a fifth of its time.
      if (described !== client.described)
        Object.assign(client, { described, info: adopt(RoomInfoState, client.decoder.state) });
      client.feed.absorb(client.info, client.decoder.state);
    }
    const frame = client.feed.frame(client.now);
    if (frame) client.onFrame(frame);
    client.nextFrame += client.frameMs;
  }

  /** A tick's time passes: the server's beat if one is due, and whatever frames the clients draw meanwhile. */
  function tick() {
    now += TICK_MS;
    for (const client of clients) {
      while (client.nextFrame <= now) draw(client);
      for (const { bytes, batch } of client.up.arrived(now)) {
        client.packetsSent++;
        if (batch) {
          receiveInputs(room, client.member, batch);
          continue;
        }
        client.inputDecoder.decode(bytes);
        const { x, y, fire, aim, slot1, slot2, slot3 } = client.received;
        inputsOf(client.session).items.push({ x, y, fire, aim, slot1, slot2, slot3 });
      }
    }
    if (++ticksDue < TICKS_PER_PATCH) return;
    ticksDue = 0;
    runBeat(room, publisher, patch);
    if (told.failed.length > 0) throw told.failed[0];
  }

  return { room, connect, tick };
}
