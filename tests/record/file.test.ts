import { afterEach, expect, it, vi } from 'vitest';
import { noteBest, readBests } from '../../client/storage/bests.ts';
import { hasMedal, noteMatch, noteMedal, readMatches } from '../../client/storage/history.ts';
import { readParties } from '../../client/storage/parties.ts';
import { loadRecord, writeRecord } from '../../client/storage/record-file.ts';
import { readSavedSets } from '../../client/storage/saved-sets.ts';
import { browserStore } from '../../client/storage/store.ts';
import { range } from '../../shared/core/maths.ts';
import { readJson } from '../releases/fixtures.ts';
import { webStorage } from '../support/web-storage.ts';

afterEach(() => void vi.unstubAllGlobals());

const BOARD = 'invaders solo 1 2 difficulty=normal length=standard';
const useBrowser = (...given) => vi.stubGlobal('localStorage', webStorage(...given));
const load = (text: string | Uint8Array) => loadRecord(new Blob([text]));

function fileFromRelease2() {
  useBrowser(readJson(2, 'browser').local);
  return writeRecord();
}

it('carries a whole record and its drafts to another browser, with no key, password or room code', async () => {
  const file = fileFromRelease2();
  expect(file).not.toMatch(/[0-9a-f]{32}|BJSMBR|KVSCZC|TGTSLK|"Zoë"/);
  useBrowser();
  await load(file);
  expect(readBests()[BOARD].score).toBe(20);
  expect(hasMedal('invaders', 'weapons')).toBe(true);
  expect([readMatches(), readParties(), readSavedSets()].map(({ length }) => length)).toEqual([2, 1, 1]);
  expect(writeRecord()).toContain('Zoë’s draft');
  expect(writeRecord()).toBe(file);
});

it('loses nothing that is there, and adds nothing twice', async () => {
  const file = fileFromRelease2();
  useBrowser();
  noteBest(BOARD, { match: 'mine', score: 90 });
  noteMedal('snake', 'long', 'mine');
  const old = { game: 'snake', mode: 'solo', daily: false, won: false, playedAt: '2020-01-01T00:00:00.000Z' } as const;
  for (const score of range(50)) noteMatch({ ...old, match: `mine ${score}`, score });
  browserStore.write('draft.mine', { file: 'Version: 1.00\n', current: 0, editedAt: 1 });
  await load(file);
  const once = { ...localStorage };
  await load(file);
  expect({ ...localStorage }).toEqual(once);
  expect(readBests()[BOARD]).toMatchObject({ match: 'mine', score: 90 });
  expect(hasMedal('snake', 'long')).toBe(true);
  expect(readMatches()).toHaveLength(52);
  expect(browserStore.names()).toContain('draft.mine');
});

it('loads a file that Notepad has saved as UTF-16, with a time in another zone', async () => {
  const file = fileFromRelease2();
  useBrowser();
  await load(Buffer.from(`\ufeff${file.replace('T11:40:15.750Z', ' 17:10:15.750+05:30')}`, 'utf16le'));
  expect(writeRecord()).toBe(file);
});

it.each([
  ['is cut short', (file) => file.slice(0, -20), /not a saved record/],
  ['is a replay', () => '{"format":"2up-replay","version":1}', /not a saved record/],
  ['is from a later release', (file) => file.replace('"version": 1', '"version": 2'), /newer version/],
  ['has a bad date', (file) => file.replace(/"savedAt": ".*"/, '"savedAt": "soon"'), /savedSets.0.savedAt/],
  ['has a link for an id', (file) => file.replace(/"id": ".*"/, '"id": "../admin"'), /parties.0.id/],
])('says so if a file %s, and changes nothing', async (_how, spoil, message) => {
  const file = fileFromRelease2();
  useBrowser();
  await expect(load(spoil(file))).rejects.toThrow(message);
  expect(browserStore.names()).toEqual([]);
});

it('says so if the storage is full', async () => {
  const file = fileFromRelease2();
  useBrowser({}, { characters: 300 });
  await expect(load(file)).rejects.toThrow(/blocked or full/);
});
