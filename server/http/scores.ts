import { Router } from 'express';
import { z } from 'zod';
import { latestRules } from '../../shared/match/game.ts';
import { seatRange } from '../../shared/match/modes.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import { ROOM_MODES, type Settings } from '../../shared/match/setup.ts';
import { setupProblem } from '../../shared/match/validate.ts';
import { PERIODS } from '../../shared/protocol/api.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { parseOrRefuse, Refusal } from '../refusal.ts';
import { gameNamed } from '../rooms/config.ts';
import { dayOf } from '../rooms/new-match.ts';
import type { Services } from '../services.ts';
import { readReplayFile, readTable, TABLE_SIZE } from '../store/scores.ts';
import { withTimeout } from '../timers.ts';

const count = z.coerce.number().int().min(1);

const Query = z
  .object({
    game: z.string(),
    mode: z.enum(ROOM_MODES).default('solo'),
    seats: count.optional(),
    rules: count.optional(),
    period: z.enum(PERIODS).default('all'),
    daily: z.union([z.literal('today'), z.iso.date()], 'must be "today" or a date like 2030-01-31').optional(),
    limit: count.max(TABLE_SIZE).optional(),
  })
  .catchall(z.string().max(200));

/** Any failure to read is the database being away: the queries themselves are fixed. */
export function fromDatabase<T>({ log }: Services, work: Promise<T>): Promise<T> {
  return withTimeout(work, 'The database').catch((err: unknown) => {
    log.warn({ err }, 'cannot read the database');
    throw new Refusal('unavailable', 'Scores and replays are out of reach just now. Try again shortly.');
  });
}

export const isMatchId = (id: string): boolean => /^[a-z\d]{1,40}$/.test(id);

export function scoreRoutes(services: Services): Router {
  const { games, database } = services;
  return Router()
    .get('/scores', async (request, response) => {
      const { mode, period, daily, limit, ...query } = parseOrRefuse(Query, request.query, 'query');
      const game = gameNamed(games, query.game);
      const { rules = latestRules(game) } = query;
      // A number that this release lacks has no table of its own, and the answer is an empty one.
      const known = game.rules[rules] ? rules : latestRules(game);
      const ruleset = game.rules[known];
      const given = Object.entries(query).filter(([name]) => Object.hasOwn(ruleset.settings, name));
      const settings = { ...defaultSettings(ruleset), ...Object.fromEntries(given) } as Settings;
      const { seats = seatRange(ruleset, mode)?.minSeats ?? 0 } = query;
      const problem = setupProblem(game, { rules: known, mode, seats, settings });
      if (problem) throw new Refusal('bad_request', problem.replace('settings.', ''));
      const board = leaderboardKey(
        { game: game.id, mode, seats, rules, settings },
        daily === 'today' ? dayOf(new Date()) : daily,
      );
      response.json(await fromDatabase(services, readTable(database, board, period, Date.now(), limit)));
    })
    .get('/replays/:id', async (request, response) => {
      const { id } = request.params;
      const file = isMatchId(id) && (await fromDatabase(services, readReplayFile(database, id)));
      if (!file)
        throw new Refusal('not_found', 'There is no such replay. Old ones outside the tables make way for new.');
      response.attachment(`${id}.2up`).type('json').send(file);
    });
}
