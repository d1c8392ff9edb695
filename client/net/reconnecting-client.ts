import { signal } from '@preact/signals';
import t from '#text/net-room';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import type { Answer, Closing } from '../../shared/protocol/messages.ts';
import type { Refused } from '../../shared/protocol/refusals.ts';
import type { JoinOptions } from '../../shared/protocol/requests.ts';
import { wordsFor } from '../../shared/text/catalogue.ts';
import { LINE_CHECK_MS, LineMonitor } from './line-monitor.ts';
import { PeopleClient } from './people-client.ts';
import { keepTrying } from './retry.ts';
import { RequestError } from './site.ts';
import { connectToRoom, type Socket } from './socket.ts';

/** The server sends at least two patches a second, so this many silent seconds mean that the line is dead. */
const SILENT_SECONDS = 4;
const SLOWEST_PATCH_MS = 500;
const PING_EVERY_MS = 2000;
const FINAL = ['replaced', 'removed', 'closed', 'flooding'] as const;

/** Why a visit is over: the server closed the socket, or refused the join. */
export type Ending = Closing | RequestError;

/** A close frame's text is a reason, a colon and the English. */
function closingOf(code: Closing['code'], text: string): Closing {
  const [reason, ...words] = text.split(': ');
  return { code, reason, message: wordsFor({ reason, values: {}, message: words.join(': ') }) } as Closing;
}

/** This tab's stay in a room or a party, over however many sockets it takes. */
export abstract class ReconnectingClient<State> {
  /** What is being waited for while there is no connection, or empty. */
  readonly trouble = signal(t.joining());
  readonly ending = signal<Ending | undefined>(undefined);
  readonly people = new PeopleClient((type, payload) => this.call(type, payload));
  readonly line = new LineMonitor();
  socket?: Socket<State>;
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
    this.watchLine(signal);
    document.addEventListener('visibilitychange', () => this.tellPresence(), { signal });
    this.connect();
  }

  /** With `forGood` the place is given up; without, it is kept for a while. */
  end(forGood: boolean): void {
    const { socket } = this;
    this.flush();
    this.stopped.abort();
    this.socket = undefined;
    if (forGood) void socket?.room.leave();
    else socket?.abandon();
  }

  /** Sets up a new socket, and returns what to do with each patch. */
  protected abstract enter(socket: Socket<State>): (state: State) => void;

  /** Sends any inputs that are waiting, so that the next message comes after them. */
  protected abstract flush(): void;

  /** Whether to come back as someone who only watches, or undefined if that is not known. */
  protected abstract get watching(): boolean | undefined;

  /** The longest that the server now leaves between patches. */
  protected get patchEveryMs(): number {
    return SLOWEST_PATCH_MS;
  }

  /** Whether a long round trip would be felt. If not, no packets are spent on timing it. */
  protected get feelsLatency(): boolean {
    return false;
  }

  protected get isAway(): boolean {
    return document.hidden;
  }

  /** Sends a message and resolves to its answer. Rejects with a RequestError. */
  protected async call<T extends string>(type: T, payload?: unknown): Promise<Answer<T>> {
    if (!this.socket) throw new RequestError(t.offline());
    this.flush();
    return this.socket.room.request(type, payload).catch(({ reason }: { reason?: Refused }) => {
      throw new RequestError(reason ?? t.offline());
    });
  }

  protected tellPresence(): void {
    const away = this.isAway;
    // A stranger is sent no profile, and is not missed.
    if (away === this.away || !this.people.profile.peek()) return;
    this.flush();
    this.socket?.room.send(away ? 'away' : 'back');
    this.away = away;
  }

  protected finish(ending: Ending): void {
    this.end(false);
    this.ending.value = ending;
  }

  private watchLine(signal: AbortSignal): void {
    let heard = 0;
    const checks = setInterval(() => {
      if (!this.socket) return;
      this.line.check(this.socket.received !== heard, this.patchEveryMs);
      heard = this.socket.received;
    }, LINE_CHECK_MS);
    const pings = setInterval(() => {
      if (this.feelsLatency && !document.hidden) this.socket?.room.ping((ms) => this.line.roundTrip(ms));
    }, PING_EVERY_MS);
    signal.addEventListener('abort', () => [checks, pings].forEach(clearInterval));
  }

  private connect(): void {
    keepTrying(
      () => this.join(),
      (text, code) => {
        // After a break, "Reconnecting" already says that the server cannot be reached.
        if (code !== 'unreachable' || !this.people.profile.peek()) this.trouble.value = text;
      },
    ).catch((error: RequestError) => this.finish(error));
  }

  private async join(): Promise<void> {
    const { signal } = this.stopped;
    if (signal.aborted) return;
    const name = this.people.profile.peek()?.name ?? this.options.name;
    const socket = await connectToRoom<State>(this.code, { ...this.options, name, paced: true });
    if (signal.aborted) socket.abandon();
    else this.listen(socket);
  }

  private listen(socket: Socket<State>): void {
    const { room } = socket;
    this.away = false;
    this.socket = socket;
    // Only on arrival: after a break, the other tabs' members are disconnected too, and are not for the taking.
    this.options.formerKeys = undefined;
    const onPatch = this.enter(socket);
    room.onStateChange((state) => this.socket === socket && onPatch(state as State));
    this.people.listen(room);
    room.onLeave((closeCode, text = '') => {
      if (this.socket !== socket) return;
      const code = FINAL.find((each) => CloseCode[each] === closeCode);
      if (code) this.finish(closingOf(code, text));
      else this.lose();
    });
  }

  private lose(): void {
    this.options.watch = this.watching ?? this.options.watch;
    this.socket?.abandon();
    this.socket = undefined;
    this.trouble.value = t.reconnecting();
    this.connect();
  }
}
