import { Client, type Room, type SchemaSerializer, type SeatReservation } from '@colyseus/sdk';
import t from '#text/net';
import type { ServerMessages } from '../../shared/protocol/messages.ts';
import type { Refused } from '../../shared/protocol/refusals.ts';
import type { JoinOptions } from '../../shared/protocol/requests.ts';
import { forgetTypes } from './forget-types.ts';
import { api, BASE, BUILD, RequestError, reloadOnce } from './site.ts';

const CONNECT_MS = 6000;
const MAX_FAKE_LAG_MS = 2000;
/** If this many sockets in a row carry nothing, though the server answers requests, something blocks them. One may be a restart. */
const SILENT_IF_BLOCKED = 2;
let silentSockets = 0;

export interface Inbox {
  onMessage<T extends keyof ServerMessages>(type: T, listener: (payload: ServerMessages[T]) => void): void;
}

export interface Socket<State> {
  room: Omit<Room<unknown, State>, 'onMessage'> & Inbox;
  /** Bytes received so far. */
  received: number;
  /** Ends it at once and in silence, even if the line is dead. */
  abandon(): void;
}

/** Hands out its room before that has connected, so that an attempt can be given up. */
class CancellableClient extends Client {
  room?: Room;

  protected override createRoom<T>(name: string): Room<unknown, T> {
    const room = super.createRoom<T>(name);
    this.room = room;
    return room;
  }
}

/** Makes one attempt to enter a room. Throws a RequestError. */
export async function connectToRoom<State>(code: string, options: JoinOptions): Promise<Socket<State>> {
  const seat = await api<SeatReservation & { build: string }>(`matchmake/joinById/${code}`, {
    language: document.documentElement.lang,
    ...options,
  });
  // An out-of-date page would predict by out-of-date rules.
  if (seat.build !== BUILD && reloadOnce(seat.build)) await new Promise(() => {});

  const client = new CancellableClient(BASE);
  const joined = client.consumeSeatReservation(seat);
  const room = client.room as Socket<State>['room'];
  const { connection } = room;
  // The SDK's own reconnection needs the old process and its token. Joining by key works after any kind of break.
  room.reconnection.enabled = false;
  const socket: Socket<State> = {
    room,
    received: 0,
    abandon() {
      Object.assign(connection.events, { onmessage: undefined, onclose: undefined, onerror: undefined });
      // There is no socket if the browser refused to make one.
      if ((connection.transport as { ws?: unknown }).ws) connection.close();
    },
  };

  const lag = Math.min(Number(new URLSearchParams(location.search).get('lag')) || 0, MAX_FAKE_LAG_MS);
  const later = (work: () => void): unknown => (lag > 0 ? setTimeout(work, lag / 2) : work());
  const [receive, send] = [connection.events.onmessage, connection.send.bind(connection)];
  connection.events.onmessage = (event: MessageEvent<ArrayBuffer>) => {
    socket.received += event.data.byteLength;
    later(() => connection.events.onmessage && receive?.(event));
  };
  connection.send = (data) => {
    // The SDK reuses its buffer.
    const bytes = lag > 0 ? new Uint8Array(data) : data;
    later(() => connection.isOpen && send(bytes));
  };

  // A join that is refused gets this first. Later refusals are of messages that nobody waits for.
  let refused: Refused | undefined;
  room.onMessage('refused', (body) => {
    refused = body;
  });
  try {
    await Promise.race([joined, new Promise((_resolve, reject) => setTimeout(reject, CONNECT_MS + lag))]);
    forgetTypes((room.serializer as SchemaSerializer).decoder);
    silentSockets = 0;
    return socket;
  } catch {
    socket.abandon();
    silentSockets = socket.received > 0 ? 0 : silentSockets + 1;
    if (silentSockets >= SILENT_IF_BLOCKED)
      throw Object.assign(new RequestError(t.retrying.blocked()), { code: 'blocked' });
    throw new RequestError(refused ?? t.unreachable());
  }
}
