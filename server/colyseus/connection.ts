import { type Client, Protocol } from '@colyseus/core';
import type { InputFrame } from '../../shared/protocol/inputs.ts';
import { closeFrame } from '../core/refusal.ts';
import { TokenBucket } from '../core/token-bucket.ts';
import type { JoinRequest } from '../people/people.ts';
import type { Services } from '../process/services.ts';
import { isTooSlow, socketOf, vetted } from './guards.ts';
import { inputReader, isBatch, payloadOf } from './inputs.ts';

/** A second's worth, and the most at once. */
const COMMANDS = [20, 100] as const;
/** A stall of this long, and the burst that follows it, is within the limit on frames. */
const BURST_SECONDS = 10;
const MEASURE_EVERY_MS = 10_000;

/** Who a socket is: someone who had the room's own code, or a stranger, of whom next to nothing is kept. */
export type Visitor = Omit<JoinRequest, 'session'> | { stranger: true; paced?: boolean };

/** The room's side of a connection. */
interface Receiver {
  isKnown(type: string): boolean;
  onInput(input: InputFrame): void;
  onBatch(payload: unknown): void;
}

/** One socket in a room, and what it is allowed. */
export class Connection {
  /** Why the server cut it, if it did. */
  cutFor?: 'malformed' | 'flooding' | 'slow';
  private readonly openedAt = performance.now();
  private measuredAt = -Infinity;
  private readonly commands = new TokenBucket(...COMMANDS);

  constructor(
    private readonly client: Client,
    readonly visitor: Visitor,
    { settings, metrics }: Services,
    { isKnown, onInput, onBatch }: Receiver,
  ) {
    const socket = socketOf(client);
    const frames = new TokenBucket(settings.MAX_MESSAGES_PER_SECOND, settings.MAX_MESSAGES_PER_SECOND * BURST_SECONDS);
    const readInput = inputReader(client, onInput);
    const emit = socket.emit.bind(socket);
    // Colyseus listens to the socket itself and has no hook before it decodes, so frames are vetted on their way there.
    socket.emit = (event: string, ...details: unknown[]): boolean => {
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return emit(event, ...details);
      if (this.cutFor) return false;
      if (!frames.take()) return this.cut('flooding');
      const frame = details[0] as Buffer;
      try {
        if (event !== 'message') return emit(event, ...details);
        if (frame[0] === Protocol.ROOM_INPUT_RELIABLE) return readInput(frame) || this.cut('malformed');
        if (isBatch(frame)) {
          onBatch(payloadOf(frame));
          return true;
        }
        const message = vetted(frame, isKnown);
        return message ? emit(event, message) : this.cut('malformed');
      } catch {
        return this.cut('malformed');
      }
    };
    socket.on('pong', (data) => {
      if (data.length > 0)
        metrics.roundTrip.observe(Math.min(performance.now() - this.measuredAt, MEASURE_EVERY_MS) / 1000);
    });
  }

  maySend(): boolean {
    return this.commands.take();
  }

  /** Call once a second. */
  check(now: number): void {
    if (this.cutFor || isTooSlow(this.client, now - this.openedAt)) this.cut('slow');
  }

  /** Now and then, times a ping for the metrics. */
  measure(now: number): void {
    const socket = socketOf(this.client);
    if (now - this.measuredAt < MEASURE_EVERY_MS || socket.readyState !== socket.OPEN) return;
    this.measuredAt = now;
    socket.ping('rtt');
  }

  private cut(cause: NonNullable<Connection['cutFor']>): false {
    const socket = socketOf(this.client);
    this.cutFor ??= cause;
    if (cause !== 'flooding') socket.terminate();
    else {
      // It is told why and read no further. The next check ends it.
      socket.close(...closeFrame('tooManyMessages'));
      socket.pause();
    }
    return false;
  }
}
