import { defineConfig } from 'vitest/config';

const WITH_PROCESSES = ['tests/{server,store,cluster,browser,package}/**/*.test.ts'];

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'logic', include: ['tests/**/*.test.ts'], exclude: WITH_PROCESSES, testTimeout: 120_000 } },
      {
        test: {
          name: 'system',
          include: WITH_PROCESSES,
          globalSetup: 'tests/support/set-up.ts',
          maxConcurrency: 4,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
          expect: { poll: { timeout: 30_000, interval: 25 } },
        },
      },
    ],
    maxWorkers: 2,
  },
});
