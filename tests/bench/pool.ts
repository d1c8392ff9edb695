// Spreads pure work over the machine's cores.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';

const WORKER = `
  const { parentPort, workerData: { url, name } } = require('node:worker_threads');
  parentPort.on('message', async (job) => parentPort.postMessage((await import(url))[name](job)));`;

/** Compiled as the product is. Under tsx every closure is given a name as it is made, which halves the speed. */
async function compile(module: string) {
  const { build } = await import('vite');
  const outDir = join(process.cwd(), 'node_modules/.cache/twoup-bench');
  const output = { entryFileNames: `${process.pid}.mjs` };
  await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: fileURLToPath(module), outDir, emptyOutDir: false, rolldownOptions: { output } },
  });
  return pathToFileURL(join(outDir, output.entryFileNames)).href;
}

/** Calls the function `name` of `module` with each job, and returns the results in order. */
export async function spread(module: string, name: string, jobs: unknown[]) {
  const url = await compile(module);
  const results = [];
  let next = 0;
  const work = async () => {
    const worker = new Worker(WORKER, { eval: true, execArgv: [], workerData: { url, name } });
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
