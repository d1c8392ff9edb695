// A client over a real socket that follows a room as a browser does, with no page.
import { LiveFeed } from '../../client/feeds/live.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { RoomInfoState } from '../../shared/protocol/state.ts';
import { adopt } from '../../shared/sync/adopt.ts';

/** `room` must have joined as `paced`. Set the result's `sample` and `onFrame` to play. */
export function liveClient(room, game, onInfo = (_client) => {}) {
  const client = { onFrame: (_frame) => {} };
  const feed = new LiveFeed([game], {
    sessionId: room.sessionId,
    sample: () => client.sample(),
    sendBatch: (batch) => room.send('inputs', batch),
    askForWorld: () => room.send('world'),
  });
  room.onMessage('world', (whole) => feed.receiveWorld(whole));
  room.onMessage('relay', (relay) => feed.relay(relay));
  room.onStateChange((state) => {
    client.info = adopt(RoomInfoState, state);
    onInfo(client);
    feed.absorb(client.info, state);
  });
  const drawing = setInterval(() => {
    const frame = feed.frame(performance.now());
    if (frame) client.onFrame(frame);
  }, TICK_MS);
  room.onLeave(() => clearInterval(drawing));
  return client;
}
