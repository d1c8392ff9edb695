import {
  type Client,
  CloseCode as ColyseusCloseCode,
  Room as ColyseusRoom,
  type Deferred,
  type MessageContext,
  ServerError,
} from '@colyseus/core';
import type { z } from 'zod';
import { TICK_RATE } from '../../shared/core/units.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { Batch, MESSAGES, type MessageType, type Payload } from '../../shared/protocol/requests.ts';
import type { RoomState } from '../../shared/protocol/state.ts';
import type { JoinRequest } from '../people/people.ts';
import { tooFast } from '../people/rate-limits.ts';
import { JournalCursor } from '../persistence/journal-cursor.ts';
import { replayOf } from '../persistence/match-record.ts';
import { parseOrRefuse, Refusal } from '../refusal.ts';
import { runBeat } from '../rooms/beat.ts';
import { handleMessage, receiveInputs } from '../rooms/message-handlers.ts';
import { Publisher } from '../rooms/publisher.ts';
import type { Room } from '../rooms/room.ts';
import { summaryOf } from '../rooms/room-info.ts';
import type { Services } from '../services.ts';
import { hasSpaceFor, localRooms, makeSpace, type Usage } from './capacity.ts';
import { Connection } from './connection.ts';
import { buildRoom, type RoomOrigin, realGenerators } from './create-room.ts';
import { declined } from './declined.ts';
import { InputState } from './inputs.ts';
import type { Listing } from './listing.ts';
import { type RemoteCalls, remoteCalls } from './remote-calls.ts';
import { journalled, matchWeightOf, usageOf } from './room-adapters.ts';

type SocketClient = Client<{ userData: Connection }>;

/** Two seconds of inputs. Older ones are dropped unread. */
const INPUT_BUFFER = 2 * TICK_RATE;

/** Connects one `Room` to sockets, the clock and the journal. It holds no rules of its own. */
export class ArcadeRoom extends ColyseusRoom<{
  state: RoomState;
  metadata: Listing;
  client: SocketClient;
  input: InstanceType<typeof InputState>;
}> {
  override autoDispose = false;
  override inputs = this.defineInput(InputState, { bufferMaxSize: INPUT_BUFFER, tickRate: TICK_RATE });
  declare room: Room;
  /** Nobody has ever joined. */
  unused = true;
  declare private services: Services;
  declare private publisher: Publisher;
  declare private cursor: JournalCursor;
  /** Sessions that the stock SDK may still bring back by token. */
  private readonly reconnections = new Map<string, Deferred<Client>>();
  private closing = false;
  private announcing = false;
  private stopTicking?: () => void;

  override async onCreate({ services, ...origin }: RoomOrigin & { services: Services }): Promise<void> {
    const { games, timeouts, journal, log } = services;
    // Patches are sent from the beat, so that each spans exactly two ticks. Colyseus's own patch timer is already
    // running, and must not fire while a slow Redis keeps the room half built.
    this.patchRate = null;
    const { code, epoch, room } = await buildRoom(origin, {
      ...{ games, timeouts, generators: realGenerators },
      inputsOf: (session) => this.inputs.get(session),
      send: (session, type, payload) => this.clients.get(session)?.send(type, payload),
      broadcast: (type, payload) => this.broadcast(type, payload),
      dismiss: (session, closeCode, reason) => this.dismiss(session, closeCode, reason),
      mayStartMatch: () => hasSpaceFor(services, { matches: 1, weight: this.room ? matchWeightOf(this.room) : 0 }),
      finished: (live) => journal.finish(this.cursor, live),
      failed: (live, err) => log.error({ room: code, err, replay: replayOf(live, Date.now()) }, 'match failed'),
    });
    if (services.status === 'draining') throw declined('draining');
    if (epoch === 0) makeSpace(services, matchWeightOf(room));
    Object.assign(this, { services, room, roomId: code, unused: epoch === 0, publisher: new Publisher(room) });
    this.publisher.write();
    this.state = this.publisher.state;
    this.metadata = this.listing;
    this.cursor = new JournalCursor(code, journalled(room), epoch, () =>
      this.close(CloseCode.moving, 'The room has moved.'),
    );

    for (const type of Object.keys(MESSAGES) as MessageType[]) {
      this.onMessage(type, (client, payload, context) => this.receive(client, type, payload, context));
    }
    this.onMessage('inputs', (client, payload, context) => this.receiveBatch(client, payload, context));
    // Without this, a long unknown type becomes a close reason that is too long, and the process dies of it.
    this.onMessage('*', (client) => this.refuse(client, new Refusal('bad_request', 'There is no such message.')));
    this.stopTicking = services.scheduler.add(() => this.guarded(() => this.beat()));
    this.setTimestep(() => this.guarded(() => this.everySecond()), 1000);
    // Again, now that there is a timestep: until then Colyseus replaces that timer with one for its clock.
    this.patchRate = null;
    journal.open(this.cursor);
    localRooms.add(this);
  }

  override onJoin(client: SocketClient, joinRequest: Omit<JoinRequest, 'session'>): void {
    client.userData = new Connection(client, joinRequest, this.services);
    this.admit(client, client.userData);
  }

  override onReconnect(client: SocketClient): void {
    this.reconnections.delete(client.sessionId);
    if (!client.userData) return;
    client.userData = new Connection(client, client.userData.joinRequest, this.services);
    this.admit(client, client.userData);
  }

  /** Colyseus also calls this for a connection that the room itself closed. That one has no member any more. */
  override onDrop(client: SocketClient): void {
    const member = this.room.members.withSession(client.sessionId);
    if (!member || this.closing) return;
    this.services.metrics.drops.inc({ cause: client.userData?.cutFor ?? 'network' });
    this.guarded(() => this.room.drop(member));
    if (client.userData?.cutFor) return;
    const reconnection = this.allowReconnection(client, this.services.timeouts.seatInMatch / TICK_RATE);
    this.reconnections.set(client.sessionId, reconnection);
    // It is rejected when the time is up or the room closes. Unhandled, that would end the process.
    reconnection.catch(() => this.reconnections.delete(client.sessionId));
  }

  override onLeave(client: SocketClient, code?: number): void {
    const member = this.room.members.withSession(client.sessionId);
    if (member && !this.closing)
      this.guarded(() => (code === ColyseusCloseCode.CONSENTED ? this.room.leave(member) : this.room.drop(member)));
  }

  override onBeforePatch(): void {
    // Each patch carries the room's clock.
    this.clock.tick();
    this.publisher.write();
  }

  override onDispose(): void {
    this.stopTicking?.();
    localRooms.delete(this);
  }

  get usage(): Usage {
    return usageOf(this.room);
  }

  get unusedFor(): number {
    return this.unused ? this.room.emptyFor : 0;
  }

  get listing(): Listing {
    const { room, services } = this;
    const { build, port, settings } = services;
    const shown = room.config.listed && room.matchesBegun > 0;
    return { summary: summaryOf(room), shown, at: Date.now(), build, port, processPath: settings.PROCESS_PATH };
  }

  /** Called through Colyseus, from any process. A refusal is returned, as a throw would lose its code on the way. */
  remoteCall(
    name: keyof RemoteCalls,
    ...given: unknown[]
  ): { answer?: unknown; refusal?: Pick<Refusal, 'code' | 'message'> } {
    try {
      return { answer: (remoteCalls[name] as (...parameters: unknown[]) => unknown)(this.room, ...given) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: { code: error.code, message: error.message } };
    }
  }

  /** Sends everyone away. Unless it is `moving`, the room is gone for good, and a match in play ends as it stands. */
  async close(code: number, reason: string): Promise<void> {
    if (this.closing) return;
    this.closing = true;
    if (code !== CloseCode.moving) {
      this.cursor.end = 'closed';
      this.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    }
    // Emptied first, or Colyseus would keep the room until every seat that it has reserved runs out.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, code, reason);
    await this.disconnect(code);
  }

  private admit(client: SocketClient, { joinRequest }: Connection): void {
    const { room, services } = this;
    try {
      if (this.closing) throw new Refusal('unavailable', 'The room is moving. Try again shortly.');
      if (room.members.connected >= services.settings.MAX_MEMBERS && !room.members.withKey(joinRequest.key)) {
        throw new Refusal('full', `This room is full: it takes ${services.settings.MAX_MEMBERS} people.`);
      }
      const member = room.join({ ...joinRequest, session: client.sessionId });
      this.unused = false;
      // The joiner's first state should already show their seat.
      if (room.seating.holdsPlace(member) || this.clients.length === 1) this.broadcastPatch();
    } catch (error) {
      if (!(error instanceof Refusal)) services.log.error({ room: this.roomId, err: error }, 'join failed');
      const { status, message, code } =
        error instanceof Refusal ? error : new Refusal('unavailable', 'Something went wrong.');
      services.metrics.refusals.inc({ code });
      throw new ServerError(status, message);
    }
  }

  private dismiss(session: string, code: number, reason: string): void {
    this.reconnections.get(session)?.reject?.(false);
    this.kickClient(session, code, reason);
  }

  private receive<T extends MessageType>(
    client: SocketClient,
    type: T,
    raw: unknown,
    context: MessageContext,
  ): unknown {
    const member = this.room.members.withSession(client.sessionId);
    if (!member || this.closing) return undefined;
    try {
      const payload = parseOrRefuse(MESSAGES[type] as z.ZodType, raw, type) as Payload<T>;
      if (!client.userData?.maySend()) throw tooFast();
      return handleMessage(this.room, member, type, payload);
    } catch (error) {
      if (error instanceof Refusal) return this.refuse(client, error, context);
      return this.crash(error);
    }
  }

  private receiveBatch(client: SocketClient, raw: unknown, context: MessageContext): unknown {
    const member = this.room.members.withSession(client.sessionId);
    try {
      return member && receiveInputs(this.room, member, parseOrRefuse(Batch, raw, 'inputs'));
    } catch (error) {
      return error instanceof Refusal ? this.refuse(client, error, context) : this.crash(error);
    }
  }

  private refuse(client: SocketClient, { code, message }: Refusal, context?: MessageContext): unknown {
    this.services.metrics.refusals.inc({ code });
    return context?.id === undefined ? client.send('refused', { code, message }) : context.reject({ code, message });
  }

  private beat(): void {
    if (!this.closing) runBeat(this.room, this.publisher, () => this.clients.length > 0 && this.broadcastPatch());
  }

  private everySecond(): void {
    const { room } = this;
    const now = performance.now();
    for (const client of this.clients) client.userData?.check(now);
    for (const { session } of room.seating.people) this.clients.get(session)?.userData?.measure(now);
    if (room.expired) void this.close(CloseCode.closed, 'The room was empty for too long.');
    if (this.announcing || this.closing) return;
    // Always, not only on a change: it also puts back a listing that Redis lost, or that a former owner removed.
    this.announcing = true;
    this.setMetadata(this.listing)
      .catch(() => {})
      .finally(() => {
        this.announcing = false;
      });
  }

  /** A match catches its own throws. Any other is a fault in the room, and closes this room alone. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.crash(error);
    }
  }

  private crash(err: unknown): void {
    this.services.log.error({ room: this.roomId, err }, 'room failed');
    void this.close(CloseCode.closed, 'Something went wrong in this room, and it had to close.');
  }
}
