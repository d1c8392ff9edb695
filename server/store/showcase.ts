// What is shown of stored things outside their own pages: on `/tv`, and in link previews.
import type { ScoreRow } from '../../shared/protocol/api.ts';
import { readLeaderboardKey } from '../../shared/protocol/leaderboard.ts';
import type { Database } from './database.ts';
import { type FinishedMatch, scoreRowOf } from './scores.ts';

const RECENT_MS = 24 * 3600_000;
const RECENT_MATCHES = 30;
/** Parties save hundreds of runs at a time, so the search has an end. */
const RECENT_SEARCHED = 5000;

/** The last day's matches that people played in listed rooms, and that have a replay. Newest first. */
export async function recentMatches(db: Database, now: number): Promise<ScoreRow[]> {
  const newest = db
    .selectFrom('matches')
    .selectAll()
    .where(({ eb, lit }) => eb('replay_bytes', '>', lit(0)))
    .where('played_at', '>', now - RECENT_MS)
    .orderBy('played_at', 'desc')
    .limit(RECENT_SEARCHED);
  const rows = await db
    .selectFrom(newest.as('newest'))
    .selectAll()
    // No name can hold this, as its quotes would be escaped.
    .where('summary', 'like', '%"listed":true%')
    .orderBy('played_at', 'desc')
    .limit(RECENT_MATCHES)
    .execute();
  return rows.map(scoreRowOf);
}

/** A match that has its replay. One from before 3.0 has a game only if it is in a table. */
export async function replaySummary(db: Database, id: string): Promise<FinishedMatch['summary'] | undefined> {
  const query = db.selectFrom('matches').select(['board', 'summary']).where('id', '=', id);
  const row = await query.where('replay_bytes', '>', 0).executeTakeFirst();
  return row && { game: readLeaderboardKey(row.board).game, ...JSON.parse(row.summary) };
}

export const levelSetSummary = (db: Database, id: string) =>
  db.selectFrom('level_sets').select(['game', 'levels', 'name', 'author']).where('id', '=', id).executeTakeFirst();
