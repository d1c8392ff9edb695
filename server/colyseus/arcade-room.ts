import {
  type Client,
  CloseCode as ColyseusCloseCode,
  Room as ColyseusRoom,
  type Deferred,
  getMessageBytes,
  type MessageContext,
  Protocol,
  ServerError,
} from '@colyseus/core';
import type { Schema } from '@colyseus/schema';
import type { z } from 'zod';
import notices from '#text/reasons-notices';
import { TICK_RATE } from '../../shared/core/units.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import type { InputFrame } from '../../shared/protocol/inputs.ts';
import type { ServerMessages } from '../../shared/protocol/messages.ts';
import type { InputBatch } from '../../shared/protocol/pacing.ts';
import { explainIn } from '../../shared/protocol/reasons.ts';
import type { Refused } from '../../shared/protocol/refusals.ts';
import { closeFrame, parseOrRefuse, Refusal } from '../core/refusal.ts';
import { JournalCursor } from '../persistence/journal-cursor.ts';
import type { Services } from '../process/services.ts';
import type { Adapter, Origin, RoomKind } from './adapter.ts';
import { localRooms, makeSpace, type Usage } from './capacity.ts';
import { type Codes, claimBuilding, localWatchCodes, publishCodes } from './codes.ts';
import { Connection, type Visitor } from './connection.ts';
import { declined } from './declined.ts';
import { UNKNOWN_TYPE } from './guards.ts';
import { CompiledBatch, InputState } from './inputs.ts';
import type { Listing } from './listing.ts';
import { RoomSerializer } from './serializer.ts';
import { admitVisitor, dismissIfUnwelcome } from './strangers.ts';

type SocketClient = Client<{ userData: Connection; messages: ServerMessages }>;

/** Colyseus passes on what a type of room was defined with, and what this one is created with. */
type Options = { services: Services; kind: RoomKind } & Origin<never>;

/** Connects one room or party to sockets, the clock and the journal. It holds no rules of its own. */
export class ArcadeRoom extends ColyseusRoom<{
  state: Schema;
  metadata: Listing;
  client: SocketClient;
  input: InstanceType<typeof InputState>;
}> {
  override autoDispose = false;
  override inputs = this.defineInput(InputState, { tickRate: TICK_RATE });
  /** Nobody has ever joined. */
  private unused = true;
  declare private services: Services;
  declare private codes: Codes;
  declare private adapter: Adapter;
  declare private cursor: JournalCursor;
  /** Sessions that the stock SDK may still bring back by token. */
  private readonly reconnections = new Map<string, Deferred<Client>>();
  private readonly serializer = new RoomSerializer();
  private closing = false;
  private announcing = false;
  private stopTicking?: () => void;

  override async onCreate({ services, kind, ...origin }: Options): Promise<void> {
    const { journal } = services;
    // Patches are sent from the beat, straight after its ticks. Colyseus's own patch timer is already
    // running, and must not fire while a slow Redis keeps the room half built.
    this.patchRate = null;
    const { code, watchCode, epoch } = 'stored' in origin ? origin.stored : { ...origin, epoch: 0 };
    // During a rolling upgrade, release 2 asks without a watch code. Told this, it builds the room itself.
    if (!watchCode) throw declined('draining');
    if ('request' in origin && !(await claimBuilding(code))) throw declined('duplicate');
    const adapter = await kind.createAdapter(origin, {
      ...{ services, code },
      outbox: {
        send: (session, type, payload) => this.clients.get(session)?.send(type, payload),
        broadcast: (type, payload) => this.broadcast(type, payload, { except: this.nonMembers }),
        dismiss: (session, closeCode, reason) => this.dismiss(session, closeCode, reason),
        saveResults: (results) => this.cursor.results.push(results),
        amend: (change) => this.cursor.amendments.push(change),
      },
      save: (match, now) => journal.finish(this.cursor, match, now),
    });
    if (services.status === 'draining') throw declined('draining');
    const peak = epoch === 0 && adapter.peak();
    if (peak) makeSpace(services, peak);
    Object.assign(this, { services, adapter, codes: { code, watchCode }, roomId: watchCode, unused: epoch === 0 });
    // In this order, as a view can take only what an encoder has.
    this.state = adapter.state;
    adapter.writeState();
    this.metadata = this.listing;
    const onLost = (fault?: unknown) => (fault ? this.crash(fault) : this.close(...closeFrame('roomMoved')));
    this.cursor = new JournalCursor(code, adapter.journalled, epoch, onLost, watchCode);

    for (const [type, schema] of Object.entries({ ...adapter.messages, inputs: CompiledBatch })) {
      this.onMessage(type, (client, payload, context) => this.receive(client, type, schema, payload, context));
    }
    this.onMessage('world', ({ sessionId }) => adapter.sendWorld?.(sessionId));
    this.onMessage(UNKNOWN_TYPE, (client, _, context) => this.refuse(client, new Refusal('unknownMessage'), context));
    this.stopTicking = services.scheduler.add((count) => this.guarded(() => this.beat(count)));
    this.setTimestep(() => this.guarded(() => this.everySecond()), 1000);
    // Again, now that there is a timestep: until then Colyseus replaces that timer with one for its clock.
    this.patchRate = null;
    journal.open(this.cursor);
    localRooms.add(this);
    localWatchCodes.set(code, watchCode);
    // Not awaited: it is sent ahead of the listing, and again every second.
    publishCodes(this.codes).catch(() => {});
  }

  /** Setting `state` calls this, with Colyseus's own. */
  override setSerializer(): void {
    super.setSerializer(this.serializer);
  }

  override onJoin(client: SocketClient, visitor: Visitor): void {
    this.admit(client, visitor);
  }

  override onReconnect(client: SocketClient): void {
    this.reconnections.delete(client.sessionId);
    if (client.userData) this.admit(client, client.userData.visitor);
  }

  /** Colyseus also calls this for a connection that the room itself closed. That one is nobody's any more. */
  override onDrop(client: SocketClient): void {
    const member = this.adapter.members.withSession(client.sessionId);
    const wasStranger = this.adapter.audience?.sessions.delete(client.sessionId);
    if (!(member || wasStranger) || this.closing) return;
    this.services.metrics.drops.inc({ cause: client.userData?.cutFor ?? 'network' });
    if (member) this.guarded(() => this.adapter.drop(member));
    if (client.userData?.cutFor) return;
    const reconnection = this.allowReconnection(client, this.services.timeouts.seatInMatch / TICK_RATE);
    this.reconnections.set(client.sessionId, reconnection);
    // It is rejected when the time is up or the room closes. Unhandled, that would end the process.
    reconnection.catch(() => this.reconnections.delete(client.sessionId));
  }

  override onLeave(client: SocketClient, code?: number): void {
    this.adapter.audience?.sessions.delete(client.sessionId);
    const member = this.adapter.members.withSession(client.sessionId);
    if (member && !this.closing)
      this.guarded(() =>
        code === ColyseusCloseCode.CONSENTED ? this.adapter.leave(member) : this.adapter.drop(member),
      );
  }

  override onBeforePatch(): void {
    // Each patch carries the room's clock.
    this.clock.tick();
    this.adapter.writeState();
    if (this.adapter.hasLargeState?.()) this.serializer.enlarge();
    for (const client of this.clients) client.view = this.adapter.viewFor?.(client.sessionId);
  }

  override onDispose(): void {
    this.stopTicking?.();
    localRooms.delete(this);
    // Colyseus also disposes of a room whose creation was declined.
    if (this.codes) localWatchCodes.delete(this.codes.code);
  }

  get usage(): Usage {
    return this.adapter.usage();
  }

  get unusedFor(): number {
    return this.unused ? this.adapter.emptyFor() : 0;
  }

  get listing(): Listing {
    const { build, port, settings } = this.services;
    const watchable = this.adapter.audience?.isWelcome() ?? false;
    const place = { build, port, processPath: settings.PROCESS_PATH };
    return { ...this.adapter.describe(), ...this.codes, ...place, watchable, at: Date.now() };
  }

  /** Called through Colyseus, from any process. A refusal is returned, as a throw would lose its code on the way. */
  remoteCall(name: string, ...given: unknown[]): { answer?: unknown; refusal?: Refused } {
    try {
      return { answer: this.adapter.call(name, given) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { refusal: error.body };
    }
  }

  /** Called through Colyseus, from any process. Returns how many were sent it. */
  announce(text: string): number {
    this.broadcast('notice', explainIn(notices, ['announcement', { text }]));
    return this.clients.length;
  }

  /** Sends everyone away. Unless it is `moving`, the room is gone for good, and a match in play ends as it stands. */
  async close(code: number, reason: string): Promise<void> {
    if (this.closing) return;
    this.closing = true;
    const isMoving = code === CloseCode.moving;
    if (!isMoving) this.cursor.end = 'closed';
    // The fault that is closing a room may well throw again here.
    this.guarded(() => (isMoving ? this.adapter.settle() : this.adapter.end()));
    // Emptied first, or Colyseus would keep the room until every seat that it has reserved runs out.
    for (const { sessionId } of [...this.clients]) this.kickClient(sessionId, code, reason);
    await this.disconnect(code);
  }

  private get nonMembers(): SocketClient[] {
    return this.clients.filter(({ sessionId }) => !this.adapter.members.withSession(sessionId));
  }

  private admit(client: SocketClient, visitor: Visitor): void {
    const { adapter, services } = this;
    const { sessionId: session } = client;
    const onInput = (frame: InputFrame): void => {
      const member = adapter.members.withSession(session);
      if (member && !this.closing) this.guarded(() => adapter.receiveFrame(member, frame));
    };
    const onBatch = (payload: unknown): unknown => this.receive(client, 'inputs', CompiledBatch, payload);
    const isKnown = (type: string): boolean =>
      type === 'world' || type === 'inputs' || Object.hasOwn(adapter.messages, type);
    client.userData = new Connection(client, visitor, services, { isKnown, onInput, onBatch });
    try {
      if (this.closing) throw new Refusal('roomMoving');
      const needsFreshState = admitVisitor(adapter, session, visitor, services);
      if (!('stranger' in visitor)) this.unused = false;
      client.view = adapter.viewFor?.(session);
      if (needsFreshState || this.clients.length === 1) this.broadcastPatch();
    } catch (error) {
      if (!(error instanceof Refusal)) services.log.error({ room: this.codes.code, err: error }, 'join failed');
      const { status, body } = error instanceof Refusal ? error : new Refusal('joinFailed');
      services.metrics.refusals.inc({ code: body.code });
      // Colyseus's error has no place for a reason, and `send` would wait for the join to succeed.
      client.raw(getMessageBytes.raw(Protocol.ROOM_DATA, 'refused', body));
      throw new ServerError(status, body.message);
    }
  }

  private dismiss(session: string, code: number, reason: string): void {
    this.reconnections.get(session)?.reject?.(false);
    this.kickClient(session, code, reason);
  }

  private receive(
    client: SocketClient,
    type: string,
    schema: z.ZodType,
    raw: unknown,
    context?: MessageContext,
  ): unknown {
    const { adapter } = this;
    const member = adapter.members.withSession(client.sessionId);
    if (adapter.audience?.sessions.has(client.sessionId))
      return this.refuse(client, new Refusal('onlyWatching'), context);
    if (!member || this.closing) return undefined;
    try {
      const payload = parseOrRefuse(schema, raw, type);
      if (type === 'inputs') return adapter.receiveInputs(member, payload as InputBatch);
      if (!client.userData?.maySend()) throw new Refusal('messagesTooFast');
      return adapter.receive(member, type, payload);
    } catch (error) {
      return error instanceof Refusal ? this.refuse(client, error, context) : this.crash(error);
    }
  }

  private refuse(client: SocketClient, { code, body }: Refusal, context?: MessageContext): unknown {
    this.services.metrics.refusals.inc({ code });
    return context?.id === undefined ? client.send('refused', body) : context.reject(body);
  }

  private beat(count: number): void {
    if (this.closing) return;
    dismissIfUnwelcome(this.adapter.audience, (session, code, reason) => this.dismiss(session, code, reason));
    this.adapter.beat(() => this.clients.length > 0 && this.broadcastPatch(), count);
  }

  private everySecond(): void {
    const { adapter } = this;
    const now = performance.now();
    const playing = new Set(adapter.players().map(({ session }) => session));
    for (const { sessionId, userData } of this.clients) {
      userData?.check(now);
      if (playing.has(sessionId)) userData?.measure(now);
    }
    if (adapter.hasExpired()) void this.close(...closeFrame('emptyTooLong'));
    if (this.announcing || this.closing) return;
    // Always, not only on a change: it also puts back a listing that Redis lost, or that a former owner removed.
    this.announcing = true;
    Promise.all([publishCodes(this.codes), this.setMetadata(this.listing)])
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
    this.services.log.error({ room: this.codes.code, err }, 'room failed');
    void this.close(...closeFrame('roomFailed'));
  }
}
