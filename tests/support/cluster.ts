import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { reach, startArcade } from './arcade.ts';
import { freePort, ROOT } from './processes.ts';
import { startNginx, startPostgres, startRedis } from './services.ts';

export const compose = parse(readFileSync(join(ROOT, 'docker-compose.yml'), 'utf8'), { merge: true });

/** A service's environment in docker-compose.yml, as it is when the host sets nothing. */
function environmentOf(service) {
  const entries = Object.entries(compose.services[service].environment).filter(([, value]) => value !== null);
  return Object.fromEntries(entries.map(([name, value]) => [name, value.replace(/\$\{\w+:?-(.*?)\}/g, '$1')]));
}

/** What `docker compose up` gives, on loopback: the shipped settings and nginx file, with only addresses changed. */
export async function startCluster({ settings = {}, tls = false, prefix = '', port = 0, ...fixture } = {}) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const addresses = { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url };
  const processes = await Promise.all(
    ['game1', 'game2'].map((name) => startArcade({ ...environmentOf(name), ...addresses, ...settings }, fixture)),
  );
  const [TWOUP_P1, TWOUP_P2] = processes.map(({ env }) => `127.0.0.1:${env.PORT}`);
  const front = port || (await freePort());
  await startNginx(
    { ...environmentOf('nginx'), TWOUP_P1, TWOUP_P2, TWOUP_PREFIX: prefix, TWOUP_RESOLVER: '127.0.0.1' },
    { port: front, tls },
  );
  return {
    ...reach(`http://127.0.0.1:${front}${prefix}`),
    ...{ postgres, redis, processes },
    query: (sql) => postgres.query(sql, new URL(addresses.DATABASE_URL).pathname.slice(1)),
    /** The process that holds a room, and the other one. */
    async holding(code) {
      const { json } = await processes[0].http('POST', `/matchmake/joinById/${code}`, {});
      return json.publicAddress.endsWith('/p1') ? processes : processes.toReversed();
    },
  };
}
