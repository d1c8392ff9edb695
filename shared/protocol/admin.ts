// What the routes under /api/admin answer. docs/api.md describes them.
import type { RoomDescription, ScoreRow } from './api.ts';
import type { PartySummary } from './party.ts';

/** The rows in one page of a list. */
export const PAGE_ROWS = 25;
export const MAX_NOTICE = 200;
/** Long enough for a pasted link. */
export const MAX_SEARCH = 1000;

/** What in a search may be an id or a code. Each of our links has its own as a word, whatever is around it. */
export const wordsIn = (search: string): string[] => search.toLowerCase().match(/[a-z\d]+/g) ?? [];

/** One process's load, against its limits. */
export interface ProcessLoad {
  name: string;
  rooms: number;
  maxRooms: number;
  matches: number;
  maxMatches: number;
  loadPercent: number;
  maxLoadPercent: number;
  players: number;
  spectators: number;
  /** It is refusing new rooms. */
  full: boolean;
}

/** A room has `summary`, and a party `party`. */
export interface LiveRoom {
  code: string;
  watchCode: string;
  /** It is on the front page. */
  shown: boolean;
  summary?: RoomDescription;
  party?: Omit<PartySummary, 'code' | 'url'>;
}

export interface ArcadeStatus {
  rooms: LiveRoom[];
  processes: ProcessLoad[];
  database: DatabaseStatus;
}

export interface DiskSpace {
  freeBytes: number;
  /** At the recent rate of growth. Null if that is unknown, or there is none. */
  daysLeft: number | null;
  /** It is time for the host to act. */
  low: boolean;
}

export interface DatabaseStatus {
  kind: 'sqlite' | 'postgres';
  /** Null while writes are reaching it. */
  trouble: { since: string; cause: string } | null;
  /** Finished matches that are waiting for it. */
  pendingWrites: number;
  /** Null if it does not answer. */
  bytes: number | null;
  /** In bytes, over the last 30 days. Null on its first day. */
  growthPerDay: number | null;
  /** Null on PostgreSQL, unless DATABASE_DISK_MB is set. */
  disk: DiskSpace | null;
  keepDays: number | null;
}

export interface MatchRow extends ScoreRow {
  /** Its table's `leaderboardKey`, or empty if it is in none. */
  board: string;
}

export interface ResultsRow {
  id: string;
  kind: 'party' | 'cup';
  playedAt: string;
  guests: number;
  winner: string;
}

/** The name and author are those of its first level. */
export interface SavedSetRow {
  id: string;
  savedAt: string;
  name: string;
  author: string;
  levels: number;
  bytes: number;
}
