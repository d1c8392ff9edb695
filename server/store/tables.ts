import { type Generated, type Kysely, type Migration, sql } from 'kysely';
import { upkeep } from './migrations/0005-upkeep.ts';

/** Times are in milliseconds since 1970. Lists and snapshots are JSON. */
export interface Tables {
  matches: {
    id: string;
    /** The score table that it belongs to, or empty if it is in none. */
    board: string;
    /** What that table is sorted by: the score, or in versus the time. */
    standing: number;
    /** Days and weeks since 1970, in UTC. */
    day: number;
    week: number;
    played_at: number;
    score: number;
    summary: string;
    /** 0 once the replay has been dropped. */
    replay_bytes: number;
    /** Why pruning passes its replay over: its `board` for the all-time table, `week`, or else empty. */
    kept_by: Generated<string>;
    /** The seats that an admin has renamed. */
    fixed_names: Generated<string>;
    /** In a daily challenge, the same for all of one person's runs. Null for a run that counts alone. Never shown. */
    person: string | null;
  };
  replays: { id: string; file: string };
  /** One row: the sum of `replay_bytes`, but for `replay_changes`, which triggers write. */
  replay_total: { bytes: number };
  replay_changes: { id: Generated<number | string>; board: string; bytes: number };
  /** One row: when the SQLite file's free space was last erased, or 0. */
  free_space: { erased_at: number };
  database_sizes: { day: number; bytes: number };
  rooms: {
    code: string;
    /** Null in a room from release 2 or before, until it is taken over. */
    watch_code: string | null;
    /** The process that runs it, or empty if it was handed back. */
    owner: string;
    /** Grows with every change of owner. A write that carries an older one is refused. */
    epoch: number;
    snapshot: string;
    /** When it was found impossible to rebuild, or 0. */
    set_aside_at: number;
  };
  room_inputs: { code: string; first_tick: number; ticks: number; inputs: string };
  /** A room's set is the row of `loaded_sets` with that `hash`. Releases 1 and 2 put a copy in `levels` instead. */
  room_levels: { code: string; levels: string; hash: string | null };
  /** The level sets that rooms have loaded, each once. */
  loaded_sets: { hash: string; content: string };
  /** `revision` grows with every change. */
  results: { id: string; played_at: number; results: string; revision: Generated<number> };
  /** `name` and `author` are those of the first level, and `levels` is a count. */
  level_sets: {
    id: string;
    game: string;
    saved_at: number;
    bytes: number;
    levels: number;
    name: string;
    author: string;
    /** 1 once KEEP_DAYS has removed them. */
    authors_removed: Generated<number>;
    content: string;
  };
  processes: { id: string; seen_at: number };
  /** The client's hashed files, by build. `started_at` is when a process last started with that build. */
  assets: { name: string; build: string; started_at: number; base64: string };
}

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
