import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { HostingError } from '../core/settings.ts';
import { withTimeout } from '../core/timers.ts';

/** What a cluster's matchmakers share. Throws a HostingError. */
export async function openRedis(url: string, log: Logger): Promise<{ presence: RedisPresence; driver: RedisDriver }> {
  // By default a command fails after 20 attempts, and Colyseus leaves many of those rejections unhandled.
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
  });
  let problem = 'it does not answer';
  redis.on('error', (error: NodeJS.ErrnoException) => {
    problem = error.message || String(error.code);
  });
  await withTimeout(redis.ping(), 'clusterSilent').catch(() => {
    redis.disconnect();
    throw new HostingError(`The Redis in REDIS_URL cannot be reached: ${problem}`);
  });
  redis.on('reconnecting', (delay: number) => delay === 100 && log.warn('Redis is away; running matches go on'));
  redis.on('ready', () => log.info('Redis is back'));
  return { presence: new RedisPresence(redis), driver: new RedisDriver(redis) };
}
