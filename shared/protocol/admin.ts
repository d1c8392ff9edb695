// What the routes under /api/admin answer. docs/api.md describes them.
import type { RoomDescription, ScoreRow } from './api.ts';
import type { PartySummary } from './party.ts';

/** The rows in one page of a list. */
export const PAGE_ROWS = 25;
export const MAX_NOTICE = 200;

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
  /** It is on the front page. */
  shown: boolean;
  summary?: RoomDescription;
  party?: Omit<PartySummary, 'code' | 'url'>;
}

export interface ArcadeStatus {
  rooms: LiveRoom[];
  processes: ProcessLoad[];
  database: {
    kind: 'sqlite' | 'postgres';
    /** Null while writes are reaching it. */
    trouble: { since: string; cause: string } | null;
    pendingWrites: number;
    /** Null if it does not answer. */
    bytes: number | null;
  };
}

export interface MatchRow extends ScoreRow {
  /** Its table's `leaderboardKey`, or empty if it is not ranked. */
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
