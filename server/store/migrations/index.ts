import { type Kysely, type Migration, sql } from 'kysely';
import { upkeep } from './0005-upkeep.ts';

/** Holds any uint32 or time exactly, and both drivers return it as a number. */
const WIDE = 'double precision';

function table(
  db: Kysely<unknown>,
  name: string,
  key: string[],
  columns: Record<string, 'text' | 'integer' | typeof WIDE>,
) {
  let builder = db.schema.createTable<string>(name).addPrimaryKeyConstraint(`${name}_key`, key as never[]);
  for (const [column, type] of Object.entries(columns)) builder = builder.addColumn(column, type, (it) => it.notNull());
  return builder.execute();
}

/** Run in the order of their names. A released one is never edited: a change is a new one. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001': {
    async up(db: Kysely<unknown>) {
      await table(db, 'matches', ['id'], {
        ...{ id: 'text', board: 'text', standing: WIDE, day: 'integer', week: 'integer', played_at: WIDE },
        ...{ score: WIDE, summary: 'text', replay_bytes: 'integer' },
      });
      await table(db, 'replays', ['id'], { id: 'text', file: 'text' });
      await table(db, 'rooms', ['code'], {
        code: 'text',
        owner: 'text',
        epoch: 'integer',
        snapshot: 'text',
        set_aside_at: WIDE,
      });
      await table(db, 'room_inputs', ['code', 'first_tick'], {
        code: 'text',
        first_tick: 'integer',
        ticks: 'integer',
        inputs: 'text',
      });
      await table(db, 'room_levels', ['code'], { code: 'text', levels: 'text' });
      await table(db, 'processes', ['id'], { id: 'text', seen_at: WIDE });
      for (const index of [
        sql`matches_all on matches (board, standing desc, played_at)`,
        sql`matches_week on matches (board, week, standing desc, played_at)`,
        sql`matches_day on matches (board, day, standing desc, played_at)`,
        sql`matches_replays on matches (played_at, replay_bytes) where replay_bytes > 0`,
      ]) {
        await sql`create index ${index}`.execute(db);
      }
    },
  },
  '0002-assets': {
    up: (db: Kysely<unknown>) =>
      table(db, 'assets', ['name', 'build'], { name: 'text', build: 'text', started_at: WIDE, base64: 'text' }),
  },
  '0003-parties': {
    up: (db: Kysely<unknown>) => table(db, 'results', ['id'], { id: 'text', played_at: WIDE, results: 'text' }),
  },
  '0004-level-sets': {
    async up(db: Kysely<unknown>) {
      await table(db, 'level_sets', ['id'], {
        ...{ id: 'text', game: 'text', saved_at: WIDE, bytes: 'integer', levels: 'integer' },
        ...{ name: 'text', author: 'text', content: 'text' },
      });
      // The admin page lists and exports scores across all tables.
      await sql`create index matches_time on matches (played_at, id)`.execute(db);
    },
  },
  '0005-upkeep': upkeep,
  '0006-people-and-loaded-sets': {
    async up(db: Kysely<unknown>) {
      await db.schema.alterTable('matches').addColumn('person', 'text').execute();
      const columns = sql`(board, person, standing desc, played_at)`;
      await sql`create index matches_person on matches ${columns} where person is not null`.execute(db);
      await db.schema.alterTable('room_levels').addColumn('hash', 'text').execute();
      await table(db, 'loaded_sets', ['hash'], { hash: 'text', content: 'text' });
    },
  },
  '0007-watch-codes': {
    async up(db: Kysely<unknown>) {
      await db.schema.alterTable('rooms').addColumn('watch_code', 'text').execute();
      await sql`create index rooms_watch_code on rooms (watch_code)`.execute(db);
    },
  },
};
