// Spreads pure work over the machine's cores.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { compile } from '../support/compile.ts';

const WORKER = new URL('./pool-worker.js', import.meta.url);

/** Calls the function `name` of `module` with each job, and returns the results in order. */
export async function spread(module: string, name: string, jobs: unknown[]) {
  const url = pathToFileURL(await compile(module)).href;
  const results = [];
  let next = 0;
  const work = async () => {
    const worker = new Worker(WORKER, { execArgv: [], workerData: { url, name } });
    while (next < jobs.length) {
      const index = next++;
      worker.postMessage(jobs[index]);
      [results[index]] = await once(worker, 'message');
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), jobs.length) }, work));
  return results;
}
