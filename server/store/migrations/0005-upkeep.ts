// What pruning, KEEP_DAYS and the admin's renames need. Every new column has a default, so no row is rewritten.
import { type Kysely, type Migration, PostgresAdapter, sql } from 'kysely';

const COMMON = [
  `alter table matches add column kept_by text not null default ''`,
  `alter table matches add column fixed_names text not null default '[]'`,
  'alter table results add column revision integer not null default 0',
  'alter table level_sets add column authors_removed integer not null default 0',
  'create index results_time on results (played_at, id)',
  'create index level_sets_time on level_sets (saved_at, id)',
  'create index level_sets_with_authors on level_sets (saved_at) where authors_removed = 0',
  'create table database_sizes (day integer primary key, bytes double precision not null)',
  'create table free_space (erased_at double precision not null)',
  'insert into free_space values (0)',
  'create table replay_total (bytes double precision not null)',
  'insert into replay_total select coalesce(sum(replay_bytes), 0) from matches where replay_bytes > 0',
  'drop index matches_replays',
  'create index matches_kept on matches (kept_by, played_at) where replay_bytes > 0',
];

/** Triggers, so that the total stays right whatever writes: a process of the last release, or a host's own SQL. */
const TRIGGERS = [
  { name: 'matches_inserted', event: 'insert', board: 'new.board', bytes: 'new.replay_bytes' },
  { name: 'matches_deleted', event: 'delete', board: 'old.board', bytes: '-old.replay_bytes' },
  {
    name: 'matches_resized',
    event: 'update of replay_bytes',
    board: `''`,
    bytes: 'new.replay_bytes - old.replay_bytes',
  },
].map(({ name, event, board, bytes }) => ({
  name,
  head: `create trigger ${name} after ${event} on matches for each row when (${bytes} <> 0)`,
  body: `insert into replay_changes (board, bytes) values (${board}, ${bytes});`,
}));

/** A party's final was always played in an unlisted room. Of other matches, that was not recorded. */
const unlistFinals = (json: string): string =>
  `update matches set board = '' where id in (select ${json} ->> 'finalReplayId' from results)`;

const SQLITE = [
  'create table replay_changes (id integer primary key, board text not null, bytes integer not null)',
  ...TRIGGERS.map(({ head, body }) => `${head} begin ${body} end`),
  unlistFinals('results'),
];

const POSTGRES = [
  'create table replay_changes (id bigserial primary key, board text not null, bytes integer not null)',
  ...TRIGGERS.flatMap(({ name, head, body }) => [
    `create function ${name}() returns trigger language plpgsql as $$ begin ${body} return null; end $$`,
    `${head} execute function ${name}()`,
  ]),
  unlistFinals('results::json'),
];

export const upkeep: Migration = {
  async up(db: Kysely<unknown>) {
    const own = db.getExecutor().adapter instanceof PostgresAdapter ? POSTGRES : SQLITE;
    for (const statement of [...COMMON, ...own]) await sql.raw(statement).execute(db);
  },
};
