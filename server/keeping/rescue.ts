// Taking over rooms whose process has gone. Who is alive is settled in the database, so Redis has no say in it.
import { matchMaker } from '@colyseus/core';
import { RebuildError, ROOM_TYPE } from '../colyseus/birth.ts';
import type { Services } from '../services.ts';
import { claimRoom, findOrphans, type Orphans, renewLease, setAside } from '../store/journal.ts';
import { repeat } from '../waiting.ts';

const BEATS_PER_LEASE = 8;

export async function rescueRooms(services: Services, orphans: Orphans): Promise<void> {
  const { database, scribe, log } = services;
  for (const orphan of await findOrphans(database, orphans)) {
    // A room that is still here is one that this process lost and has yet to close.
    if (services.status === 'draining' || matchMaker.getLocalRoomById(orphan.code)) continue;
    const stored = await claimRoom(database, scribe.owner, orphan, orphans);
    if (!stored) continue;
    try {
      await matchMaker.handleCreateRoom(ROOM_TYPE, { stored });
      log.info({ room: stored.code, epoch: stored.epoch }, 'room taken over');
    } catch (error) {
      if (!RebuildError.caused(error)) throw error;
      log.error({ room: stored.code, err: error }, 'room cannot be rebuilt, and was set aside');
      await setAside(database, stored.code, Date.now());
    }
  }
}

/** In a cluster: keeps this process's lease, and takes the rooms of those that lose theirs. */
export async function keepWatch(services: Services, signal: AbortSignal): Promise<void> {
  const { database, scribe, settings, log } = services;
  const lease = settings.LEASE_SECONDS * 1000;
  const beat = lease / BEATS_PER_LEASE;
  let [steadySince, renewedAt] = [Infinity, -Infinity];
  const isSteady = (): boolean => performance.now() - renewedAt < lease / 2;
  const renew = async (): Promise<void> => {
    await renewLease(database, scribe.owner);
    if (!isSteady()) steadySince = performance.now();
    renewedAt = performance.now();
  };
  // After an outage of the database every lease looks expired, so the others get a whole one in which to renew.
  const rescue = (): Promise<void> =>
    rescueRooms(services, isSteady() && performance.now() - steadySince > lease ? lease : 'released');
  const report = (err: unknown): void => log.debug({ err }, 'cannot reach the database');
  await renew();
  void repeat(beat, signal, renew, report);
  void repeat(beat, signal, rescue, report);
}
