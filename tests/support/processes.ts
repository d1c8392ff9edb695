import { AsyncLocalStorage } from 'node:async_hooks';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { findProgram, type Program } from '../../scripts/programs.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const cleanups = [];

/** Those of the test that is running, which may be one of several. */
const testCleanups = new AsyncLocalStorage<typeof cleanups>();

export const onCleanUp = (work) => (testCleanups.getStore() ?? cleanups).push(work);

async function runNewestFirst(list) {
  for (const work of list.splice(0).reverse()) await work();
}

/** Ends all that has been started so far. */
export const cleanUp = () => runNewestFirst(cleanups);

/** Runs a test, and ends all that it started. */
export async function withOwnCleanUp(test) {
  const own = [];
  // A test that has timed out may go on starting things.
  onCleanUp(() => runNewestFirst(own));
  await testCleanups.run(own, test);
  await runNewestFirst(own);
}

/** Whether tests that need these programs must be skipped. Under CI they run, and fail. */
export const lacks = (...programs: Program[]) => !process.env.CI && programs.some((program) => !findProgram(program));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'twoup-'));
  onCleanUp(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Waits until `check` returns something truthy, and returns that. A throw counts as not yet. */
export async function until(check, what = String(check), timeout = 40_000) {
  const began = Date.now();
  let pause = 20;
  for (let problem: unknown; ; await sleep(pause)) {
    try {
      const result = check();
      // Asking a server or a page costs both sides CPU, which adds up in a long wait.
      if (result instanceof Promise && Date.now() - began > 1000) pause = 80;
      const value = await result;
      if (value) return value;
    } catch (error) {
      problem = error;
    }
    if (Date.now() - began > timeout) throw new Error(`Gave up waiting for ${what}`, { cause: problem });
  }
}

/** Below the range that the system hands out, so that nothing takes it while its server restarts. */
export async function freePort() {
  for (;;) {
    const port = 10_000 + Math.floor(Math.random() * 20_000);
    const server = createServer().listen(port);
    if (await once(server, 'listening').catch(() => false)) return once(server.close(), 'close').then(() => port);
  }
}

/** Starts a program, collects what it prints, and ends it at clean-up. */
export function launch(command, parameters, options = {}, lastSignal: NodeJS.Signals = 'SIGKILL') {
  const child = spawn(command, parameters, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const exited = once(child, 'exit').then(([code]) => code);
  const running = {
    child,
    exited,
    output: '',
    get alive() {
      return child.exitCode === null && child.signalCode === null;
    },
    stop(signal = lastSignal) {
      child.kill(signal);
      return exited;
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (data) => (running.output += data));
  onCleanUp(() => running.stop());
  return running;
}
