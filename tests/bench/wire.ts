// The cheapest client that a room accepts, so that the load costs as little as it can. It decodes nothing.
import { once } from 'node:events';
import { request } from 'node:http';
import { Protocol } from '@colyseus/sdk';

const [BINARY, PONG] = [2, 10];
/** The other bits of a message's first byte are flags. */
const CODE = 31;

/** A short WebSocket frame, masked with zeros. */
export const frameOf = (payload: ArrayLike<number>, kind = BINARY) =>
  Buffer.from([0x80 | kind, 0x80 | payload.length, 0, 0, 0, 0, ...Array.from(payload)]);

/** Connects with a seat reservation. `bytes` counts the payload that it receives. */
export async function openWire(url, { processId, roomId, sessionId }) {
  const headers = {
    connection: 'upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': 13,
    'sec-websocket-key': Buffer.alloc(16).toString('base64'),
  };
  const [, socket, head] = await once(
    request(`${url}/${processId}/${roomId}?sessionId=${sessionId}`, { headers, agent: false }).end(),
    'upgrade',
  );
  const wire = { socket, bytes: 0, frames: 0, patches: 0, refusals: 0 };
  let rest = Buffer.alloc(0);
  function read(chunk) {
    rest = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    while (rest.length >= (rest[1] === 126 ? 4 : 2)) {
      const [start, length] = rest[1] === 126 ? [4, rest.readUInt16BE(2)] : [2, rest[1]];
      if (rest.length < start + length) return;
      if ((rest[0] & 15) !== BINARY) socket.write(frameOf(rest.subarray(start, start + length), PONG));
      else if (wire.frames++ === 0) socket.write(frameOf([Protocol.JOIN_ROOM]));
      else {
        wire.bytes += length;
        if ((rest[start] & CODE) === Protocol.ROOM_STATE_PATCH) wire.patches++;
        else if (rest.toString('latin1', start + 2, start + 9) === 'refused') wire.refusals++;
      }
      rest = rest.subarray(start + length);
    }
  }
  socket
    .setNoDelay(true)
    .on('data', read)
    .on('error', () => {});
  read(head);
  return wire;
}

export async function joinWire(server, code, options = {}) {
  const { json } = await server.http('POST', `/matchmake/joinById/${code}`, options, {
    'content-type': 'application/json',
  });
  // In a cluster the room may be on another process.
  return openWire(json.publicAddress ? `http://${json.publicAddress}` : server.url, json);
}
