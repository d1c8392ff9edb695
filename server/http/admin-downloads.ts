import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Response } from 'express';
import t from '#text/spreadsheets';
import { TICK_RATE } from '../../shared/core/units.ts';
import type { MatchRow } from '../../shared/protocol/admin.ts';
import { dayOf } from '../../shared/protocol/daily.ts';
import { readLeaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { Refusal } from '../core/refusal.ts';
import { HostingError } from '../core/settings.ts';
import type { Services } from '../process/services.ts';
import { backUp } from '../store/backup.ts';
import { rankedMatches } from '../store/score-admin.ts';
import { type CsvRow, streamCsv } from './csv.ts';
import { fromDatabase } from './from-database.ts';

/** A row for each player, in the order of the headings in the catalogue. */
function csvRowsOf({ id, board, playedAt, names, scores, score, ticks }: MatchRow): CsvRow[] {
  const { game, mode, seats, rules, settings } = readLeaderboardKey(board);
  const match = [id, new Date(playedAt), game, mode, seats, rules, settings.join(' ')];
  return names.map((name, seat) => [...match, name, scores[seat], score, Math.round(ticks / TICK_RATE)]);
}

export async function sendScores(services: Services, response: Response): Promise<void> {
  const batches = rankedMatches(services.database);
  const next = async () => (await fromDatabase(services, batches.next())).value;
  // Read before the answer begins, so that a database that is away gets a proper refusal.
  const first = await next();
  async function* rows(): AsyncGenerator<CsvRow> {
    yield Object.values(t.scores).map((heading) => heading());
    for (let batch = first; batch && !response.destroyed; batch = await next()) yield* batch.flatMap(csvRowsOf);
  }
  await streamCsv(response, `2up-scores-${dayOf(new Date())}.csv`, rows());
}

export async function sendBackup({ settings }: Services, response: Response): Promise<void> {
  if (settings.DATABASE_URL) throw new Refusal('backupNeedsSqlite');
  const folder = await mkdtemp(join(tmpdir(), 'twoup-backup-'));
  try {
    await backUp(settings, join(folder, 'twoup.db'));
    const name = `2up-backup-${dayOf(new Date())}.db`;
    const options = { root: folder, cacheControl: false };
    await new Promise((done) => response.download('twoup.db', name, options, done));
  } catch (error) {
    throw error instanceof HostingError ? new Refusal('backupFailed', { cause: error.message }) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
