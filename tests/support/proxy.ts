import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onCleanUp } from './processes.ts';

/**
 * A TCP proxy on loopback that adds a round trip of `lag` ± `jitter` ms, carries nothing for `stall` ms of every
 * `stallEvery`, and can break the line in several ways.
 */
export async function delayingProxy(port: number, { lag = 0, jitter = 0, stall = 0, stallEvery = Infinity } = {}) {
  const pairs = new Set<{ near; far; dead: boolean; isSocket?: boolean }>();
  function carry(pair, from, to) {
    const flying = [];
    const land = () => {
      const data = flying.shift();
      if (pair.dead) return;
      if (data) to.write(data);
      else to.end();
    };
    // Timers may fire out of order, but each lands the oldest piece, as TCP would.
    const send = (data) => {
      flying.push(data);
      const stalled = Math.max(0, stall - (performance.now() % stallEvery));
      setTimeout(land, stalled + (lag + (Math.random() * 2 - 1) * jitter) / 2);
    };
    from
      .setNoDelay(true)
      .on('data', send)
      .on('error', () => {})
      .on('close', () => send(null));
  }
  const server = createServer((near) => {
    const pair = { near, far: connect(port, '127.0.0.1'), dead: false };
    pairs.add(pair);
    near.on('data', (data) => (pair.isSocket ||= /^upgrade: websocket/im.test(data)));
    carry(pair, pair.near, pair.far);
    carry(pair, pair.far, pair.near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => {
    for (const { near, far } of pairs) for (const socket of [near, far]) socket.destroy();
    pairs.clear();
  };
  onCleanUp(() => {
    cut();
    server.close();
  });
  return {
    port: server.address().port as number,
    url: `http://127.0.0.1:${server.address().port}`,
    /** Both ends see the connections drop. */
    cut,
    /** Nothing more gets through the WebSockets that are open, and neither end is told. */
    silence() {
      for (const pair of pairs) pair.dead = pair.isSocket;
    },
    /** The same, for every connection that is open. */
    silenceAll() {
      for (const pair of pairs) pair.dead = true;
    },
    /** Only the clients see the connections drop. */
    halfOpen() {
      for (const pair of pairs) Object.assign(pair, { dead: true }).near.destroy();
    },
  };
}
