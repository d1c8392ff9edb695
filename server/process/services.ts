import type { Logger } from 'pino';
import type { Game } from '../../shared/match/game.ts';
import type { Settings } from '../core/settings.ts';
import type { DatabaseHealth } from '../persistence/database-health.ts';
import type { JournalWriter } from '../persistence/journal-writer.ts';
import type { Timeouts } from '../rooms/timeouts.ts';
import type { Database } from '../store/database.ts';
import type { LoadMeter } from './load-meter.ts';
import type { Metrics } from './metrics.ts';
import type { TickScheduler } from './tick-scheduler.ts';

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
  /** Rebuilds a room that waits in the journal. Resolves to whether it exists, here or elsewhere. */
  takeover: { request(code: string): Promise<boolean> };
  /** Names the client that this process serves, so that an open tab can tell when it is out of date. */
  build: string;
  /** The port that is being listened on. */
  port: number;
  status: 'starting' | 'ready' | 'draining';
}
