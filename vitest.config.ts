import { availableParallelism } from 'node:os';
import { normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { compileText } from './scripts/text/compile.js';
import { testFilesOf } from './tests/support/projects.ts';

compileText();

const cores = Math.min(availableParallelism(), 4);

const rootPattern = normalizePath(import.meta.dirname).replace(/\W/g, '\\$&');
/** Simulations run twice as fast when Node loads them. */
const LOADED_BY_NODE = new RegExp(`^${rootPattern}/(shared|server|examples)/`);

/** A worker keeps its modules only from one file to the next of the same project, so projects are not mixed. */
const ORDER = ['logic', 'system', 'browser'];
/** Files that take far longer than their size suggests. Started last, they would run on alone. */
const SLOWEST = /\/tests\/(contract\/|package\/|cluster\/|rooms\/simulation|browser\/(hosting|other-browsers))/;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const place = ({ project }: TestSpecification): number => ORDER.indexOf(project.name);
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => place(a) - place(b) || isSlow(b) - isSlow(a));
  }
}

/** These spend much of their time waiting for a server's clock, so they share more workers than there are cores. */
const withProcesses = {
  globalSetup: 'tests/support/set-up.ts',
  isolate: false,
  maxWorkers: cores + 3,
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
          execArgv: ['--import', './tests/support/typescript-loader.js'],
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
