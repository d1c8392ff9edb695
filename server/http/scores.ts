import { Router } from 'express';
import { z } from 'zod';
import { range } from '../../shared/core/maths.ts';
import { FORMATS } from '../../shared/formats/index.ts';
import { type Game, latestRules } from '../../shared/match/game.ts';
import { seatRange } from '../../shared/match/modes.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import { type Mode, ROOM_MODES, type Settings, type Setup } from '../../shared/match/setup.ts';
import { setupProblem } from '../../shared/match/validate.ts';
import { PERIODS } from '../../shared/protocol/api.ts';
import { dayOf } from '../../shared/protocol/daily.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { plainText } from '../../shared/protocol/validation.ts';
import { parseOrRefuse, Refusal } from '../core/refusal.ts';
import type { Services } from '../process/services.ts';
import { gameNamed } from '../rooms/config.ts';
import { keptAmong, readReplayFile, readTable, replayVersion, TABLE_SIZE } from '../store/scores.ts';
import { recentMatches } from '../store/showcase.ts';
import { amongIds, byId, fromDatabase } from './from-database.ts';
import { serveStoredFile } from './stored-files.ts';

const count = z.coerce.number().int().min(1);

const Query = z
  .object({
    game: z.string(),
    mode: z.enum(ROOM_MODES).default('solo'),
    seats: count.optional(),
    rules: count.optional(),
    period: z.enum(PERIODS).default('all'),
    daily: z.union([z.literal('today'), z.iso.date()], 'notADay').optional(),
    levels: plainText.max(40).optional(),
    limit: count.max(TABLE_SIZE).optional(),
  })
  .catchall(z.string().max(200));

/** Each number of seats that a mode has, with each choice of settings. */
export function everySetup(game: Game, rules: number, mode: Mode): Omit<Setup, 'seed'>[] {
  const ruleset = game.rules[rules];
  const { minSeats = 1, maxSeats = 0 } = seatRange(ruleset, mode) ?? {};
  const everySettings = Object.entries(ruleset.settings).reduce(
    (all, [name, { choices }]) => all.flatMap((others) => choices.map((value) => ({ ...others, [name]: value }))),
    [{} as Settings],
  );
  return range(maxSeats + 1)
    .slice(minSeats)
    .flatMap((seats) => everySettings.map((settings) => ({ game: game.id, mode, seats, rules, settings })));
}

/** Whatever a query leaves out is the default. In a list of the latest matches, which ranks nothing, it is any. */
function boardsFor(game: Game, query: z.infer<typeof Query>): string[] {
  const { mode, levels, rules = latestRules(game) } = query;
  // A number that this release lacks has no table of its own, and the answer is an empty one.
  const known = game.rules[rules] ? rules : latestRules(game);
  const ruleset = game.rules[known];
  const given = Object.entries(query).filter(([name]) => Object.hasOwn(ruleset.settings, name));
  const settings = { ...defaultSettings(ruleset), ...Object.fromEntries(given) } as Settings;
  const seats = query.seats ?? seatRange(ruleset, mode)?.minSeats ?? 0;
  const usual = { game: game.id, mode, seats, rules: known, settings };
  const problem = setupProblem(game, usual, '');
  if (problem) throw new Refusal(...problem);
  const isAsked = (setup: Omit<Setup, 'seed'>): boolean =>
    (!query.seats || setup.seats === seats) && given.every(([name, value]) => setup.settings[name] === value);
  const setups = FORMATS[mode].table === 'latest' ? everySetup(game, known, mode).filter(isAsked) : [usual];
  const daily = query.daily === 'today' ? dayOf(new Date()) : query.daily;
  return setups.map((setup) => leaderboardKey({ ...setup, rules }, { daily, levels }));
}

const replayFiles = (services: Services) =>
  serveStoredFile({
    version: (id) => byId(services, id, replayVersion),
    async load(id) {
      const body = await byId(services, id, readReplayFile);
      return body === undefined ? undefined : { type: 'json', body, filename: `${id}.2up` };
    },
    ifMissing: 'noSuchReplay',
  });

export function scoreRoutes(services: Services): Router {
  const { games, database } = services;
  return Router()
    .get('/scores', async (request, response) => {
      const query = parseOrRefuse(Query, request.query, 'query');
      const boards = boardsFor(gameNamed(games, query.game), query);
      response.json(await fromDatabase(services, readTable(database, boards, query.period, Date.now(), query.limit)));
    })
    .get('/recent', async (_request, response) => {
      response.json(await fromDatabase(services, recentMatches(database, Date.now())));
    })
    .get('/matches', amongIds(services, keptAmong))
    .get('/replays/:id', replayFiles(services));
}
