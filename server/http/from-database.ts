import type { RequestHandler } from 'express';
import { z } from 'zod';
import { MAX_MATCH_IDS } from '../../shared/protocol/api.ts';
import { plainText } from '../../shared/protocol/validation.ts';
import { parseOrRefuse, Refusal } from '../core/refusal.ts';
import { withTimeout } from '../core/timers.ts';
import type { Services } from '../process/services.ts';
import type { Database } from '../store/database.ts';

/** Any failure to read is the database being away: the queries themselves are fixed. */
export function fromDatabase<T>({ log }: Services, work: Promise<T>, patienceMs?: number): Promise<T> {
  return withTimeout(work, 'databaseAway', patienceMs).catch((err: unknown) => {
    log.warn({ err }, 'cannot read the database');
    throw new Refusal('databaseAway');
  });
}

/** Whether a match, results or a saved level set could have this id. */
export const isId = (id: string): boolean => /^[a-z\d]{1,40}$/.test(id);

export type ById<T> = (db: Database, id: string) => Promise<T>;

/** Runs `query` for an id from an address. One that nothing could have is not looked for. */
export const byId = async <T>(services: Services, id: string, query: ById<T>): Promise<T | undefined> =>
  isId(id) ? fromDatabase(services, query(services.database, id)) : undefined;

const Ids = z.object({
  ids: plainText.transform((list) => list.split(',')).pipe(z.array(z.string()).max(MAX_MATCH_IDS)),
});

/** Answers with what `query` finds among the request's `ids`. */
export function amongIds(services: Services, query: (db: Database, ids: string[]) => Promise<unknown>): RequestHandler {
  return async (request, response) => {
    const { ids } = parseOrRefuse(Ids, request.query, 'query');
    response.json(await fromDatabase(services, query(services.database, ids.filter(isId))));
  };
}
