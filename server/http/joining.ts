// The two matchmaking calls that the SDK needs. Colyseus's own routes are never mounted: they would let anyone create
// rooms, take bodies of any size, reflect any origin, and end the process on a malformed header.
import { randomUUID } from 'node:crypto';
import { matchMaker } from '@colyseus/core';
import { type Request, Router } from 'express';
import { z } from 'zod';
import { JoinOptions } from '../../shared/protocol/requests.ts';
import type { Visitor } from '../colyseus/connection.ts';
import { parseOrRefuse, Refusal } from '../core/refusal.ts';
import { digest } from '../core/secrets.ts';
import { nextSlice } from '../core/time-slices.ts';
import { withTimeout } from '../core/timers.ts';
import type { Services } from '../process/services.ts';
import { prefixOf } from './address.ts';
import type { FoundRoom, RoomFinder } from './room-finder.ts';

const ReconnectRequest = z.object({ reconnectionToken: z.string().max(64) });

export function joiningRoutes({ settings, metrics }: Services, find: RoomFinder): Router {
  /** Says where the room's own process can be reached, from wherever this request came. */
  function directed(
    seat: matchMaker.ISeatReservation,
    { processPath, port, build }: FoundRoom,
    request: Request,
  ): object {
    const elsewhere = seat.processId === matchMaker.processId ? undefined : `${request.hostname}:${port}`;
    return { ...seat, build, publicAddress: processPath ? request.host + prefixOf(settings) + processPath : elsewhere };
  }

  return Router()
    .use(async (_request, _response, next) => {
      // When a router restarts, a whole party rejoins at once. Taken together, that would stall every room.
      await nextSlice();
      next();
    })
    .post('/joinById/:code', async (request, response) => {
      const { key, formerKeys, organiserKey, ...options } = parseOrRefuse(JoinOptions, request.body ?? {});
      const room = await find(request, request.params.code);
      if (metrics.sockets >= settings.MAX_CONNECTIONS) throw new Refusal('tooManyConnections');
      const joinRequest = {
        ...options,
        key: digest(key ?? randomUUID()),
        formerKeys: formerKeys?.map(digest),
        organiserKey: organiserKey && digest(organiserKey),
      };
      const visitor: Visitor = room.stranger ? { stranger: true, paced: options.paced } : joinRequest;
      const seat = await withTimeout(matchMaker.joinById(room.watchCode, visitor), 'roomMoving').catch(() => {
        throw new Refusal('roomMoving');
      });
      response.json(directed(seat, room, request));
    })
    .post('/reconnect/:code', async (request, response) => {
      const options = parseOrRefuse(ReconnectRequest, request.body);
      const room = await find(request, request.params.code, { evenUnlisted: true });
      const seat = await withTimeout(matchMaker.reconnect(room.watchCode, options), 'roomMoving').catch(() => {
        throw new Refusal('tokenExpired');
      });
      response.json(directed(seat, room, request));
    })
    .post('/*method', () => {
      throw new Refusal('onlyJoinById');
    });
}
