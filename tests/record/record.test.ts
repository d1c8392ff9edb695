import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { noteBest, readBests } from '../../client/storage/bests.ts';
import { dailyId, noteServerTime } from '../../client/storage/daily.ts';
import { noteSavedSet, readSavedSets } from '../../client/storage/saved-sets.ts';
import { browserStore } from '../../client/storage/store.ts';
import { dailyStreak, hasPlayedToday, noteDailyPlayed } from '../../client/storage/streak.ts';
import { range } from '../../shared/core/maths.ts';
import { isDay } from '../../shared/protocol/daily.ts';
import { webStorage } from '../support/web-storage.ts';

beforeEach(() => void vi.stubGlobal('localStorage', webStorage()));
afterEach(() => void vi.useRealTimers().unstubAllEnvs().unstubAllGlobals());

/** By the player's own clock. */
const setClock = (time: string) => vi.setSystemTime(new Date(time));

describe.each(['Pacific/Auckland', 'America/Los_Angeles', 'UTC'])('a streak in %s', (zone) => {
  beforeEach(() => void vi.stubEnv('TZ', zone));

  it.each([
    [['01T08:00', '02T20:00'], 2],
    [['01T23:50', '02T00:10', '03T23:59'], 3],
    [['01T08:00', '01T20:00'], 1],
    [['01T20:00', '03T08:00'], 1],
  ])('after playing at %j is %i', (times, streak) => {
    for (const time of times) {
      setClock(`2030-01-${time}`);
      noteDailyPlayed(new Date());
    }
    expect([dailyStreak(), hasPlayedToday()]).toEqual([streak, true]);
  });

  it('lasts until the end of the next day', () => {
    noteDailyPlayed(new Date('2030-01-01T00:10'));
    setClock('2030-01-02T23:50');
    expect([dailyStreak(), hasPlayedToday()]).toEqual([1, false]);
    setClock('2030-01-03T00:10');
    expect(dailyStreak()).toBe(0);
  });

  it.each(['08:00', '20:00'])('from release 2, of runs at %s, keeps its length and goes on', (hour) => {
    const times = [5, 4, 3, 2, 1].map((day) => new Date(`2030-01-0${day}T${hour}`).toISOString());
    browserStore.write(
      'dailyDays',
      times.map((time) => time.slice(0, 10)),
    );
    browserStore.write(
      'matches',
      times.slice(0, 2).map((playedAt) => ({ daily: true, playedAt })),
    );
    setClock('2030-01-06T12:00');
    expect(dailyStreak()).toBe(5);
    noteDailyPlayed(new Date());
    expect(dailyStreak()).toBe(6);
  });
});

it("keeps one daily id for each of the server's days, whatever the browser's clock says", () => {
  setClock('2030-01-01T23:00Z');
  noteServerTime({ day: '2030-01-01', secondsLeft: 3 * 3600 });
  const id = dailyId();
  expect(Object.values(browserStore.read('dailyIds', {}))).toEqual([id]);
  setClock('2030-01-02T01:59Z');
  expect(dailyId()).toBe(id);
  setClock('2030-01-02T02:01Z');
  expect(dailyId()).not.toBe(id);
});

it('keeps the better score of two tabs in one match, with its replay', () => {
  noteBest('table', { match: 'A 1', score: 90 });
  noteBest('table', { match: 'A 1', score: 20, replayId: 'r' });
  noteBest('table', { match: 'A 1', score: 90 });
  expect(readBests()).toMatchObject({ table: { match: 'A 1', score: 90, replayId: 'r' } });
});

it('forgets no saved set', () => {
  for (const id of range(150)) noteSavedSet({ id: String(id), title: '', savedAt: '' });
  expect(readSavedSets()).toHaveLength(150);
});

it('knows which dates exist', () => {
  const dates = ['2028-02-29', '2030-02-29', '2030-04-31', '2030-13-01', '2030-1-1', 'soon', ''];
  expect(dates.filter(isDay)).toEqual(['2028-02-29']);
});
