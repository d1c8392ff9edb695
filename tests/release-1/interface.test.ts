import { afterAll, beforeAll, expect, it } from 'vitest';
import { cleanUp } from '../support/processes.ts';
import { readFixture, startOnFixture } from './fixtures.ts';
import { ADMIN_TOKEN, SECTIONS } from './interface.ts';

let arcade: Awaited<ReturnType<typeof startOnFixture>>;

beforeAll(async () => {
  arcade = await startOnFixture('sqlite', { ADMIN_TOKEN });
});
afterAll(cleanUp);

it.each(Object.keys(SECTIONS))("still has all of release 1's %s", async (name) => {
  if (!arcade.process.alive) await arcade.start();
  const today = new Set(await SECTIONS[name](arcade));
  const released = readFixture(`interface/${name}.txt`).trim().split('\n');
  expect(released.filter((line) => !today.has(line))).toEqual([]);
});
