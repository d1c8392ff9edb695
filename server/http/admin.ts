import express, { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { MAX_SEATS } from '../../shared/match/setup.ts';
import { type ArcadeStatus, MAX_NOTICE, MAX_SEARCH } from '../../shared/protocol/admin.ts';
import { plainText } from '../../shared/protocol/validation.ts';
import { announce, closeRoom, listAllRooms } from '../colyseus/directory.ts';
import { exchangeLoads } from '../colyseus/process-loads.ts';
import { parseOrRefuse, Refusal } from '../core/refusal.ts';
import { checkName } from '../people/names.ts';
import { cleanText } from '../people/text.ts';
import { databaseStatus } from '../process/database-status.ts';
import type { Services } from '../process/services.ts';
import type { Database } from '../store/database.ts';
import { listLevelSets, removeLevelSet } from '../store/level-sets.ts';
import { listResults, removeResults, renameInResults } from '../store/results.ts';
import { listMatches, renameInMatch } from '../store/score-admin.ts';
import { removeMatch } from '../store/scores.ts';
import type { PageQuery } from '../store/search.ts';
import { sendBackup, sendScores } from './admin-downloads.ts';
import { type ById, byId, fromDatabase } from './from-database.ts';
import type { RoomFinder } from './room-finder.ts';
import { requireAdmin } from './secret-check.ts';

/** A search that finds nothing reads every row, which takes seconds for each million. */
const SEARCH_PATIENCE_MS = 120_000;

const Page = z.object({
  search: plainText
    .max(MAX_SEARCH)
    .transform((text) => text.trim().normalize())
    .default(''),
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
});
const Rename = z.strictObject({ seat: z.int().min(0).lt(MAX_SEATS), name: z.string().max(1000) });
const RenameRow = z.strictObject({ row: z.int().min(0), name: Rename.shape.name });
const NewNotice = z.strictObject({ text: z.string().max(MAX_NOTICE) });

async function statusOf(services: Services): Promise<ArcadeStatus> {
  const [rooms, processes, database] = await Promise.all([
    listAllRooms(),
    exchangeLoads(services),
    databaseStatus(services),
  ]);
  return {
    rooms: rooms.map(({ code, watchCode, shown, summary, party }) => ({ code, watchCode, shown, summary, party })),
    processes,
    database,
  };
}

/** Mounted only when there is an ADMIN_TOKEN. */
export function adminRoutes(services: Services, token: string, find: RoomFinder): Router {
  const { database, log, settings } = services;
  const admin = requireAdmin(token);
  const json = express.json({ type: () => true, limit: settings.MAX_BODY_BYTES });

  const listing =
    (list: (db: Database, page: PageQuery) => Promise<unknown[]>): RequestHandler =>
    async (request, response) => {
      const over = new AbortController();
      response.once('close', () => over.abort());
      const page = { ...parseOrRefuse(Page, request.query, 'query'), signal: over.signal };
      response.json(await fromDatabase(services, list(database, page), SEARCH_PATIENCE_MS));
    };

  const removing =
    (ifMissing: 'noSuchScore' | 'noSuchResults' | 'noSuchSet', remove: ById<boolean>): RequestHandler =>
    async (request, response) => {
      const id = String(request.params.id);
      if (!(await byId(services, id, remove))) throw new Refusal(ifMissing);
      log.info({ id, route: request.route.path }, 'removed');
      response.status(204).end();
    };

  return Router()
    .use('/admin', admin)
    .get('/admin/status', async (_request, response) => {
      response.json(await statusOf(services));
    })
    .get('/admin/scores', listing(listMatches))
    .get('/admin/results', listing(listResults))
    .get('/admin/levels', listing(listLevelSets))
    .get('/admin/scores.csv', (_request, response) => sendScores(services, response))
    .get('/admin/backup', (_request, response) => sendBackup(services, response))
    .post('/admin/notice', json, async (request, response) => {
      const text = cleanText(parseOrRefuse(NewNotice, request.body ?? {}).text, MAX_NOTICE);
      if (!text) throw new Refusal('emptyNotice');
      const reached = await announce(text);
      log.info(reached, 'notice sent');
      response.json(reached);
    })
    .patch('/scores/:id', admin, json, async (request, response) => {
      const id = String(request.params.id);
      const { seat, name: wanted } = parseOrRefuse(Rename, request.body ?? {});
      const name = checkName(wanted);
      if (!(await byId(services, id, (db) => renameInMatch(db, id, seat, name))))
        throw new Refusal('noSuchSeatInScore');
      log.info({ id, seat }, 'name on a score changed');
      response.json({ name });
    })
    .patch('/results/:id', admin, json, async (request, response) => {
      const id = String(request.params.id);
      const { row, name: wanted } = parseOrRefuse(RenameRow, request.body ?? {});
      const name = checkName(wanted);
      const rename = (db: Database) => db.transaction().execute((tx) => renameInResults(tx, { id, row, name }));
      if (!(await byId(services, id, rename))) throw new Refusal('noSuchRowInResults');
      log.info({ id, row }, 'name in results changed');
      response.json({ name });
    })
    .delete('/scores/:id', admin, removing('noSuchScore', removeMatch))
    .delete('/results/:id', admin, removing('noSuchResults', removeResults))
    .delete('/levels/:id', admin, removing('noSuchSet', removeLevelSet))
    .delete(['/rooms/:code', '/parties/:code'], admin, async (request, response) => {
      const { code } = await find(request, String(request.params.code), { given: true });
      await closeRoom(code, 'closedByAdmin');
      log.info({ room: code }, 'room closed');
      response.status(204).end();
    });
}
