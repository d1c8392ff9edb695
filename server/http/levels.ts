import express, { Router } from 'express';
import { type Game, LevelError } from '../../shared/match/game.ts';
import { takesLevels } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { MAX_LEVELS_BYTES } from '../../shared/protocol/limits.ts';
import type { NewRoom } from '../../shared/protocol/requests.ts';
import { Refusal } from '../refusal.ts';
import { gameNamed } from '../rooms/config.ts';
import { mustHaveBricks } from '../rooms/message-handlers.ts';
import { digest } from '../secrets.ts';
import type { Services } from '../services.ts';
import { levelSetId, readLevelSet, saveLevelSet } from '../store/level-sets.ts';
import { runInSlices } from '../time-slices.ts';
import { shareBase } from './address.ts';
import type { Limit } from './limits.ts';
import { fromDatabase, isMatchId } from './scores.ts';

export const levelFileBody = express.raw({ type: () => true, limit: MAX_LEVELS_BYTES });

export const hashOf = (set: LevelSet): string => digest(JSON.stringify(set)).slice(0, 16);

export async function parseLevelFile({ title, levels }: Game, bytes = new Uint8Array()): Promise<LevelSet> {
  if (!levels) throw new Refusal('bad_request', `${title} has no level sets.`);
  try {
    return await runInSlices(levels.readInSteps(bytes));
  } catch (error) {
    throw error instanceof LevelError ? new Refusal('bad_request', error.message) : error;
  }
}

const findSet = (services: Services, id: string) =>
  isMatchId(id) ? fromDatabase(services, readLevelSet(services.database, id)) : undefined;

/** The saved set `id`, for a new room that can play it. */
export async function savedSetFor(room: NewRoom, id: string, services: Services) {
  const game = gameNamed(services.games, room.game);
  const saved = await findSet(services, id);
  if (!saved) throw new Refusal('bad_request', 'levels: there is no saved set with that id');
  if (saved.game !== game.id) throw new Refusal('bad_request', `levels: that set is for ${saved.game}`);
  if (!takesLevels(game, room.mode) || room.daily)
    throw new Refusal(
      'bad_request',
      'levels: sets are played in solo, co-op and turns, and not in the daily challenge',
    );
  return { hash: hashOf(saved.set), set: saved.set, savedId: id };
}

/** Saved level sets. Mount it ahead of the JSON parser. `uploads` is shared with rooms. */
export function levelRoutes(services: Services, uploads: Limit): Router {
  const { games, database, settings } = services;
  const game = games.find(({ levels }) => levels) ?? games[0];
  return Router()
    .post(
      '/levels',
      (request, _response, next) => uploads.spend(request).then(() => next()),
      levelFileBody,
      async (request, response) => {
        const set = await parseLevelFile(game, request.body);
        mustHaveBricks(set);
        const budget = settings.LEVELS_BUDGET_MB;
        const saving = saveLevelSet(database, { game: game.id, set }, budget * 2 ** 20, Date.now());
        const outcome = await fromDatabase(services, saving);
        if (outcome === 'full') {
          const advice = 'Whoever runs it can remove some, or raise LEVELS_BUDGET_MB.';
          throw new Refusal('full', `This arcade's ${budget} MB for saved level sets is used up. ${advice}`);
        }
        const id = levelSetId(set);
        response
          .status(outcome === 'saved' ? 201 : 200)
          .json({ id, url: `${shareBase(request, settings)}/walls/${id}` });
      },
    )
    .get('/levels/:id', async (request, response) => {
      const saved = await findSet(services, request.params.id);
      if (!saved) throw new Refusal('not_found', 'There is no such level set. It may have been removed.');
      response.json({ hash: hashOf(saved.set), game: saved.game, ...saved.set });
    });
}
