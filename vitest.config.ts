import { availableParallelism } from 'node:os';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compileText } from './scripts/text/compile.js';
import { QUICK_COMPILER } from './tests/support/node-flags.ts';
import { testFilesOf } from './tests/support/projects.ts';

compileText();

const cores = Math.min(availableParallelism(), 4);

const rootPattern = normalizePath(import.meta.dirname).replace(/\W/g, '\\$&');
/** Simulations run twice as fast when Node loads them. */
const LOADED_BY_NODE = new RegExp(`^${rootPattern}/(shared|server|client|scripts|examples)/`);

/** A worker keeps its modules only from one file to the next of the same project. The shortest files are the system's. */
const ORDER = ['logic', 'browser', 'system'];
/** Files that take far longer than their size suggests. Started last, they would run on alone. */
const SLOWEST =
  /\/tests\/(contract\/|package\/|cluster\/cluster|(rooms|party)\/simulation|replay\/golden|feeds\/faults|releases\/|browser\/(hosting|matches|other-browsers|pages|replays|turns))/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const group = ({ project }: TestSpecification): number => project.config.sequence.groupOrder;
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOWEST.test(moduleId));
    const place = ({ project }: TestSpecification): number => ORDER.indexOf(project.name);
    return (await super.sort(files)).sort(
      (a, b) => group(a) - group(b) || isSlow(b) - isSlow(a) || place(a) - place(b),
    );
  }
}

/** These wait for a server's clock about three quarters of the time, so it takes several to keep a core busy. */
const withProcesses = {
  globalSetup: 'tests/support/set-up.ts',
  setupFiles: 'tests/support/each-test.ts',
  execArgv: [QUICK_COMPILER],
  isolate: false,
  maxWorkers: cores * 2 + 4,
  sequence: { groupOrder: 2 },
  maxConcurrency: 8,
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
};

export default defineConfig({
  test: {
    sequence: { sequencer: SlowestFirst },
    projects: [
      {
        test: {
          name: 'logic',
          execArgv: [QUICK_COMPILER, '--import', './tests/support/typescript-loader.js'],
          server: { deps: { external: [LOADED_BY_NODE] } },
          include: testFilesOf('logic'),
          // Files share a worker's modules, which are then loaded and optimised once.
          isolate: false,
          maxWorkers: cores,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
        },
      },
      { test: { ...withProcesses, name: 'system', include: testFilesOf('system') } },
      { test: { ...withProcesses, name: 'browser', include: testFilesOf('browser') } },
    ],
  },
});
