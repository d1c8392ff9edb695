import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { onCleanUp } from './processes.ts';

/** Passes connections on to a port on loopback, and keeps every byte that comes back: headers, bodies and frames. */
export async function recordingProxy(port: number) {
  const streams: Buffer[][] = [];
  const server = createServer((client) => {
    const chunks: Buffer[] = [];
    streams.push(chunks);
    const upstream = connect(port, '127.0.0.1').on('data', (chunk: Buffer) => chunks.push(chunk));
    client.pipe(upstream).pipe(client);
    for (const socket of [client, upstream]) {
      socket.on('error', () => {});
      onCleanUp(() => socket.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close());
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    get received() {
      return Buffer.concat(streams.flat()).toString('latin1');
    },
  };
}
