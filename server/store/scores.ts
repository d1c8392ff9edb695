import { type Selectable, sql } from 'kysely';
import type { Mode } from '../../shared/match/setup.ts';
import type { KeptMatch, Period, ScoreRow } from '../../shared/protocol/api.ts';
import { DAY_MS } from '../../shared/protocol/daily.ts';
import { dayOfTable } from '../../shared/protocol/leaderboard.ts';
import { type Database, insertIfNew } from './database.ts';
import type { Tables } from './tables.ts';

/** How many rows a table shows, and so how many of its replays are kept whatever the budget. */
export const TABLE_SIZE = 100;

/** Finding a place reads every better row, and saving waits for that. So lower places are not counted. */
export const LAST_PLACE = 100_000;

const dayNumber = (time: number): number => Math.floor(time / DAY_MS);
/** Weeks start on Monday. 1970 began on a Thursday. */
export const weekOf = (time: number): number => Math.floor((dayNumber(time) + 3) / 7);

/** Those who sent a party's run something: their names, and their numbers in its results. */
export interface Senders {
  senders: string[];
  senderIds: number[];
}

/** Matches from before 3.0 have none of this. */
interface Origin {
  game: string;
  mode: Mode;
  /** People played it in a listed room. */
  listed: true;
}

export interface FinishedMatch {
  id: string;
  /** Empty if it is not ranked. */
  board: string;
  /** A versus table lists the latest matches, not the best. */
  byTime: boolean;
  /** Who ran it, in a daily challenge. */
  person?: string;
  playedAt: number;
  score: number;
  summary: Pick<ScoreRow, 'names' | 'scores' | 'winners' | 'ticks'> & Partial<Senders & Origin>;
  replay: string;
}

/** Call inside a transaction. Saving a match again changes nothing. */
export async function saveMatch(db: Database, match: FinishedMatch): Promise<void> {
  const { id, board, person, playedAt, score, replay } = match;
  const isNew = await insertIfNew(db, 'matches', {
    ...{ id, board, person, score, standing: match.byTime ? playedAt : score },
    ...{ day: dayNumber(playedAt), week: weekOf(playedAt), played_at: playedAt },
    summary: JSON.stringify(match.summary),
    replay_bytes: Buffer.byteLength(replay),
  });
  if (isNew) await db.insertInto('replays').values({ id, file: replay }).execute();
}

export function scoreRowOf({ id, score, summary, played_at, replay_bytes }: Selectable<Tables['matches']>): ScoreRow {
  const { names, scores, winners, ticks }: FinishedMatch['summary'] = JSON.parse(summary);
  return {
    ...{ id, score, names, scores, winners, ticks },
    replayId: replay_bytes > 0 ? id : null,
    playedAt: new Date(played_at).toISOString(),
  };
}

/** No other run by the same person is ahead of this row of `matches`. A daily's table shows only such rows. */
const isPersonsBest = sql<boolean>`not exists (
  select 1 from matches as other
  where other.board = matches.board and other.person = matches.person and other.standing >= matches.standing
    and (other.standing > matches.standing or (other.played_at, other.id) < (matches.played_at, matches.id))
)`;

/** The matches that a table lists, or that several do. */
function listedIn(db: Database, ...boards: string[]) {
  const matches = db.selectFrom('matches').where('board', 'in', boards);
  return boards.some(dayOfTable) ? matches.where(isPersonsBest) : matches;
}

/** The rows of a table, or of several as one, best first. Of two equal scores the earlier is better. */
export function tableQuery(db: Database, boards: string | string[], period: Period, now: number, limit = TABLE_SIZE) {
  return listedIn(db, ...[boards].flat())
    .$if(period === 'today', (query) => query.where('day', '=', dayNumber(now)))
    .$if(period === 'week', (query) => query.where('week', '=', weekOf(now)))
    .orderBy('standing', 'desc')
    .orderBy('played_at')
    .limit(limit);
}

export async function readTable(...table: Parameters<typeof tableQuery>): Promise<ScoreRow[]> {
  const rows = tableQuery(...table).selectAll();
  return (await rows.execute()).map(scoreRowOf);
}

/** The place that a listed match has in its all-time table, from 1. It is 0 for a score of 0, and past `LAST_PLACE`. */
export async function placeOf(db: Database, board: string, score: number, playedAt: number): Promise<number> {
  if (score === 0) return 0;
  const better = tableQuery(db, board, 'all', playedAt, LAST_PLACE)
    .select('standing')
    .where('standing', '>=', score)
    .where((row) => row.or([row('standing', '>', score), row('played_at', '<', playedAt)]));
  const counted = db.selectFrom(better.as('better')).select((row) => row.fn.countAll().as('count'));
  const place = Number((await counted.executeTakeFirstOrThrow()).count) + 1;
  return place <= LAST_PLACE ? place : 0;
}

/** The best row of a table among these matches and the other runs of whoever played them. */
export function bestAmong(db: Database, board: string, ids: string[]) {
  const people = db.selectFrom('matches').select('person').where('id', 'in', ids);
  return listedIn(db, board)
    .selectAll()
    .where((row) => row.or([row('id', 'in', ids), row('person', 'in', people)]))
    .orderBy('standing', 'desc')
    .orderBy('played_at')
    .limit(1)
    .executeTakeFirst();
}

/** A saved match's place in its all-time table, or 0 if it has none. In a daily, only a person's best has one. */
export async function rankOf(db: Database, match: FinishedMatch): Promise<number> {
  const { id, board, byTime, person, score, playedAt } = match;
  if (!board || byTime || score === 0) return 0;
  if (person && (await bestAmong(db, board, [id]))?.id !== id) return 0;
  return placeOf(db, board, score, playedAt);
}

/** How many matches a table has had, and by how many people. */
export async function countRuns(db: Database, board: string): Promise<{ runs: number; people: number }> {
  const { runs, people } = await db
    .selectFrom('matches')
    .select(({ fn }) => [fn.countAll().as('runs'), fn.count(fn.coalesce('person', 'id')).distinct().as('people')])
    .where('board', '=', board)
    .executeTakeFirstOrThrow();
  return { runs: Number(runs), people: Number(people) };
}

/** A new name for one seat of a saved match. Its senders count on from its last seat. */
export interface Renaming {
  id: string;
  seat: number;
  name: string;
  /** Rooms go on sending their players' names, so one that an admin has set is fixed against all but an admin. */
  byAdmin?: boolean;
}

/** Call inside a transaction. It changes the replay too, whose hash does not cover names. False if there is no such seat. */
export async function renameSeat(tx: Database, { id, seat, name, byAdmin }: Renaming): Promise<boolean> {
  const renamed = (json: string): string => {
    const fields: { names: string[]; senders?: string[] } = JSON.parse(json);
    const { names, senders = [] } = fields;
    if (seat < names.length) names[seat] = name;
    else senders[seat - names.length] = name;
    return JSON.stringify(fields);
  };
  // An update, so that the row is locked against another change and against pruning.
  const match = await tx
    .updateTable('matches')
    .set({ id })
    .where('id', '=', id)
    .returning(['summary', 'fixed_names'])
    .executeTakeFirst();
  const { names = [], senders = [] } = match ? JSON.parse(match.summary) : {};
  if (!match || seat >= names.length + senders.length) return false;
  const fixed = new Set<number>(JSON.parse(match.fixed_names));
  if (byAdmin) fixed.add(seat);
  else if (fixed.has(seat)) return true;
  const replay = await tx.selectFrom('replays').select('file').where('id', '=', id).executeTakeFirst();
  const file = replay ? `${renamed(replay.file)}\n` : '';
  if (replay) await tx.updateTable('replays').set({ file }).where('id', '=', id).execute();
  const changes = {
    summary: renamed(match.summary),
    replay_bytes: Buffer.byteLength(file),
    fixed_names: JSON.stringify([...fixed]),
  };
  await tx.updateTable('matches').set(changes).where('id', '=', id).execute();
  return true;
}

export async function keptAmong(db: Database, ids: string[]): Promise<KeptMatch[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom('matches').select(['id', 'replay_bytes']).where('id', 'in', ids).execute();
  return rows.map(({ id, replay_bytes }) => ({ id, replayId: replay_bytes > 0 ? id : null }));
}

/** Changes whenever the replay does, as only its names can. Undefined if it has been dropped. */
export async function replayVersion(db: Database, id: string): Promise<string | undefined> {
  const match = db.selectFrom('matches').select('summary').where('id', '=', id).where('replay_bytes', '>', 0);
  return (await match.executeTakeFirst())?.summary;
}

export async function readReplayFile(db: Database, id: string): Promise<string | undefined> {
  return (await db.selectFrom('replays').select('file').where('id', '=', id).executeTakeFirst())?.file;
}

/** Returns whether there was such a match. */
export function removeMatch(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    // The match first, as every writer locks them in that order.
    const { numDeletedRows } = await tx.deleteFrom('matches').where('id', '=', id).executeTakeFirst();
    await tx.deleteFrom('replays').where('id', '=', id).execute();
    return numDeletedRows > 0;
  });
}
