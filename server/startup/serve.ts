// The arcade as a program: it greets its host, and stops well.

import type { Services } from '../process/services.ts';
import { captureConsole } from './capture-console.ts';
import { greeting } from './greeting.ts';
import { type Options, startServer } from './server.ts';

const PARENT_CHECK_MS = 250;

/** `npx twoup` runs this in a shell, which may die of a signal to npx without passing it on. */
function whenNpxIsStopped(stop: () => void): void {
  if (!/^['"]?twoup['"]?$/.test(process.env.npm_lifecycle_script ?? '')) return;
  const shell = process.ppid;
  setInterval(() => process.ppid !== shell && stop(), PARENT_CHECK_MS).unref();
}

export async function serve(options: Options): Promise<Services> {
  const { services, stop } = await startServer(options);
  const exit = async (failed: boolean): Promise<void> => {
    if (services.status !== 'draining') process.exit((await stop()) && !failed ? 0 : 1);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => exit(false));
  whenNpxIsStopped(() => exit(false));
  // Colyseus leaves promises floating. One that fails concerns one call, and is no reason to end every match.
  process.on('unhandledRejection', (err) => services.log.error({ err }, 'unhandled rejection'));
  process.on('uncaughtException', (err) => {
    services.log.fatal({ err }, 'uncaught exception');
    void exit(true);
  });
  console.log(greeting(services.settings, services.port));
  captureConsole(services.log);
  return services;
}
