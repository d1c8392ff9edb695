// SQLite for Kysely, on a thread of its own: the driver is synchronous, and no tick may wait for a disk.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';

/** The thread's whole program. It is sent there as text, so it can use nothing from this file. */
function thread(load: NodeJS.Require): void {
  const { parentPort, workerData } = load('node:worker_threads');
  const database = new (load(workerData.driver))(workerData.file);
  const statements = new Map();
  parentPort.on('message', (query: CompiledQuery | null) => {
    if (!query) {
      database.close();
      parentPort.close();
      return;
    }
    try {
      // The driver frees a statement only when it is collected, so those that recur are kept.
      if (statements.size > 500) statements.clear();
      const statement = statements.get(query.sql) ?? database.prepare(query.sql);
      statements.set(query.sql, statement);
      const reads = statement.columns().length > 0;
      const answer = reads ? statement.all(query.parameters) : statement.run(query.parameters);
      parentPort.postMessage(reads ? { rows: answer } : { rows: [], numAffectedRows: BigInt(answer.changes) });
    } catch (error) {
      statements.delete(query.sql);
      parentPort.postMessage({ error: (error as Error).message });
    }
  });
}

class SqliteThread implements Driver, DatabaseConnection {
  private readonly worker: Worker;
  private died?: Error;
  /** There is one connection, and those who want it take turns. */
  private turn = Promise.resolve();
  private release = (): void => {};

  constructor(file: string) {
    const workerData = { file, driver: createRequire(import.meta.url).resolve('libsql') };
    this.worker = new Worker(`(${thread})(require)`, { eval: true, workerData, execArgv: [] });
    this.worker.on('error', (error) => {
      this.died = error;
    });
  }

  async init(): Promise<void> {
    try {
      for (const pragma of ['busy_timeout = 1000', 'synchronous = full']) await this.run(`pragma ${pragma}`);
    } catch (error) {
      // Kysely never destroys a driver that failed to start, and the thread would keep the process alive.
      await this.destroy();
      throw error;
    }
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    const before = this.turn;
    let release = (): void => {};
    this.turn = new Promise((resolve) => {
      release = resolve;
    });
    await before;
    this.release = release;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.release();
  }

  beginTransaction = (): Promise<void> => this.run('begin immediate');
  commitTransaction = (): Promise<void> => this.run('commit');
  /** A full disk has already rolled back, and that error is the one worth reporting. */
  rollbackTransaction = (): Promise<void> => this.run('rollback').catch(() => {});

  async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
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
    this.release();
  }

  private async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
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
