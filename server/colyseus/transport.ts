import { IncomingMessage, type Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import type { Services } from '../process/services.ts';

/** `…/PROCESS/CODE?sessionId=…`, which is all that the SDK asks for. */
const SOCKET_URL = /^(?:\/[\w.~-]+)*\/[\w-]+\/([A-Z]+)\?([\w=&-]+)$/;

/** A silent socket is cut after 15 to 18 s, which is longer than a bad stall. */
const PING = { pingInterval: 3000, pingMaxRetries: 5 };

/**
 * Node hands every request with an `Upgrade` header to the socket server. Java's client offers `h2c` on ordinary
 * requests, and expects an ordinary answer. Node 20 has no `shouldUpgradeCallback`, so this class does its job.
 */
export class WebSocketOnlyRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === 'CONNECT' || /^websocket$/i.test(this.headers.upgrade ?? ''));
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** Lets sockets on `server` into rooms. */
export function acceptSockets(server: Server, { settings, metrics }: Services): void {
  // Colyseus reads this global when a client reconnects, and Node 20 has none.
  Reflect.set(globalThis, 'WebSocket', Reflect.get(globalThis, 'WebSocket') ?? WebSocket);

  function filter(request: IncomingMessage): boolean {
    const { socket } = request;
    const [, code, query] = SOCKET_URL.exec(request.url ?? '') ?? [];
    const full = metrics.sockets >= settings.MAX_CONNECTIONS;
    // Colyseus parses the URL and the headers outside any try, where a throw would end the process.
    if (!code || full) {
      socket.on('error', () => {});
      socket.end(`HTTP/1.1 ${code ? '503 Service Unavailable' : '400 Bad Request'}\r\nConnection: close\r\n\r\n`);
      socket.destroySoon();
      return false;
    }
    const needed = Object.entries(request.headers).filter(([name]) =>
      /^(upgrade|sec-websocket-(key|version))$/.test(name),
    );
    request.headers = Object.fromEntries(needed);
    // Closes the half-open socket that this one replaces. Otherwise the reconnection waits for that to time out.
    const token = new URLSearchParams(query).get('reconnectionToken');
    if (token) matchMaker.getLocalRoomById(code)?.checkReconnectionToken(token);
    metrics.watch(socket);
    return true;
  }

  new WebSocketTransport({ noServer: true, maxPayload: settings.MAX_MESSAGE_BYTES, ...PING }).attachToServer(server, {
    filter,
  });
}
