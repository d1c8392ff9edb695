// Long scans, cut into short queries. SQLite has one connection, so every other query waits for the one that is running.
import { type RawBuilder, sql } from 'kysely';
import type { Database } from './database.ts';

/** A table with an index on its time and `id`, and how many of its rows take a few milliseconds to read. */
export interface SlicedTable {
  table: 'matches' | 'results' | 'level_sets';
  time: 'played_at' | 'saved_at';
  sliceRows: number;
}

interface Key {
  time: number;
  id: string;
}

/** Yields subqueries that together hold each row once, in order of time and `id`. */
export async function* slicesOf(
  db: Database,
  { table, time, sliceRows }: SlicedTable,
  direction: 'asc' | 'desc',
): AsyncGenerator<RawBuilder<unknown>> {
  const order = sql.raw(`order by ${time} ${direction}, id ${direction}`);
  const [after, upTo] = direction === 'asc' ? ['>', '<='] : ['<', '>='];
  const bound = (operator: string, key?: Key) =>
    key ? sql`(${sql.ref(time)}, id) ${sql.raw(operator)} (${key.time}, ${key.id})` : sql`true`;
  let last: Key | undefined;
  do {
    const rest = sql`from ${sql.table(table)} where ${bound(after, last)}`;
    const end = sql<Key>`select ${sql.ref(time)} as time, id ${rest} ${order} limit 1 offset ${sliceRows - 1}`;
    [last] = (await end.execute(db)).rows;
    // The limit keeps PostgreSQL to the index, whatever it makes of the conditions around the subquery.
    yield sql`(select * ${rest} and ${bound(upTo, last)} ${order} limit ${sliceRows})`;
  } while (last);
}
