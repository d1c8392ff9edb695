import type { Socket } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** Each is read from the process whenever the metrics are. */
const GAUGES = [
  ['rooms', 'twoup_rooms', 'Rooms in this process'],
  ['matches', 'twoup_matches', 'Matches in play'],
  ['players', 'twoup_players', 'Connected people in seats'],
  ['spectators', 'twoup_spectators', 'Connected people without a seat'],
  ['loadPercent', 'twoup_load_percent', 'How busy this process is, to set against MAX_LOAD_PERCENT'],
  ['databaseUp', 'twoup_database_up', '0 while writes to the database fail or go unanswered'],
  ['pendingWrites', 'twoup_pending_writes', 'Finished matches that are not yet in the database'],
] as const;

/** What /metrics reports. No label ever holds a room's code or a name. */
export function createMetrics(read: () => Record<(typeof GAUGES)[number][0], number>) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const [field, name, help] of GAUGES) {
    const gauge: Gauge = new Gauge({ name, help, registers, collect: () => gauge.set(read()[field]) });
  }

  // Sockets count their own bytes, so the sending path pays nothing for this.
  const counted = new Map<Socket, number>();
  const bytes: Counter = new Counter({
    name: 'twoup_sent_bytes_total',
    help: 'Bytes sent on room sockets',
    registers,
    collect: () => counted.forEach(count),
  });
  function count(before: number, socket: Socket): void {
    // It falls when a socket is destroyed with bytes unsent, and a counter throws on that.
    bytes.inc(Math.max(0, socket.bytesWritten - before));
    counted.set(socket, socket.bytesWritten);
  }

  const histogram = (name: string, help: string, buckets: number[]) =>
    new Histogram({ name, help, buckets, registers });
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name, help, labelNames, registers });
  return {
    registry,
    lateness: histogram('twoup_tick_lateness_seconds', 'How late ticks begin', [0.002, 0.005, 0.017, 0.05, 0.25, 1]),
    lostTicks: counter('twoup_lost_ticks_total', 'Ticks that rooms skipped after a stall'),
    databaseBytes: new Gauge({ name: 'twoup_database_bytes', help: "The database's size, read hourly", registers }),
    diskLow: new Gauge({ name: 'twoup_disk_low', help: "1 while the database's disk is nearly full", registers }),
    roundTrip: histogram('twoup_round_trip_seconds', "Players' round trips", [0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1]),
    drops: counter('twoup_drops_total', 'Connections that ended without a goodbye', 'cause'),
    refusals: counter('twoup_refusals_total', 'Requests and messages that were refused', 'code'),
    get sockets(): number {
      return counted.size;
    },
    watch(socket: Socket): void {
      counted.set(socket, 0);
      socket.once('close', () => {
        count(counted.get(socket) ?? 0, socket);
        counted.delete(socket);
      });
    },
  };
}

export type Metrics = ReturnType<typeof createMetrics>;
