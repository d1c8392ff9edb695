import { type Request, Router } from 'express';
import { z } from 'zod';
import { type Game, latestRules, rulesNumbers } from '../../shared/match/game.ts';
import { choicesOf, modesOf } from '../../shared/match/modes.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import { ACTIVITIES, activityOf } from '../../shared/protocol/activity.ts';
import type { GameSummary, RoomSummary, RulesetSummary } from '../../shared/protocol/api.ts';
import { NewRoom, key as secretKey } from '../../shared/protocol/requests.ts';
import { callRoom, createRoom, listRooms } from '../colyseus/directory.ts';
import type { Listing } from '../colyseus/listing.ts';
import { quickArena, quickPlay } from '../colyseus/quick-play.ts';
import { hashOf } from '../core/level-sets.ts';
import { parseOrRefuse, Refusal } from '../core/refusal.ts';
import { digest } from '../core/secrets.ts';
import { runInSlices } from '../core/time-slices.ts';
import { withTimeout } from '../core/timers.ts';
import { gameTitle } from '../core/titles.ts';
import type { Services } from '../process/services.ts';
import { gameNamed } from '../rooms/config.ts';
import { shareBase } from './address.ts';
import { hideObscenities } from './level-texts.ts';
import { levelFileBody, parseLevelFile, roomSetSender, savedSetFor } from './levels.ts';
import type { Limit } from './limits.ts';
import { kindOf, publicCodeOf, type RoomFinder } from './room-finder.ts';
import { bearerOf } from './secret-check.ts';
import { fileSender, jsonFile } from './stored-files.ts';

/** `levels` is the id of a saved set. */
const NewRoomBody = NewRoom.extend({ levels: z.string().max(40).nullish(), organiserKey: secretKey.optional() });
/** `from` is the quick-play room in which the caller is already waiting. */
const QuickPlay = z.strictObject({
  game: z.string(),
  mode: z.literal('arena').optional(),
  from: z.string().max(40).optional(),
});

/** By what is going on, then those with people in them, then by audience. */
function interest(room: RoomSummary): number {
  const { players, spectators } = room;
  const people = players.filter(({ bot, connected }) => !bot && connected).length;
  return -ACTIVITIES.indexOf(activityOf(room)) * 1e8 + (people > 0 ? 1e6 : 0) + spectators + people * 2;
}

function gameSummary(game: Game): GameSummary {
  const under = (rules: number): RulesetSummary => {
    const ruleset = game.rules[rules];
    return {
      rules,
      field: ruleset.field,
      modes: modesOf(ruleset),
      settings: choicesOf(ruleset),
      defaults: defaultSettings(ruleset),
    };
  };
  return {
    id: game.id,
    title: gameTitle(game.id),
    ...under(latestRules(game)),
    rulesets: rulesNumbers(game).map(under),
  };
}

/** `base` is the start of its link. */
function roomSummary({ code, watchCode, summary }: Listing, base: string): RoomSummary {
  if (!summary) throw new Refusal('codeOfParty', { code });
  return { code, url: `${base}/r/${code}`, watchCode, ...summary };
}

export function roomRoutes(services: Services, find: RoomFinder, newRooms: Limit, uploads: Limit): Router {
  const { games, settings } = services;
  const summaryOf = async (request: Request, typed: string, given = false): Promise<RoomSummary> =>
    roomSummary(await find(request, typed, { given }), shareBase(request, settings));
  /** For a route that changes a room. */
  async function ownCode(request: Request, typed: string): Promise<string> {
    const { code, stranger } = await find(request, typed);
    if (stranger) throw new Refusal('onlyWatching');
    return code;
  }
  const sendSetOf = roomSetSender();
  const catalogue = games.map(gameSummary);
  const sendFile = fileSender();

  return Router()
    .get('/games', async (request, response) => {
      await sendFile(request, response, 'games', async () => jsonFile(catalogue));
    })
    .get('/rooms', async (request, response) => {
      const base = shareBase(request, settings);
      const rooms = (await listRooms()).map((room) => roomSummary({ ...room, code: publicCodeOf(room) }, base));
      response.json(rooms.sort((a, b) => interest(b) - interest(a)));
    })
    .post('/rooms', async (request, response) => {
      const { levels: setId, organiserKey, ...wanted } = parseOrRefuse(NewRoomBody, request.body ?? {});
      await newRooms.spend(request);
      const levels = setId == null ? undefined : await savedSetFor(wanted, setId, services);
      const opening = { ...wanted, levels, organiserKey: organiserKey && digest(organiserKey) };
      const { code } = await createRoom(opening, services);
      response.status(201).json(await summaryOf(request, code, true));
    })
    .post('/quick', async (request, response) => {
      const asked = parseOrRefuse(QuickPlay, request.body ?? {});
      const game = gameNamed(games, asked.game);
      await newRooms.spend(request);
      const from = asked.from && (await ownCode(request, asked.from));
      const finding = asked.mode ? quickArena(game, services) : quickPlay(game, services, from);
      const code = await withTimeout(finding, 'quickPlaySilent');
      response.json(await summaryOf(request, code, true));
    })
    .get('/codes/:code', async (request, response) => {
      const room = await find(request, request.params.code);
      response.json({ code: room.code, kind: kindOf(room) });
    })
    .get('/rooms/:code', async (request, response) => {
      response.json(await summaryOf(request, request.params.code));
    })
    .get('/rooms/:code/levels', async (request, response) => {
      await sendSetOf(request, response, (await find(request, request.params.code)).code);
    })
    .put(
      '/rooms/:code/levels',
      // Before the body is read, so that only a host can make the server take in a megabyte.
      async (request, response, next) => {
        const key = digest(bearerOf(request, 'hostKeyMissing'));
        const code = await ownCode(request, request.params.code);
        response.locals = { code, key, game: await callRoom(code, 'mayLoadLevels', key) };
        await uploads.spend(request);
        next();
      },
      levelFileBody,
      async (request, response) => {
        const { code, key, game } = response.locals;
        const set = await parseLevelFile(gameNamed(games, game), request.body);
        await runInSlices(hideObscenities(set));
        const hash = hashOf(set);
        await callRoom(code, 'loadLevels', key, game, hash, set);
        response.json({ hash, ...set });
      },
    );
}
