import type { Logger } from 'pino';
import type { Game } from '../shared/match/game.ts';
import type { LoadMeter } from './colyseus/load-meter.ts';
import type { TickScheduler } from './colyseus/tick-scheduler.ts';
import type { Metrics } from './metrics.ts';
import type { DatabaseHealth } from './persistence/database-health.ts';
import type { JournalWriter } from './persistence/journal-writer.ts';
import type { Takeover } from './persistence/takeover.ts';
import type { Timeouts } from './rooms/timeouts.ts';
import type { Settings } from './settings.ts';
import type { Database } from './store/database.ts';

/** What one server process has one of. */
export interface Services {
  settings: Settings;
  games: readonly Game[];
  timeouts: Timeouts;
  log: Logger;
  metrics: Metrics;
  scheduler: TickScheduler;
  load: LoadMeter;
  database: Database;
  databaseHealth: DatabaseHealth;
  journal: JournalWriter;
  takeover: Takeover;
  /** Names the client that this process serves, so that an open tab can tell when it is out of date. */
  build: string;
  /** The port that is being listened on. */
  port: number;
  status: 'starting' | 'ready' | 'draining';
}
