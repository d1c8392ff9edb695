import { type Request, Router } from 'express';
import { closeRoom } from '../colyseus/directory.ts';
import { Refusal } from '../refusal.ts';
import { digest } from '../secrets.ts';
import type { Services } from '../services.ts';
import { removeResults } from '../store/results.ts';
import { removeMatch } from '../store/scores.ts';
import { perMinute, type RoomFinder } from './limits.ts';
import { bearerOf } from './rooms.ts';
import { fromDatabase, isMatchId } from './scores.ts';

const WRONG_TOKENS_PER_MINUTE = 10;

/** Mounted only when there is an ADMIN_TOKEN. */
export function adminRoutes(services: Services, token: string, find: RoomFinder): Router {
  const wrong = perMinute(WRONG_TOKENS_PER_MINUTE, 'wrong tokens');

  async function authorise(request: Request): Promise<void> {
    await wrong.check(request);
    // Comparing hashes gives nothing of the token away by its timing.
    if (digest(bearerOf(request, 'the ADMIN_TOKEN')) === digest(token)) return;
    await wrong.spend(request);
    throw new Refusal('unauthorized', 'Authorization: that is not the ADMIN_TOKEN.');
  }

  return Router()
    .delete('/scores/:id', async (request, response) => {
      await authorise(request);
      const { id } = request.params;
      if (!isMatchId(id) || !(await fromDatabase(services, removeMatch(services.database, id)))) {
        throw new Refusal('not_found', 'There is no such score.');
      }
      services.log.info({ match: id }, 'score removed');
      response.status(204).end();
    })
    .delete('/results/:id', async (request, response) => {
      await authorise(request);
      const { id } = request.params;
      if (!isMatchId(id) || !(await fromDatabase(services, removeResults(services.database, id)))) {
        throw new Refusal('not_found', 'There are no such results.');
      }
      services.log.info({ results: id }, 'results removed');
      response.status(204).end();
    })
    .delete(['/rooms/:code', '/parties/:code'], async (request, response) => {
      await authorise(request);
      const { code } = await find(request, String(request.params.code), true);
      await closeRoom(code, 'Whoever runs this arcade has closed the room.');
      services.log.info({ room: code }, 'room closed');
      response.status(204).end();
    });
}
