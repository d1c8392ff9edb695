import { matchMaker } from '@colyseus/core';
import type { ProcessLoad } from '../../shared/protocol/admin.ts';
import { withTimeout } from '../core/timers.ts';
import type { Services } from '../process/services.ts';
import { loadReport } from './capacity.ts';

const KEY = 'process-loads';
const STALE_MS = 7000;

/** Tells the other processes this one's load, and resolves to everyone's. Without Redis, only to its own. */
export function exchangeLoads(services: Services): Promise<ProcessLoad[]> {
  const { presence, processId } = matchMaker;
  const own = { name: services.settings.PROCESS_PATH || `port ${services.port}`, ...loadReport(services) };
  async function exchange(): Promise<ProcessLoad[]> {
    await presence.hset(KEY, processId, JSON.stringify({ at: Date.now(), load: own }));
    const loads: ProcessLoad[] = [];
    for (const [id, text] of Object.entries(await presence.hgetall(KEY))) {
      const { at, load } = JSON.parse(text);
      if (Date.now() - at < STALE_MS) loads.push(load);
      else await presence.hdel(KEY, id);
    }
    return loads.sort((a, b) => a.name.localeCompare(b.name));
  }
  return withTimeout(exchange(), 'clusterSilent', 1000).catch(() => [own]);
}
