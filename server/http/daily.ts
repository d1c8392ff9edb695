import { Router } from 'express';
import { z } from 'zod';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import type { DailyChallenge, DailySummary } from '../../shared/protocol/api.ts';
import { addDays, dayOf } from '../../shared/protocol/daily.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { plainText } from '../../shared/protocol/validation.ts';
import { parseOrRefuse } from '../core/refusal.ts';
import type { Services } from '../process/services.ts';
import type { Database } from '../store/database.ts';
import { bestAmong, countRuns, placeOf, readTable, scoreRowOf } from '../store/scores.ts';
import { fromDatabase, isId } from './from-database.ts';

/** `matches` lists the caller's own, with commas between. */
const Query = z.object({ matches: plainText.max(400).default('') });

async function challengeOf(database: Database, game: Game, day: string, ids: string[]): Promise<DailyChallenge> {
  const rules = latestRules(game);
  const setup = { game: game.id, mode: 'solo', seats: 1, rules, settings: defaultSettings(game.rules[rules]) } as const;
  const [today, yesterday] = [day, addDays(day, -1)].map((daily) => leaderboardKey(setup, { daily }));
  const bestOf = async (board: string) => (await readTable(database, board, 'all', Date.now(), 1))[0] ?? null;
  const own = ids.length > 0 ? await bestAmong(database, today, ids) : undefined;
  return {
    game: game.id,
    ...(await countRuns(database, today)),
    place: own ? await placeOf(database, today, own.score, own.played_at) : 0,
    best: own ? scoreRowOf(own) : null,
    leader: await bestOf(today),
    yesterday: await bestOf(yesterday),
  };
}

export function dailyRoutes(services: Services): Router {
  const { games, database } = services;
  return Router().get('/daily', async (request, response) => {
    const ids = parseOrRefuse(Query, request.query, 'query').matches.split(',').filter(isId);
    const now = new Date();
    const day = dayOf(now);
    const challenges = await fromDatabase(
      services,
      Promise.all(games.map((game) => challengeOf(database, game, day, ids))),
    );
    const secondsLeft = Math.ceil((Date.parse(addDays(day, 1)) - now.getTime()) / 1000);
    response.json({ day, secondsLeft, challenges } satisfies DailySummary);
  });
}
