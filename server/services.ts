import type { Logger } from 'pino';
import type { Game } from '../shared/match/game.ts';
import type { TickScheduler } from './colyseus/tick-scheduler.ts';
import type { Metrics } from './metrics.ts';
import type { JournalWriter } from './persistence/journal-writer.ts';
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
  database: Database;
  journal: JournalWriter;
  /** Names the client that this process serves, so that an open tab can tell when it is out of date. */
  build: string;
  /** The port that is being listened on. */
  port: number;
  status: 'starting' | 'ready' | 'draining';
}
