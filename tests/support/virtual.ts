// A room and its clients in virtual time: the real room logic, encoder and feeds, joined by delay lines.

// The first encoder fixes which worlds can be sent, and test files share a worker, so Catch's must be declared by then.
import '../../examples/catch/game.ts';
import { getMessageBytes, Protocol } from '@colyseus/core';
import { Decoder, Encoder, Reflection, schema } from '@colyseus/schema';
import { LiveFeed } from '../../client/feeds/live.ts';
import { CONTESTS } from '../../server/contests/index.ts';
import { runBeat } from '../../server/rooms/beat.ts';
import { openRoom } from '../../server/rooms/lobby.ts';
import { receiveInputs } from '../../server/rooms/message-handlers.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { TIMEOUTS } from '../../server/rooms/timeouts.ts';
import { NEUTRAL } from '../../shared/core/input.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { TICK_MS, TICKS_PER_PATCH } from '../../shared/core/units.ts';
import { Batch } from '../../shared/protocol/requests.ts';
import { inputFields, RoomInfoState } from '../../shared/protocol/state.ts';
import { adopt } from '../../shared/sync/adopt.ts';

/** What Colyseus puts before every patch: its type, the server's clock and the acknowledgement. */
const PATCH_HEADER_BYTES = 9;

// Enough for an arena.
Encoder.BUFFER_SIZE = 128 * 1024;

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

/** Does to saved results, and to the names in replays by id, what the database would. */
export function amendIn(saved, replayNames, { id, formerNames: _, ...change }) {
  if (!('seat' in change)) Object.assign(saved.find((each) => each.id === id).results, change);
  else if (replayNames[id]) replayNames[id][change.seat] = change.name;
}

/** A room with no sockets. `told` collects all that it says to the outside. */
export function plainRoom(games, request, { seed = 1, timeouts = {} } = {}) {
  const told = { dismissed: [], finished: [], failed: [], cups: [], replayNames: {}, sent: [], broadcast: [] };
  const luck = seededRng(seed, 7);
  const room = openRoom(request, {
    games,
    contests: CONTESTS,
    timeouts: { ...TIMEOUTS, ...timeouts },
    generators: {
      seed: () => roll(luck, 2 ** 32),
      matchId: () => `match${roll(luck, 2 ** 32)}`,
      now: () => new Date('2030-01-01'),
    },
    send: (session, type, payload) => told.sent.push({ session, type, ...payload }),
    broadcast: (type, payload) => told.broadcast.push({ type, ...payload }),
    dismiss: (session, code) => told.dismissed.push({ session, code }),
    mayStartMatch: () => !told.full,
    mayAddPlayer: () => !told.full,
    finished(live) {
      told.finished.push(live);
      told.replayNames[live.id] = live.entrants.map(({ name }) => name);
    },
    saveResults: (decided) => told.cups.push(decided),
    amend: (change) => amendIn(told.cups, told.replayNames, change),
    failed: (_live, error) => told.failed.push(error),
  });
  return { room, told };
}

/** What a client learns from the handshake. It is read once, as each reading makes classes that are never freed. */
let reflected: Decoder;

export function virtualRoom(games, request, seed = 1) {
  const { room, told } = plainRoom(games, request, { seed });
  const publisher = new Publisher(room);
  const encoder = new Encoder(publisher.state);
  reflected ??= Reflection.decode(Reflection.encode(encoder));
  const clients = [];
  let [now, ticksDue, beats] = [0, 0, 0];

  function sendDown(client, message, bytes) {
    client.down.send(now, message);
    client.bytes += bytes;
    client.packetsReceived++;
  }

  room.deps.send = (session, type, payload) => {
    const client = clients.find((each) => each.session === session);
    if (client && (type === 'relay' || type === 'world'))
      sendDown(client, { [type]: payload }, getMessageBytes.raw(Protocol.ROOM_DATA, type, payload).length);
  };

  function patch() {
    publisher.write();
    const cursor = { offset: 0 };
    const forAll = encoder.encode(cursor).slice();
    const byView = new Map([[undefined, forAll]]);
    for (const client of clients) {
      const view = publisher.viewFor(client.session);
      const bytes = byView.get(view) ?? encoder.encodeView(view, forAll.length, cursor);
      byView.set(view, bytes);
      sendDown(client, { bytes, described: publisher.described }, PATCH_HEADER_BYTES + bytes.length);
    }
    encoder.discardChanges();
  }

  function wholeState(session: string) {
    const [cursor, view] = [{ offset: 0 }, publisher.viewFor(session)];
    const forAll = encoder.encodeAll(cursor);
    return view ? encoder.encodeAllView(view, cursor.offset, cursor) : forAll;
  }

  let sessions = 0;

  /**
   * Joins a client that draws at `hertz`. Set its `sample` and `onFrame` to play. Without `paced` it is a stock client,
   * which draws nothing and sends a frame for each sample. A pad sends only what is given to `sendFrame`.
   */
  function connect(
    link: Link,
    { watch = false, hertz = 60, paced = true, pad = false, screen = false, key = '' } = {},
  ) {
    const session = `session${sessions}`;
    const noise = seededRng(seed, 100 + sessions++);
    const [up, down] = [delayLine(link, noise), delayLine(link, noise)];
    const replaced = clients.findIndex(({ member }) => member.key === key);
    if (replaced >= 0) clients.splice(replaced, 1);
    const member = room.join({ session, key: key || session, name: session, watch, paced, pad, screen });
    patch();
    const decoder = new Decoder(new reflected.state.constructor(), reflected.context);
    decoder.decode(wholeState(session));
    const sendBatch = (batch) => up.send(client.now, { batch });
    const askForWorld = () => up.send(client.now, { wantsWorld: true });
    const client = {
      ...{ session, member, up, down, decoder, paced },
      ...{ bytes: 0, packetsSent: 0, packetsReceived: 0, now, hidden: false },
      ...{ frameMs: 1000 / hertz, nextFrame: now + (roll(noise, 1000) / 1000) * TICK_MS },
      info: adopt(RoomInfoState, decoder.state),
      feed: new LiveFeed(games, { sessionId: session, sample: (slot) => client.sample(slot), sendBatch, askForWorld }),
      sample: (_slot) => NEUTRAL,
      sendFrame: (frame) => up.send(client.now, { frame }),
      onFrame: (_frame) => {},
    };
    // A browser also starts its feed from the state that it joins with, and so misses nothing of the first patch.
    if (paced) client.feed.absorb(client.info, decoder.state);
    clients.push(client);
    return client;
  }

  /** The line breaks, and whatever was on it is lost. */
  function drop(client) {
    clients.splice(clients.indexOf(client), 1);
    room.drop(client.member);
  }

  function draw(client) {
    client.now = client.nextFrame;
    client.nextFrame += client.frameMs;
    for (const { bytes, described, relay, world } of client.down.arrived(client.now)) {
      if (relay) client.feed.relay(relay);
      if (world) client.feed.receiveWorld(world);
      if (!bytes) continue;
      client.decoder.decode(bytes);
      // Only when the server has described the room again, which saves a benchmark a fifth of its time.
      if (described !== client.described)
        Object.assign(client, { described, info: adopt(RoomInfoState, client.decoder.state) });
      if (client.paced) client.feed.absorb(client.info, client.decoder.state);
    }
    if (!client.paced) return client.sendFrame(client.sample(0));
    const frame = !client.hidden && client.feed.frame(client.now);
    if (frame) client.onFrame(frame);
  }

  /** A tick's time passes: the server's beat if one is due, and whatever frames the clients draw meanwhile. */
  function tick() {
    now += TICK_MS;
    for (const client of clients) while (client.nextFrame <= now) draw(client);
    for (const client of clients) {
      for (const { frame, batch, wantsWorld } of client.up.arrived(now)) {
        client.packetsSent++;
        if (batch) receiveInputs(room, client.member, Batch.parse(batch));
        else if (wantsWorld) publisher.sendWorld(client.session);
        else room.inPlay?.inputs.receiveFrame(client.member, frame);
        publisher.relay();
      }
    }
    if (++ticksDue < TICKS_PER_PATCH) return;
    ticksDue = 0;
    runBeat(room, publisher, patch, ++beats);
    if (told.failed.length > 0) throw told.failed[0];
  }

  return { room, publisher, connect, drop, tick };
}
