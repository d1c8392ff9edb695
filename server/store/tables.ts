import type { Generated } from 'kysely';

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
