// Taking over rooms whose process has gone. Who is alive is settled in the database, so Redis has no say in it.
import { matchMaker } from '@colyseus/core';
import { DRAINING } from '../colyseus/capacity.ts';
import { ROOM_TYPE } from '../colyseus/create-room.ts';
import type { Services } from '../services.ts';
import {
  claimRoom,
  findOrphans,
  findOwned,
  type Orphans,
  renewLease,
  type StoredRoom,
  setAside,
} from '../store/journal.ts';
import { repeat } from '../timers.ts';

const BEATS_PER_LEASE = 8;

async function takeOver({ database, log }: Services, stored: StoredRoom): Promise<void> {
  try {
    await matchMaker.handleCreateRoom(ROOM_TYPE, { stored });
    log.info({ room: stored.code, epoch: stored.epoch }, 'room taken over');
  } catch (error) {
    // It stays this process's, and goes to another when its lease ends.
    if ((error as Error).message === DRAINING) return;
    log.error({ room: stored.code, err: error }, 'room cannot be rebuilt, and was set aside');
    await setAside(database, stored.code, Date.now());
  }
}

export async function takeOverRooms(services: Services, orphans: Orphans): Promise<void> {
  const { database, journal } = services;
  // A claim whose answer was lost leaves a room that is this process's but is not running in it.
  const owned = await findOwned(database, journal.owner);
  const { codes } = journal;
  const strays = owned.filter(({ code }) => !codes.has(code));
  const claims = [
    ...strays.map((room) => ({ room, among: 'all' as const })),
    ...(await findOrphans(database, orphans)).map((room) => ({ room, among: orphans })),
  ];
  for (const { room, among } of claims) {
    // A room that is still here is one that this process lost and has yet to close.
    if (services.status === 'draining' || matchMaker.getLocalRoomById(room.code)) continue;
    const stored = await claimRoom(database, journal.owner, room, among);
    if (stored) await takeOver(services, stored);
  }
}

/** In a cluster: keeps this process's lease, and takes the rooms of those that lose theirs. */
export async function watchLeases(services: Services, signal: AbortSignal): Promise<void> {
  const { database, journal, settings, log } = services;
  const lease = settings.LEASE_SECONDS * 1000;
  const beat = lease / BEATS_PER_LEASE;
  let [steadySince, renewedAt] = [Infinity, -Infinity];
  const isSteady = (): boolean => performance.now() - renewedAt < lease / 2;
  const renew = async (): Promise<void> => {
    await renewLease(database, journal.owner);
    if (!isSteady()) steadySince = performance.now();
    renewedAt = performance.now();
  };
  // After an outage of the database every lease looks expired, so the others get a whole one in which to renew.
  const rescue = (): Promise<void> =>
    takeOverRooms(services, isSteady() && performance.now() - steadySince > lease ? lease : 'released');
  const report = (err: unknown): void => log.debug({ err }, 'cannot reach the database');
  await renew();
  void repeat(beat, signal, renew, report);
  void repeat(beat, signal, rescue, report);
}
