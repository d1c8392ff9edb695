import { format } from 'node:util';
import type { Logger } from 'pino';

const LEVELS = { debug: 'debug', log: 'info', info: 'info', warn: 'warn', error: 'error', trace: 'error' } as const;

/** Libraries print to the console. From now on that goes to the log, so that each of its lines is JSON. */
export function captureConsole(log: Logger): void {
  for (const method of Object.keys(LEVELS) as (keyof typeof LEVELS)[])
    console[method] = (...parts: unknown[]): void => log[LEVELS[method]]('%s', format(...parts));
  process.removeAllListeners('warning').on('warning', (err) => log.warn({ err }, 'warning from Node'));
}
