// SQLite for Kysely, on a thread of its own: the driver is synchronous, and no tick may wait for a disk.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Mutex } from 'async-mutex';
import {
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import { stampAfter } from './sqlite-files.ts';

/** The build puts this file beside the server's others, under the same name. */
const WORKER = new URL('./sqlite-worker.js', import.meta.url);

/** Without `parameters`, it may be several statements, and gives no rows. */
export interface Query {
  sql: string;
  parameters?: readonly unknown[];
}

class SqliteThread implements Driver, DatabaseConnection {
  private readonly worker: Worker;
  private died?: Error;
  /** There is one connection, and those who want it take turns. */
  private readonly turn = new Mutex();
  /** Rows that this connection had changed when its transaction began. */
  private changesBefore = 0;

  constructor(file: string) {
    this.worker = new Worker(WORKER, { workerData: { file }, execArgv: [] });
    this.worker.on('error', (error) => {
      this.died = error;
    });
  }

  async init(): Promise<void> {
    try {
      await this.run('select 1');
    } catch (error) {
      // Kysely never destroys a driver that failed to start, and the thread would keep the process alive.
      await this.destroy();
      throw error;
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    await this.turn.acquire();
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.turn.release();
  }

  async beginTransaction(): Promise<void> {
    await this.run('begin immediate');
    this.changesBefore = (await this.progress()).changes;
  }

  async commitTransaction(): Promise<void> {
    const { changes, stamp } = await this.progress();
    await this.run(changes === this.changesBefore ? 'commit' : `${stampAfter(stamp)}; commit`);
  }

  /** A full disk has already rolled back, and that error is the one worth reporting. */
  rollbackTransaction = (): Promise<void> => this.run('rollback').catch(() => {});

  async executeQuery<R>({ sql, parameters }: Query): Promise<QueryResult<R>> {
    if (this.died) throw this.died;
    this.worker.postMessage({ sql, parameters });
    const [answer] = await once(this.worker, 'message');
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  streamQuery(): never {
    throw new Error('Streaming is not supported');
  }

  async destroy(): Promise<void> {
    if (this.died) return;
    await this.acquireConnection();
    this.died = new Error('The database is closed');
    this.worker.postMessage(null);
    await once(this.worker, 'exit');
    this.turn.release();
  }

  private async run(sql: string): Promise<void> {
    await this.executeQuery({ sql });
  }

  private async progress(): Promise<{ changes: number; stamp: number }> {
    const sql = 'select total_changes() as changes, user_version as stamp from pragma_user_version';
    return (await this.executeQuery<{ changes: number; stamp: number }>({ sql, parameters: [] })).rows[0];
  }
}

/** SQLite can change its schema in a transaction, so a killed migration leaves nothing half done. */
class Adapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export const sqliteDialect = (file: string): Dialect => ({
  createDriver: () => new SqliteThread(file),
  createAdapter: () => new Adapter(),
  createQueryCompiler: () => new SqliteQueryCompiler(),
  createIntrospector: (db) => new SqliteIntrospector(db),
});
