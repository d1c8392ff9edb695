import { describe, expect, it } from 'vitest';
import { changedTable, earlierTables, hasBadDay, queryOf, tableIn } from '../../client/model/score-tables.ts';

const modes = [
  { id: 'solo', minSeats: 1, maxSeats: 1 },
  { id: 'coop', minSeats: 2, maxSeats: 4 },
  { id: 'versus', minSeats: 2, maxSeats: 2 },
];
const ruleset = (rules, maps) => ({ rules, modes, settings: { map: maps }, defaults: { map: maps[0] } });
const game = (id, ...rulesets) => ({ id, ...rulesets.at(-1), rulesets });
const games: Parameters<typeof tableIn>[1] = [
  game('snake', ruleset(1, ['open']), ruleset(2, ['open', 'maze']), ruleset(3, ['open', 'maze'])),
  game('catch', ruleset(1, ['plain'])),
];
const at = (query) => tableIn(new URLSearchParams(query), games);

describe('a score table', () => {
  it.each([
    ['', 'game=snake&rules=3&mode=solo&seats=1&map=open&period=all'],
    ['game=chess&rules=9&mode=golf&map=moon&period=never', 'game=snake&rules=3&mode=solo&seats=1&map=open&period=all'],
    ['mode=coop&seats=9&map=maze&levels=abc', 'game=snake&rules=3&mode=coop&seats=4&map=maze&period=all&levels=abc'],
    ['mode=versus&map=maze&period=week', 'game=snake&rules=3&mode=versus&period=week'],
    ['mode=coop&map=maze&daily', 'game=snake&rules=3&mode=solo&seats=1&map=open&daily=today'],
  ])('asked for as "%s" is the nearest that exists', (asked, nearest) => {
    expect(queryOf(at(asked))).toBe(nearest);
  });

  it('of a date that does not exist is told apart', () => {
    const days = ['2030-02-30', 'soon', '2030-02-28', 'today'];
    expect(days.map((day) => hasBadDay(at(`daily=${day}`)))).toEqual([true, true, false, false]);
  });

  it('stays the daily one for another game, but not for another mode', () => {
    expect(changedTable(at('daily'), { game: 'catch' }, games).span).toBe('daily');
    expect(changedTable(at('daily'), { mode: 'coop' }, games).span).toBe('all');
  });

  it('of another game has its latest rules, and no saved set', () => {
    expect(changedTable(at('game=catch&levels=abc'), { game: 'snake' }, games)).toMatchObject({
      rules: 3,
      levels: null,
    });
  });

  it('leads to the nearest under each earlier rules number, the newest first', () => {
    expect(earlierTables(at('map=maze'), games)).toMatchObject([
      { rules: 2, settings: { map: 'maze' } },
      { rules: 1, settings: { map: 'open' } },
    ]);
  });
});
