// Spreads pure work over the machine's cores. Run as a program, this file is one of the workers.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';

const self = fileURLToPath(import.meta.url);

/** Calls the function `name` of `module` with each job, and returns the results in order. */
export async function spread(module: string, name: string, jobs: unknown[]) {
  const results = [];
  let next = 0;
  const work = async () => {
    const worker = fork(self, { execArgv: ['--import', 'tsx'] });
    const died = once(worker, 'exit').then(() => [new Error('A benchmark worker died')]);
    while (next < jobs.length) {
      const index = next++;
      worker.send({ module, name, job: jobs[index] });
      [results[index]] = await Promise.race([once(worker, 'message'), died]);
      if (results[index] instanceof Error) throw results[index];
    }
    worker.disconnect();
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), jobs.length) }, work));
  return results;
}

if (process.argv[1] === self) {
  process.on('message', async ({ module, name, job }) => process.send?.((await import(module))[name](job)));
}
