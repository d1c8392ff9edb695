import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { type Logger, pino } from 'pino';
import type { Game } from '../../shared/match/game.ts';
import { PARTY_TYPE, ROOM_TYPE, type RoomKind } from '../colyseus/adapter.ts';
import { ArcadeRoom } from '../colyseus/arcade-room.ts';
import { openBackplane } from '../colyseus/backplane.ts';
import { loadReport, localRooms } from '../colyseus/capacity.ts';
import { partyAdapter } from '../colyseus/party-adapter.ts';
import { roomAdapter } from '../colyseus/room-adapter.ts';
import { Takeover } from '../colyseus/takeover.ts';
import { acceptSockets, WebSocketOnlyRequest } from '../colyseus/transport.ts';
import { CONTESTS } from '../contests/index.ts';
import { setArcadeLanguage } from '../core/languages.ts';
import { closeFrame } from '../core/refusal.ts';
import { HostingError, type Settings } from '../core/settings.ts';
import { createApp } from '../http/app.ts';
import type { ClientFiles } from '../http/pages.ts';
import { shareAssets } from '../http/shared-assets.ts';
import { knowsParty } from '../party/snapshot.ts';
import { DatabaseHealth } from '../persistence/database-health.ts';
import { JournalWriter } from '../persistence/journal-writer.ts';
import { holdLease, SOLE_OWNER } from '../persistence/lease.ts';
import { eventLoopBusy, LoadMeter } from '../process/load-meter.ts';
import { createMetrics } from '../process/metrics.ts';
import type { Services } from '../process/services.ts';
import { TickScheduler } from '../process/tick-scheduler.ts';
import { knowsRoom } from '../rooms/snapshot.ts';
import { TIMEOUTS, type Timeouts } from '../rooms/timeouts.ts';
import { openDatabase } from '../store/database.ts';
import { lockFolder } from '../store/folder-lock.ts';
import { releaseAll } from '../store/ownership.ts';
import { startBackgroundJobs } from './upkeep.ts';

/** Stopping waits for sockets and listings to go, for the last write, and for the database to close: under 10 s. */
const GOODBYES_MS = 1500;
const LAST_WRITE_MS = 5500;
const CLOSING_MS = 1500;

export interface Options {
  settings: Settings;
  games: readonly Game[];
  client: ClientFiles;
  timeouts?: Timeouts;
  /** The share of the last second for which the process was busy. */
  measureBusy?: () => number;
}

function openLog(level: Settings['LOG_LEVEL']): Logger {
  // Output may be a file on a full disk. Lines are then dropped, where pino's own stream would wait for space for ever.
  process.stdout.on('error', () => {});
  return pino({ level, base: { pid: process.pid } }, process.stdout);
}

async function listen(server: Server, { PORT, HOST }: Settings): Promise<number> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new HostingError(`Port ${PORT} is in use. Stop what is using it, or set PORT to another.`);
    if (code === 'EACCES') throw new HostingError(`PORT ${PORT} needs more privileges than this user has.`);
    throw new HostingError(`HOST is not an address of this machine (${code}).`);
  }
}

/** Freezes every room, and hands it back to the journal as it stands. Resolves to whether that was written. */
async function drain(services: Services): Promise<boolean> {
  const { journal, database } = services;
  services.status = 'draining';
  const goodbyes = [...localRooms].map((room) => room.close(...closeFrame('arcadeRestarting')));
  await Promise.race([
    Promise.allSettled(goodbyes).then(() => matchMaker.stats.excludeProcess(matchMaker.processId)),
    sleep(GOODBYES_MS),
  ]);
  let givenUp = false;
  const write = async (): Promise<boolean> => {
    journal.release();
    while (!givenUp && !(await journal.flush())) await sleep(250);
    // If this fails, those rooms go to another process when the lease ends.
    await releaseAll(database, journal.owner).catch(() => {});
    return !givenUp;
  };
  const written = await Promise.race([write(), sleep(LAST_WRITE_MS, false)]);
  givenUp = true;
  // Exiting while SQLite's thread is in the middle of a call would abort the process.
  await Promise.race([database.destroy(), sleep(CLOSING_MS)]);
  return written;
}

/** Starts the arcade. Colyseus's matchmaker is global, so a process holds one, and exits after `stop`. */
export async function startServer({
  settings,
  games,
  client,
  timeouts = TIMEOUTS,
  measureBusy = eventLoopBusy(),
}: Options) {
  setArcadeLanguage(settings.ARCADE_LANGUAGE);
  const log = openLog(settings.LOG_LEVEL);
  const unlock = settings.DATABASE_URL ? undefined : lockFolder(settings);
  const database = await openDatabase(settings);
  await openBackplane(settings.REDIS_URL, log);
  const running = new AbortController();
  const { signal } = running;
  const owner = matchMaker.processId;
  const databaseHealth = new DatabaseHealth(log);
  const journal = new JournalWriter(database, owner, log, databaseHealth);
  const ownership = settings.DATABASE_URL
    ? await holdLease(database, { owner, seconds: settings.LEASE_SECONDS, health: databaseHealth }, signal)
    : SOLE_OWNER;
  const kinds: RoomKind[] = [
    { type: ROOM_TYPE, createAdapter: roomAdapter, knows: (saved) => knowsRoom(saved, { games, contests: CONTESTS }) },
    { type: PARTY_TYPE, createAdapter: partyAdapter, knows: (saved) => knowsParty(saved, games) },
  ];
  const takeover = new Takeover({ database, journal, log, ownership, signal, kinds });
  const load = new LoadMeter(measureBusy);
  const metrics = createMetrics(() => ({
    ...loadReport({ settings, load }),
    pendingWrites: journal.pending,
    databaseUp: databaseHealth.trouble ? 0 : 1,
  }));
  const services: Services = {
    settings,
    games,
    timeouts,
    log,
    metrics,
    scheduler: new TickScheduler((seconds, lostTicks) => {
      metrics.lateness.observe(seconds);
      if (lostTicks > 0) metrics.lostTicks.inc(lostTicks);
    }),
    load,
    database,
    databaseHealth,
    journal,
    takeover,
    build: client.build,
    port: 0,
    status: 'starting',
  };

  const server = createServer(
    { IncomingMessage: WebSocketOnlyRequest, requestTimeout: 30_000, headersTimeout: 10_000, keepAliveTimeout: 65_000 },
    createApp(services, client),
  );
  acceptSockets(server, services);
  await shareAssets(services, client);
  services.port = await listen(server, settings);
  for (const kind of kinds) {
    matchMaker
      .defineRoomType(kind.type, ArcadeRoom, { services, kind } as never)
      // At once, or a burst of new rooms would all go to whichever process was least busy a second ago.
      .on('create', () => matchMaker.stats.persist(true));
  }
  await matchMaker.accept();

  takeover.start();
  startBackgroundJobs(services, signal);
  services.status = 'ready';

  async function stop(): Promise<boolean> {
    running.abort();
    const written = await drain(services);
    unlock?.();
    if (written) log.info('stopped; every room is in the journal');
    else log.error({ pending: journal.pending }, 'stopped without reaching the database; the last changes are lost');
    return written;
  }
  return { services, stop };
}
