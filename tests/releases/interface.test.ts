import { afterAll, beforeAll, expect, it } from 'vitest';
import { cleanUp } from '../support/processes.ts';
import { BREAKS } from './breaks.ts';
import { startOnFixture } from './databases.ts';
import { NEWEST, RELEASES, readLines } from './fixtures.ts';
import { ADMIN_TOKEN, SECTIONS } from './probes/index.ts';

/** A client reads a number of any width, so a field may grow. */
const NARROWER = {
  uint16: ['uint8'],
  uint32: ['uint8', 'uint16'],
  int16: ['int8', 'uint8'],
  int32: ['int8', 'uint8', 'int16', 'uint16'],
};

function withNarrowerTypes(line) {
  const [type] = line.match(/\w*$/);
  return [line, ...(NARROWER[type] ?? []).map((narrower) => line.slice(0, -type.length) + narrower)];
}

/** Release 1's files give each field's index too. It is not promised, as clients decode by reflection. */
const promised = (section) =>
  RELEASES.flatMap((release) => readLines(release, `interface/${section}.txt`)).map((line) =>
    line.replace(/, field \d+$/, ''),
  );

let arcade: Awaited<ReturnType<typeof startOnFixture>>;

beforeAll(async () => {
  arcade = await startOnFixture(NEWEST, 'sqlite', { ADMIN_TOKEN });
});
afterAll(cleanUp);

it.each(Object.keys(SECTIONS))('still has the %s of every release', async (section) => {
  const today = new Set((await SECTIONS[section](arcade)).flatMap(withNarrowerTypes));
  const missing = [...new Set(promised(section))].filter((line) => !today.has(line));
  expect(missing.filter((line) => !BREAKS.some(({ lines }) => lines.test(line)))).toEqual([]);
});

it('lists as a break only what a release had', () => {
  const all = Object.keys(SECTIONS).flatMap(promised);
  expect(BREAKS.filter(({ lines }) => !all.some((line) => lines.test(line)))).toEqual([]);
});
