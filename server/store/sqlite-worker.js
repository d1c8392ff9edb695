// @ts-check
// The thread that holds a SQLite connection. Plain JavaScript, as Node loads it by itself, also where nothing is built.
import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'libsql';

/** How long a write waits for another program's lock before it fails. */
const BUSY_MS = 1000;
const MAX_STATEMENTS = 500;

/** @type {Map<string, Sqlite.Statement>} */
const statements = new Map();
/** @type {Sqlite.Database | undefined} */
let connection;

function connect() {
  const database = new Sqlite(workerData.file, { timeout: BUSY_MS });
  // With secure_delete, deleted names are overwritten, not left in free pages.
  database.exec('pragma synchronous = full; pragma secure_delete = on');
  return database;
}

function disconnect() {
  statements.clear();
  connection?.close();
  connection = undefined;
}

/**
 * @param {import('./sqlite.ts').Query} query
 * @returns {import('kysely').QueryResult<unknown>}
 */
function execute({ sql, parameters }) {
  connection ??= connect();
  if (!parameters) {
    connection.exec(sql);
    return { rows: [] };
  }
  // The driver frees a statement only when it is collected, so those that recur are kept.
  if (statements.size > MAX_STATEMENTS) statements.clear();
  const statement = statements.get(sql) ?? connection.prepare(sql);
  statements.set(sql, statement);
  if (statement.columns().length > 0) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

parentPort?.on('message', (/** @type {import('./sqlite.ts').Query | null} */ query) => {
  if (!query) {
    disconnect();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage(execute(query));
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    statements.delete(query.sql);
    // A prepared statement that met a lock stays in progress, and the driver cannot reset it. Until it was collected,
    // nothing on its connection would be committed.
    if (query.parameters && code?.startsWith('SQLITE_BUSY') && !connection?.inTransaction) disconnect();
    parentPort?.postMessage({ error: message });
  }
});
