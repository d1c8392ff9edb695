import { afterAll, expect, it } from 'vitest';
import { seated, startArcade, ticksOn } from '../support/arcade.ts';
import { cleanUp, lacks } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';
import { startPostgres, startRedis } from '../support/services.ts';

afterAll(cleanUp);

// Colyseus's own patch timer fires 50 ms after it makes a room, whether or not `onCreate` has finished.
it.skipIf(lacks('initdb', 'redis'))('opens a room while Redis takes 100 ms to answer', async () => {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const { port } = await delayingProxy(Number(new URL(redis.url).port), { lag: 100 });
  const arcade = await startArcade({
    DATABASE_URL: await postgres.newDatabase(),
    REDIS_URL: `redis://127.0.0.1:${port}`,
  });
  await ticksOn((await seated(arcade, {}, ['Ann'])).people[0]);
  expect(arcade.errors()).toEqual([]);
});
