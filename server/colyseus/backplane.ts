import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { StartError } from '../settings.ts';
import { withTimeout } from '../timers.ts';

async function connect(url: string, log: Logger): Promise<Redis> {
  // By default a command fails after 20 attempts, and Colyseus leaves many of those rejections unhandled.
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  let problem = '';
  redis.on('error', (error: NodeJS.ErrnoException) => {
    problem = error.message || String(error.code);
  });
  await withTimeout(redis.ping(), 'Redis').catch((error: Error) => {
    redis.disconnect();
    throw new StartError(`The Redis in REDIS_URL cannot be reached: ${problem || error.message}`);
  });
  redis.on('reconnecting', (delay: number) => delay === 100 && log.warn('Redis is away; running matches go on'));
  redis.on('ready', () => log.info('Redis is back'));
  return redis;
}

/** Sets up Colyseus's matchmaker: in this process alone, or shared through Redis. */
export async function openBackplane(redisUrl: string | undefined, log: Logger): Promise<void> {
  // Colyseus reports every refused join as an error. What matters is logged where it happens.
  const quiet = (...parts: unknown[]): void => log.debug({ colyseus: String(parts[0]).split('\n')[0].slice(0, 200) });
  setLogger({ trace: quiet, debug: quiet, info: quiet, warn: quiet, error: quiet });
  const redis = redisUrl ? await connect(redisUrl, log) : undefined;
  await matchMaker.setup(
    redis ? new RedisPresence(redis) : new LocalPresence(),
    redis ? new RedisDriver(redis) : new LocalDriver(),
  );
}

/** Unlists the rooms of dead processes, and announces this one again in case Redis came back empty. */
export async function sweepBackplane(): Promise<void> {
  await matchMaker.stats.persist(true);
  await matchMaker.healthCheckAllProcesses();
}
