import { signal } from '@preact/signals';
import { type Input, NEUTRAL } from '../../shared/core/input.ts';
import type { ApiError } from '../../shared/protocol/api.ts';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import type { JoinOptions, MessageType, Payload } from '../../shared/protocol/requests.ts';
import { isBetweenMatches } from '../../shared/protocol/room.ts';
import type { RoomInfo, RoomState } from '../../shared/protocol/state.ts';
import type { Feed, Frame } from '../feeds/feed.ts';
import { LiveFeed } from '../feeds/live.ts';
import { cardOf } from '../games/index.ts';
import { loadedGames, loadGame } from '../games/loader.ts';
import { PeopleClient } from './people-client.ts';
import { RoomInfoReader } from './room-info-reader.ts';
import { RequestError } from './site.ts';
import { connectToRoom, type Socket } from './socket.ts';

/** A room sends at least five patches a second, so this many silent seconds mean that the line is dead. */
const SILENT_SECONDS = 4;
const RETRY_MS = [0, 250, 500, 1000];
const FINAL: number[] = [CloseCode.replaced, CloseCode.removed, CloseCode.closed, CloseCode.flooding];

/** What is said while a join is tried again. Any other refusal ends the visit. */
const RETRYING: Partial<Record<RequestError['code'], string>> = {
  unreachable: 'The arcade cannot be reached. Trying again…',
  unavailable: 'The room is moving, or the arcade restarting. Trying again…',
  full: 'It is full just now. Trying again…',
  too_fast: 'Too many have tried to join from this network. Trying again…',
  internal: 'Something went wrong on the server. Trying again…',
};

/** Why a visit is over: a close code, or an HTTP status. */
export interface Ending {
  code: number;
  message: string;
}

/** This tab's stay in a room, over however many sockets it takes. */
export class RoomClient implements Feed {
  readonly info = signal<RoomInfo | undefined>(undefined);
  readonly sessionId = signal('');
  /** What is being waited for while there is no connection, or empty. */
  readonly trouble = signal('Joining the room…');
  readonly ending = signal<Ending | undefined>(undefined);
  readonly people = new PeopleClient((type, payload) => this.request(type, payload));
  /** The room's game is on its way. Until it is here, `info` stays as it was. */
  readonly fetchingGame = signal(false);
  /** Set by a page that cannot draw its field yet. */
  fieldLoading = false;
  sample = (): Input => NEUTRAL;
  socket?: Socket;
  private feed?: LiveFeed;
  private away = false;
  private readonly stopped = new AbortController();

  constructor(
    readonly code: string,
    readonly options: JoinOptions,
  ) {
    const { signal } = this.stopped;
    let [heard, silent] = [0, 0];
    // Counted in checks and not by the clock, so that a busy or sleeping page does not blame the line.
    const watchdog = setInterval(() => {
      silent = !this.socket || this.socket.received !== heard ? 0 : silent + 1;
      heard = this.socket?.received ?? 0;
      if (silent >= SILENT_SECONDS) this.lose();
    }, 1000);
    signal.addEventListener('abort', () => clearInterval(watchdog));
    document.addEventListener('visibilitychange', () => this.tellPresence(), { signal });
    void this.connect();
  }

  get corrections(): number {
    return this.feed?.corrections ?? 0;
  }

  /** No match starts or goes on for someone who cannot see it yet. */
  get loading(): boolean {
    return this.fetchingGame.value || this.fieldLoading;
  }

  frame(now: number): Frame | undefined {
    return this.feed?.frame(now);
  }

  /** Sends a message and resolves to its answer. Rejects with a RequestError. */
  async request<T extends MessageType>(type: T, payload?: Payload<T>): Promise<unknown> {
    const offline = 'You are not connected just now. Try again in a moment.';
    if (!this.socket) throw new RequestError(0, offline);
    this.feed?.flush();
    if (this.loading && (type === 'ready' || type === 'start')) throw new RequestError(0, 'The game is still loading.');
    return this.socket.room.request(type as string, payload).catch(({ reason }: { reason?: ApiError['error'] }) => {
      throw new RequestError(0, reason?.message ?? offline, reason?.code);
    });
  }

  /** With `forGood` the seat is given up; without, it is kept for a while. */
  end(forGood: boolean): void {
    const { socket } = this;
    this.stopped.abort();
    this.feed?.flush();
    this.feed?.dispose();
    this.socket = undefined;
    if (forGood) void socket?.room.leave();
    else socket?.abandon();
  }

  private async connect(): Promise<void> {
    for (let attempt = 0; !this.stopped.signal.aborted; attempt++) {
      try {
        const name = this.people.profile.peek()?.name ?? this.options.name;
        const socket = await connectToRoom(this.code, { ...this.options, name, paced: true, notices: true });
        return this.stopped.signal.aborted ? socket.abandon() : this.enter(socket);
      } catch (error) {
        const { status, message, code = 'unreachable' } = error as RequestError;
        const retrying = RETRYING[code];
        if (!retrying) return this.finish({ code: status, message });
        if (code !== 'unreachable' || !this.info.peek()) this.trouble.value = retrying;
        // Spread out, so that a crowd does not come back all at once.
        const pause = code === 'too_fast' ? 10_000 : (RETRY_MS[attempt] ?? 1000) * (1 + Math.random() / 2);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }

  private enter(socket: Socket): void {
    const { room } = socket;
    const { sessionId } = room;
    const feed = new LiveFeed(loadedGames, {
      sessionId,
      input: room.input<Input>({ mode: 'reliable' }),
      sample: () => this.sample(),
      sendBatch: (batch) => room.send('inputs', batch),
    });
    const reader = new RoomInfoReader();
    this.away = false;
    this.socket = socket;
    // Only on arrival: after a break, the other tabs' members are disconnected too, and are not for the taking.
    this.options.formerKeys = undefined;
    room.onStateChange((state) => {
      if (this.socket !== socket) return;
      const hasGame = this.ensureGame(state);
      this.tellPresence();
      if (!hasGame) return;
      const { info, isNews } = reader.read(state);
      feed.absorb(info, state);
      this.feed = feed;
      this.fetchingGame.value = false;
      if (!isNews) return;
      this.sessionId.value = sessionId;
      this.info.value = info;
      this.trouble.value = '';
    });
    this.people.listen(room);
    room.onMessage('refused', () => {});
    room.onLeave((code, message = '') => {
      if (this.socket !== socket) return;
      if (FINAL.includes(code)) this.finish({ code, message });
      else this.lose();
    });
  }

  /** Whether the room's game is here. If not, it is fetched, and a later patch finds it. */
  private ensureGame({ game, seats }: RoomState): boolean {
    const card = cardOf(game);
    if (!card || loadedGames.some(({ id }) => id === game)) return true;
    const room = this.socket?.room;
    const fetched = this.fetchingGame.peek();
    this.fetchingGame.value = true;
    // A page that takes over from another can find itself ready.
    if (!fetched && seats.some(({ sessionId, ready }) => ready && sessionId === room?.sessionId)) room?.send('unready');
    loadGame(card).catch(() => {
      this.finish({ code: 0, message: 'The game did not load. Check your connection, and reload.' });
    });
    return false;
  }

  private tellPresence(): void {
    const room = this.socket?.room;
    const away = document.hidden || (this.loading && !isBetweenMatches(room?.state.phase ?? 'lobby'));
    if (away !== this.away) room?.send(away ? 'away' : 'back');
    this.away = away;
  }

  private lose(): void {
    const { seats = [], queue = [] } = this.info.peek() ?? {};
    // Someone who was only watching comes back only watching.
    if (seats.length > 0)
      this.options.watch = ![...seats, ...queue].some((each) => each.sessionId === this.sessionId.peek());
    this.socket?.abandon();
    this.socket = undefined;
    this.trouble.value = 'Connection lost. Reconnecting…';
    void this.connect();
  }

  private finish(ending: Ending): void {
    this.end(false);
    this.ending.value = ending;
  }
}
