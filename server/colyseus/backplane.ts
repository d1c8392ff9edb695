import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import type { Logger } from 'pino';

/** Sets up Colyseus's matchmaker: in this process alone, or shared through Redis. */
export async function openBackplane(redisUrl: string | undefined, log: Logger): Promise<void> {
  // Colyseus reports every refused join as an error. What matters is logged where it happens.
  const quiet = (...parts: unknown[]): void => log.debug({ colyseus: String(parts[0]).split('\n')[0].slice(0, 200) });
  setLogger({ trace: quiet, debug: quiet, info: quiet, warn: quiet, error: quiet });
  // Loaded only for a cluster, so that a single server starts sooner.
  const shared = redisUrl && (await (await import('./redis.ts')).openRedis(redisUrl, log));
  const { presence, driver } = shared || { presence: new LocalPresence(), driver: new LocalDriver() };
  await matchMaker.setup(presence, driver);
}

/** Unlists the rooms of dead processes, and announces this one again in case Redis came back empty. */
export async function sweepBackplane(): Promise<void> {
  await matchMaker.stats.persist(true);
  await matchMaker.healthCheckAllProcesses();
}
