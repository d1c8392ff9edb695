// How long a score page takes over HTTP, with 10,000 and with 100,000 matches stored, all in the one table asked for.

import { openDatabase } from '../../server/store/database.ts';
import { saveMatch } from '../../server/store/scores.ts';
import { range } from '../../shared/core/maths.ts';
import { roll, seededRng } from '../../shared/core/random.ts';
import { latestRules } from '../../shared/match/game.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import { PERIODS } from '../../shared/protocol/api.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { latestRuleset } from '../support/matches.ts';
import { lacks } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';
import { atMost, median, percentile, row, under } from './report.ts';
import { startRig } from './rig.ts';

const DAYS = 60;
const REQUESTS = 150;

async function measure(name, game, DATABASE_URL?) {
  const rig = await startRig('twoup', DATABASE_URL ? { DATABASE_URL } : {});
  const db = await openDatabase({ ...rig.env, LEASE_SECONDS: 60 });
  const board = leaderboardKey({
    game: game.id,
    mode: 'solo',
    seats: 1,
    rules: latestRules(game),
    settings: defaultSettings(latestRuleset(game)),
  });
  const luck = seededRng(1);
  const [rows, medians] = [[], []];
  let stored = 0;
  for (const total of [10_000, 100_000]) {
    while (stored < total) {
      await db.transaction().execute(async (tx) => {
        for (const _ of range(2000)) {
          const [score, playedAt] = [roll(luck, 100_000), Date.now() - roll(luck, DAYS * 86_400) * 1000];
          const summary = { names: ['Brave Otter'], scores: [score], winners: [], ticks: 10_000 };
          await saveMatch(tx, { id: `m${stored++}`, board, byTime: false, playedAt, score, summary, replay: '{}' });
        }
      });
    }
    const times = [];
    for (const request of range(REQUESTS * 2)) {
      const began = performance.now();
      await rig.get(`/api/scores?game=${game.id}&period=${PERIODS[request % 3]}`);
      if (request >= REQUESTS) times.push(performance.now() - began);
    }
    medians.push(median(times));
    rows.push(
      row(`${name}, ${total} matches: a score page, ms`, median(times), under(20), [
        percentile(times, 5),
        percentile(times, 95),
      ]),
    );
  }
  await db.destroy();
  return [...rows, row(`${name}: 100000 against 10000`, medians[1] / medians[0], atMost(1.5))];
}

export async function run({ games: [game] }) {
  const sqlite = await measure('SQLite', game);
  return lacks('initdb')
    ? sqlite
    : [...sqlite, ...(await measure('PostgreSQL', game, await (await startPostgres({ fsync: true })).newDatabase()))];
}
