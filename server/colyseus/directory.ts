// Finding and making rooms, whichever process they are in.
import { setTimeout as sleep } from 'node:timers/promises';
import { type IRoomCache, matchMaker } from '@colyseus/core';
import { seconds } from '../../shared/core/units.ts';
import type { Game } from '../../shared/match/game.ts';
import type { NewRoom } from '../../shared/protocol/requests.ts';
import { Farewell } from '../../shared/protocol/words.ts';
import { Refusal } from '../refusal.ts';
import { newConfig } from '../rooms/config.ts';
import type { Services } from '../services.ts';
import { isJournalled } from '../store/journal.ts';
import { promptly } from '../waiting.ts';
import { ArcadeRoom, type Listing } from './arcade-room.ts';
import { ROOM_TYPE } from './birth.ts';
import { FULL, localRooms } from './capacity.ts';
import type { Errands } from './errands.ts';

/** A listing that has not been refreshed for this long belongs to a process that is dead or frozen. */
const STALE_MS = 5000;
/** The time from asking for quick play to being in the room. */
const ARRIVAL = seconds(5);
const OTHERS = 'The rest of the arcade';

export interface Found extends Listing {
  code: string;
}

export const moving = (): Refusal =>
  new Refusal('unavailable', 'That room is moving to another server. Try again shortly.');

function localRoom(code: string): ArcadeRoom | undefined {
  const room = matchMaker.getLocalRoomById(code);
  return room instanceof ArcadeRoom ? room : undefined;
}

const found = ({ roomId, metadata }: IRoomCache): Found => ({
  code: roomId,
  ...(localRoom(roomId)?.listing ?? metadata),
});
const isFresh = ({ at }: Found): boolean => Date.now() - at < STALE_MS;

/** Undefined if there is no such room. */
export async function findRoom(code: string, { settings, database }: Services): Promise<Found | undefined> {
  const local = localRoom(code);
  if (local) return { code, ...local.listing };
  if (!settings.REDIS_URL) return undefined;
  const cached = await promptly(matchMaker.getRoomById(code), OTHERS);
  if (cached && isFresh(found(cached))) return found(cached);
  const journalled = await promptly(isJournalled(database, code), 'The database').catch(() => true);
  if (journalled) throw moving();
  return undefined;
}

/** The rooms for the front page. Without Redis, a process still knows its own. */
export async function listRooms(): Promise<Found[]> {
  const own = (): Found[] => [...localRooms].map((room) => ({ code: room.roomId, ...room.listing }));
  const all = await promptly(matchMaker.query({ name: ROOM_TYPE }), OTHERS, 1000).then(
    (cached) => cached.map(found),
    own,
  );
  return all.filter((room) => room.shown && isFresh(room));
}

export async function createRoom(request: NewRoom, { games }: Services): Promise<Found> {
  // Checked here as well, where a refusal keeps its status.
  newConfig(request, games);
  try {
    return found(await promptly(matchMaker.createRoom(ROOM_TYPE, { request }), OTHERS));
  } catch (error) {
    // Colyseus passes on only the message of what another process threw.
    throw (error as Error).message === FULL ? new Refusal('full', FULL) : error;
  }
}

type Given<F> = F extends (room: never, ...given: infer Rest) => unknown ? Rest : never;

export async function ask<N extends keyof Errands>(
  code: string,
  name: N,
  ...given: Given<Errands[N]>
): Promise<ReturnType<Errands[N]>> {
  const call = matchMaker.remoteRoomCall<ArcadeRoom>(code, 'errand', [name, ...given]);
  const { answer, refusal }: ReturnType<ArcadeRoom['errand']> = await promptly(call, OTHERS).catch(() => {
    throw moving();
  });
  if (refusal) throw new Refusal(refusal.code, refusal.message);
  return answer as ReturnType<Errands[N]>;
}

export async function closeRoom(code: string): Promise<void> {
  const reason = 'Whoever runs this arcade has closed the room.';
  await promptly(matchMaker.remoteRoomCall<ArcadeRoom>(code, 'close', [Farewell.closed, reason]), OTHERS);
}

/** The code of a room where someone else waits to play this game, or else of a new one in which to wait. */
export async function quickPlay(game: Game, services: Services): Promise<string> {
  const { presence } = matchMaker;
  const [lock, waiting] = [`quick-lock:${game.id}`, `quick:${game.id}`];
  // Two who ask at once must not both open a room. A holder that dies leaves the lock to be broken after a second.
  for (let tries = 0; (await presence.hincrby(lock, 'held', 1)) > 1 && tries < 100; tries++) await sleep(10);
  try {
    const code = await presence.lpop(waiting);
    if (
      code &&
      (await findRoom(code, services).catch(() => undefined)) &&
      (await ask(code, 'awaitsPartner', game.id, ARRIVAL))
    ) {
      return code;
    }
    const mode = game.modes.versus ? 'versus' : game.modes.coop ? 'coop' : 'turns';
    const room = await createRoom({ game: game.id, mode }, services);
    await presence.rpush(waiting, room.code);
    return room.code;
  } finally {
    await presence.hdel(lock, 'held');
  }
}
