import express, { type Request, type Response, Router } from 'express';
import type { Game } from '../../shared/match/game.ts';
import { takesLevels } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { LevelError } from '../../shared/protocol/level-error.ts';
import { MAX_LEVELS_BYTES } from '../../shared/protocol/limits.ts';
import type { NewRoom } from '../../shared/protocol/requests.ts';
import { callRoom } from '../colyseus/directory.ts';
import { type HashedSet, hashOf, oneCopy } from '../core/level-sets.ts';
import { Refusal } from '../core/refusal.ts';
import { nextSlice, runInSlices } from '../core/time-slices.ts';
import type { Services } from '../process/services.ts';
import { gameNamed } from '../rooms/config.ts';
import { mustHaveBricks } from '../rooms/message-handlers.ts';
import { levelSetId, levelSetVersion, readLevelSet, saveLevelSet } from '../store/level-sets.ts';
import { shareBase } from './address.ts';
import { cache } from './cache.ts';
import { byId, fromDatabase } from './from-database.ts';
import { tablesOfSet } from './level-scores.ts';
import { refuseObscenities } from './level-texts.ts';
import { counting, type Limit } from './limits.ts';
import { fileSender, jsonFile, serveStoredFile } from './stored-files.ts';

export const levelFileBody = express.raw({ type: () => true, limit: MAX_LEVELS_BYTES });

export async function parseLevelFile({ levels }: Game, bytes = new Uint8Array()): Promise<LevelSet> {
  if (!levels) throw new Refusal('gameHasNoSets');
  try {
    return await runInSlices(levels.readInSteps(bytes));
  } catch (error) {
    throw error instanceof LevelError ? new Refusal(...error.cause) : error;
  }
}

/** Saved sets that were asked for lately, so that a crowd costs one read. */
const recentSets = cache<HashedSet & { game: string }>({ max: 16 });

async function versionOf(services: Services, id: string): Promise<string | undefined> {
  // A crowd's requests arrive together, and even their small queries add up to several ticks.
  await nextSlice();
  return byId(services, id, levelSetVersion);
}

async function findSet(services: Services, id: string) {
  const version = await versionOf(services, id);
  if (!version) return undefined;
  return recentSets(`${id} ${version}`, async () => {
    const saved = await byId(services, id, readLevelSet);
    if (!saved) return undefined;
    await nextSlice();
    const hash = hashOf(saved.set);
    return { game: saved.game, hash, set: oneCopy(hash, () => saved.set) };
  });
}

/** Answers with the set that is loaded in a room. Rooms that have the same set share one answer. */
export function roomSetSender(): (request: Request, response: Response, code: string) => Promise<void> {
  const send = fileSender();
  return async (request, response, code) => {
    const hash = await callRoom(code, 'levelsHash');
    if (!hash) throw new Refusal('noSetLoaded');
    await send(request, response, hash, async () => {
      await nextSlice();
      const set = await callRoom(code, 'readLevels');
      if (set?.hash !== hash) throw new Refusal('setChanged');
      return jsonFile(set);
    });
  };
}

/** The saved set `id`, for a new room that can play it. */
export async function savedSetFor(room: NewRoom, id: string, services: Services) {
  const game = gameNamed(services.games, room.game);
  const saved = await findSet(services, id);
  if (!saved) throw new Refusal('unknownSavedSet');
  if (saved.game !== game.id) throw new Refusal('setOfOtherGame', { game: saved.game });
  if (!takesLevels(game, room.mode) || room.daily) throw new Refusal('roomTakesNoSet');
  // All who waited for one read would otherwise open their rooms between two ticks.
  await nextSlice();
  return { hash: saved.hash, set: saved.set, savedId: id };
}

/** Saved level sets. Mount it ahead of the JSON parser. `uploads` is shared with rooms. */
export function levelRoutes(services: Services, uploads: Limit): Router {
  const { games, database, settings } = services;
  const game = games.find(({ levels }) => levels) ?? games[0];
  const savedSets = serveStoredFile({
    version: (id) => versionOf(services, id),
    async load(id) {
      const saved = await findSet(services, id);
      return saved && jsonFile({ hash: saved.hash, game: saved.game, ...saved.set });
    },
    ifMissing: 'noSuchSet',
  });
  return Router()
    .post('/levels', counting(uploads), levelFileBody, async (request, response) => {
      const set = await parseLevelFile(game, request.body);
      mustHaveBricks(set);
      await runInSlices(refuseObscenities(set));
      const budget = settings.LEVELS_BUDGET_MB;
      const saving = saveLevelSet(database, { game: game.id, set }, budget * 2 ** 20, Date.now());
      const outcome = await fromDatabase(services, saving);
      if (outcome === 'full') throw new Refusal('setStorageFull', { megabytes: budget });
      const id = levelSetId(set);
      response.status(outcome === 'saved' ? 201 : 200).json({ id, url: `${shareBase(request, settings)}/walls/${id}` });
    })
    .get('/levels/:id', savedSets)
    .get('/levels/:id/scores', async (request, response) => {
      const { id } = request.params;
      const saved = await findSet(services, id);
      if (!saved) throw new Refusal('noSuchSet');
      response.json(await fromDatabase(services, tablesOfSet(database, gameNamed(games, saved.game), id)));
    });
}
