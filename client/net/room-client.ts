import type { InputHandle } from '@colyseus/sdk';
import { signal } from '@preact/signals';
import t from '#text/net-room';
import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Answer } from '../../shared/protocol/messages.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import type { JoinOptions, MessageType, Payload } from '../../shared/protocol/requests.ts';
import { isBetweenMatches } from '../../shared/protocol/room.ts';
import type { RoomInfo, RoomState } from '../../shared/protocol/state.ts';
import type { Feed, Frame } from '../feeds/feed.ts';
import { type LatestWorld, LiveFeed } from '../feeds/live.ts';
import { cardOf } from '../games/index.ts';
import { loadedGames, loadGame, viewOf } from '../games/loader.ts';
import { dailyId } from '../storage/daily.ts';
import { speed } from '../storage/preferences.ts';
import { ReconnectingClient } from './reconnecting-client.ts';
import { RoomInfoReader } from './room-info-reader.ts';
import { RequestError } from './site.ts';
import type { Socket } from './socket.ts';

/** This tab's stay in a room. */
export class RoomClient extends ReconnectingClient<RoomState> implements Feed {
  readonly info = signal<RoomInfo | undefined>(undefined);
  readonly sessionId = signal('');
  /** The room's game is on its way. Until it is here, `info` stays as it was. */
  readonly fetchingGame = signal(false);
  /** Set by a page that cannot draw its field yet. */
  readonly fieldLoading = signal(false);
  /** This tick's input from one of the players at this device. */
  sample: (slot: number) => Input = () => NEUTRAL;
  private feed?: LiveFeed;
  private input?: InputHandle<Input>;

  constructor(code: string, options: JoinOptions) {
    super(code, { ...options, dailyId: dailyId(), speed: speed.peek() });
  }

  get corrections(): number {
    return this.feed?.corrections ?? 0;
  }

  /** No match starts or goes on for someone who cannot see it yet. */
  get loading(): boolean {
    return this.fetchingGame.value || this.fieldLoading.value;
  }

  frame(now: number): Frame | undefined {
    return this.feed?.frame(now);
  }

  latestWorld(): LatestWorld | undefined {
    return this.feed?.latestWorld();
  }

  /** For a pad, whose feed sends none. */
  sendInput(input: Input): void {
    if (!this.socket || !this.input) return;
    Object.assign(this.input.data, input);
    this.input.send();
  }

  /** Sends a message and resolves to its answer. Rejects with a RequestError. */
  async request<T extends MessageType>(type: T, payload?: Payload<T>): Promise<Answer<T>> {
    if (type === 'ready' || type === 'start') {
      if (this.loading) throw new RequestError(t.gameLoading());
      if (this.info.peek()?.daily) this.renewDailyId();
    }
    if (type !== 'pause') return this.call(type, payload);
    this.feed?.setPausing(true);
    return this.call(type).catch((error: unknown) => {
      this.feed?.setPausing(false);
      throw error;
    });
  }

  /** It counts from the next match or resumption. Without a connection, the next one takes it along. */
  setSpeed(percent: number): void {
    if (this.options.speed === percent) return;
    this.options.speed = percent;
    this.call('speed', percent).catch(() => {});
  }

  /** The day may have changed since this tab joined. A broken line is reported by the request that follows. */
  private renewDailyId(): void {
    this.options.dailyId = dailyId();
    this.call('dailyId', this.options.dailyId).catch(() => {});
  }

  protected override get isAway(): boolean {
    return document.hidden || (this.loading && !isBetweenMatches(this.socket?.room.state.phase ?? 'lobby'));
  }

  protected override get patchEveryMs(): number {
    return BATCH_TICKS * TICK_MS;
  }

  /** A world of one's own waits for its player, so only a shared one does. */
  protected override get feelsLatency(): boolean {
    const info = this.info.peek();
    return info?.phase === 'playing' && !FORMATS[info.mode].worldPerSeat && !this.watching;
  }

  protected get watching(): boolean | undefined {
    const info = this.info.peek();
    return info && ![...info.seats, ...info.queue].some((each) => each.sessionId === this.sessionId.peek());
  }

  protected flush(): void {
    this.feed?.flush();
  }

  protected enter(socket: Socket<RoomState>): (state: RoomState) => void {
    const { room } = socket;
    const { sessionId } = room;
    this.input = room.input<Input>({ mode: 'reliable' });
    const feed = new LiveFeed(loadedGames, {
      sessionId,
      sample: (slot) => this.sample(slot),
      sendBatch: (batch) => room.send('inputs', batch),
      askForWorld: () => room.send('world'),
    });
    room.onMessage('relay', (relay) => feed.relay(relay));
    room.onMessage('world', (whole) => feed.receiveWorld(whole));
    const reader = new RoomInfoReader();
    let isUnshown = false;
    return (state) => {
      const hasGame = this.ensureGame(state);
      this.tellPresence();
      if (!hasGame) return;
      const { info, isNews } = reader.read(state);
      feed.absorb(info, state);
      this.feed = feed;
      this.fetchingGame.value = false;
      isUnshown ||= isNews;
      if (!isUnshown || feed.isPlayingOut) return;
      isUnshown = false;
      this.sessionId.value = sessionId;
      this.info.value = info;
      this.trouble.value = '';
    };
  }

  /** Whether the room's game is here. If not, it is fetched, and a later patch finds it. */
  private ensureGame({ game, mode, seats }: RoomState): boolean {
    const card = cardOf(game, mode);
    if (!card || viewOf(card)) return true;
    const room = this.socket?.room;
    const fetched = this.fetchingGame.peek();
    this.fetchingGame.value = true;
    // A page that takes over from another can find itself ready.
    if (!fetched && seats.some(({ sessionId, ready }) => ready && sessionId === room?.sessionId)) room?.send('unready');
    loadGame(card).catch(() => {
      this.finish(new RequestError(t.gameFailed()));
    });
    return false;
  }
}
