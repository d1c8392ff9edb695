// Finding and making rooms, whichever process they are in.

import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { sum } from '../../shared/core/maths.ts';
import type { RefusalCause } from '../../shared/protocol/refusals.ts';
import { closeFrame, Refusal } from '../core/refusal.ts';
import { withTimeout } from '../core/timers.ts';
import { checkProgramme, defaultProgramme, type PartyRequest } from '../party/programme.ts';
import type { Services } from '../process/services.ts';
import { newConfig } from '../rooms/config.ts';
import { PARTY_TYPE, ROOM_TYPE, type RoomRequest } from './adapter.ts';
import { ArcadeRoom } from './arcade-room.ts';
import { localRooms } from './capacity.ts';
import { claimCodes, localWatchCodes, roomIdOf } from './codes.ts';
import { declineCodeOf, refusalFor } from './declined.ts';
import type { Listing } from './listing.ts';
import type { RemoteCalls } from './remote-calls.ts';

/** A listing that has not been refreshed for this long belongs to a process that is dead or frozen. */
const STALE_MS = 5000;
const LISTING_WAIT_MS = 1500;
const LISTING_POLL_MS = 100;

/** By either code. It needs no Redis. */
function findLocal(code: string): Listing | undefined {
  const room = matchMaker.getLocalRoomById(localWatchCodes.get(code) ?? code);
  return room instanceof ArcadeRoom ? room.listing : undefined;
}

/** During a rolling upgrade, a process of release 2 still knows its rooms by one code. */
const found = ({ roomId, metadata }: IRoomCache): Listing =>
  findLocal(roomId) ?? { code: roomId, watchCode: roomId, ...metadata };
const isFresh = ({ at }: Listing): boolean => Date.now() - at < STALE_MS;

async function findRemote(code: string): Promise<Listing | undefined> {
  const cached = await withTimeout(roomIdOf(code).then(matchMaker.getRoomById), 'clusterSilent');
  return cached && isFresh(found(cached)) ? found(cached) : undefined;
}

/** By either code. Undefined if there is no such room. One that is waiting in the journal is rebuilt now. */
export async function findRoom(code: string, { takeover }: Services): Promise<Listing | undefined> {
  const running = findLocal(code) ?? (await findRemote(code));
  if (running) return running;
  const exists = await withTimeout(takeover.request(code), 'databaseAway').catch(() => true);
  const rebuilt = findLocal(code);
  if (exists && !rebuilt) throw new Refusal('roomMoving');
  return rebuilt;
}

/** Every room and party. Without Redis, a process still knows its own. */
export async function listAllRooms(): Promise<Listing[]> {
  const own = (): Listing[] => [...localRooms].map((room) => room.listing);
  const all = await withTimeout(matchMaker.query({}), 'clusterSilent', 1000).then((cached) => cached.map(found), own);
  return all.filter(isFresh);
}

/** The rooms for the front page. */
export const listRooms = async (): Promise<Listing[]> => (await listAllRooms()).filter(({ shown }) => shown);

export function createRoom(request: RoomRequest, { games }: Services): Promise<Listing> {
  // Checked here as well, where a refusal keeps its status.
  newConfig(request, games);
  return create(ROOM_TYPE, request);
}

export function createParty(request: PartyRequest, { games, settings }: Services): Promise<Listing> {
  checkProgramme({ ...defaultProgramme(games), ...request.changes }, games, settings.MAX_GUESTS);
  return create(PARTY_TYPE, request);
}

async function create(type: string, request: RoomRequest | PartyRequest): Promise<Listing> {
  async function buildWith(build: typeof matchMaker.createRoom): Promise<Listing> {
    const codes = await claimCodes();
    return build(type, { request, ...codes }).then(found, (error) =>
      declineCodeOf(error) === 'duplicate' ? whenListed(codes.watchCode) : Promise.reject(error),
    );
  }
  const creating = buildWith(matchMaker.createRoom)
    // The least busy process may be one that is on its way out.
    .catch((error: Error) => (declineCodeOf(error) ? buildWith(matchMaker.handleCreateRoom) : Promise.reject(error)))
    .catch((error: Error) => {
      const code = declineCodeOf(error);
      throw code ? refusalFor(code) : error;
    });
  return withTimeout(creating, 'clusterSilent');
}

/** Waits for a room that a slow process has begun to build. */
async function whenListed(code: string): Promise<Listing> {
  for (let waited = 0; waited < LISTING_WAIT_MS; waited += LISTING_POLL_MS) {
    const room = await findRemote(code);
    if (room) return room;
    await sleep(LISTING_POLL_MS);
  }
  throw refusalFor('duplicate');
}

/** Calls a method of the `ArcadeRoom` with this code, in whichever process it is. */
async function callMethod<T>(code: string, method: 'remoteCall' | 'close' | 'announce', given: unknown[]): Promise<T> {
  return matchMaker.remoteRoomCall<ArcadeRoom>(findLocal(code)?.watchCode ?? (await roomIdOf(code)), method, given);
}

type Call = (room: never, ...given: never[]) => unknown;
type Given<F> = F extends (room: never, ...given: infer Rest) => unknown ? Rest : never;

/** Makes a function that calls a room, typed by `remoteCalls` or by a contest's `calls`. */
export const roomCaller =
  <Calls extends Record<keyof Calls, Call>>() =>
  async <N extends keyof Calls>(code: string, name: N, ...given: Given<Calls[N]>): Promise<ReturnType<Calls[N]>> => {
    const call = callMethod<ReturnType<ArcadeRoom['remoteCall']>>(code, 'remoteCall', [name, ...given]);
    const { answer, refusal } = await withTimeout(call, 'clusterSilent').catch(() => {
      throw new Refusal('roomMoving');
    });
    if (refusal) throw new Refusal(...([refusal.reason, refusal.values] as RefusalCause));
    return answer as ReturnType<Calls[N]>;
  };

export const callRoom = roomCaller<RemoteCalls>();

export async function closeRoom(code: string, reason: 'closedByAdmin' | 'finalOver'): Promise<void> {
  await withTimeout(callMethod(code, 'close', closeFrame(reason)), 'clusterSilent');
}

/** Shows `text` in every room and party. Resolves to how many people were sent it, and how many rooms did not answer. */
export async function announce(text: string): Promise<{ people: number; missedRooms: number }> {
  const calls = (await listAllRooms()).map(({ code }) =>
    withTimeout(callMethod<number>(code, 'announce', [text]), 'clusterSilent', 3000),
  );
  const told = (await Promise.allSettled(calls)).flatMap((call) => (call.status === 'fulfilled' ? call.value : []));
  return { people: sum(told), missedRooms: calls.length - told.length };
}
