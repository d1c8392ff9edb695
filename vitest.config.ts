import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { testFilesOf } from './tests/support/projects.ts';

const cores = Math.min(availableParallelism(), 4);

/** The longest files. Started last, they would run on alone while the other workers stood idle. */
const SLOWEST = /\/tests\/(contract|package|cluster)\//;

class SlowestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOWEST.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

const withProcesses = {
  globalSetup: 'tests/support/set-up.ts',
  maxConcurrency: 8,
  testTimeout: 180_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
};

export default defineConfig({
  test: {
    sequence: { sequencer: SlowestFirst },
    // They run one after another, each with as many workers as keep the cores busy.
    projects: [
      {
        test: {
          name: 'logic',
          include: testFilesOf('logic'),
          // Files share a worker's modules, which are then loaded and optimised once.
          isolate: false,
          maxWorkers: cores,
          sequence: { groupOrder: 1 },
          testTimeout: 120_000,
        },
      },
      {
        test: {
          ...withProcesses,
          name: 'system',
          include: testFilesOf('system'),
          // These mostly wait for a server's clock.
          maxWorkers: cores + 3,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          ...withProcesses,
          name: 'browser',
          include: testFilesOf('browser'),
          maxWorkers: cores + 1,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
});
