// A server under test, in a process of its own, with the probe inside it.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanEnvironment, reach } from '../support/arcade.ts';
import { freePort, launch, scratchFolder, until } from '../support/processes.ts';
import { startPostgres, startRedis } from '../support/services.ts';

/** Long enough to migrate a year's data. */
const START_MS = 120_000;

const UNLIMITED = {
  MAX_LOAD_PERCENT: 100,
  MAX_MATCHES: 1e5,
  MAX_ROOMS: 1e5,
  ROOMS_PER_MINUTE: 1e6,
  REQUESTS_PER_MINUTE: 1e7,
  WRONG_CODES_PER_MINUTE: 1e6,
};

/** A cluster's settings, with a short lease. */
export async function clusterSettings() {
  const [postgres, redis] = await Promise.all([startPostgres({ fsync: true }), startRedis()]);
  return { DATABASE_URL: await postgres.newDatabase(), REDIS_URL: redis.url, LEASE_SECONDS: 4 };
}

/** `kind` is `twoup` for the built product with its journal on, or `floor` or `baseline`. */
export async function startRig(kind = 'twoup', settings = {}, checkout = '.') {
  const env = {
    ...cleanEnvironment(),
    ...UNLIMITED,
    PORT: await freePort(),
    HOST: '127.0.0.1',
    DATA_DIR: scratchFolder(),
    ADMIN_TOKEN: 'bench',
    ...settings,
  };
  const program =
    kind === 'twoup' ? [join(checkout, 'bin/twoup.js')] : ['--import', 'tsx', 'tests/bench/alternatives.ts'];
  const rig = {
    ...reach(`http://127.0.0.1:${env.PORT}`),
    ...{ kind, env, process: undefined as ReturnType<typeof launch> },
    async start() {
      const options = { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] };
      rig.process = launch(
        process.execPath,
        ['--expose-gc', '--import', './tests/bench/probe.js', ...program],
        options,
      );
      await until(() => /2UP is open|listening/.test(rig.process.output), 'the server to start', START_MS);
    },
    async ask(question = 'time') {
      rig.process.child.send(question);
      return (await once(rig.process.child, 'message'))[0];
    },
    /** Bytes in use. One collection can leave megabytes that only a later one frees. */
    async heap() {
      await rig.ask('memory');
      await sleep(500);
      await rig.ask('memory');
      return (await rig.ask('memory')).heap;
    },
    /** What the server did during the next `seconds`, each as a rate. `busy` is this process's own load. */
    async watch(seconds) {
      const before = await rig.ask();
      const idle = performance.eventLoopUtilization();
      await sleep(seconds * 1000);
      const busy = performance.eventLoopUtilization(idle).utilization;
      const after = await rig.ask();
      const rate = (name) => ((after[name] - before[name]) * 1000) / (after.at - before.at);
      return { cpuMs: rate('cpuMs'), ticks: rate('ticks'), delayMs: after.delayMs, busy };
    },
    close: (code) =>
      kind === 'twoup' && rig.http('DELETE', `/api/rooms/${code}`, undefined, { authorization: 'Bearer bench' }),
  };
  await rig.start();
  return rig;
}
