import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { fourGames } from '../support/fixture-games.ts';
import { because } from '../support/reasons.ts';

import { descending, SIX, started, THREE, verifiedScore } from './parties.ts';

describe('the programme', () => {
  it('runs by itself from Start to the podium, with guests playing for over 60% of it', () => {
    const party = started({ games: fourGames.map(({ id }) => id), heatSeconds: 60, final: true, bots: 4 }, []);
    const [stages, ticks] = [[], { all: 0, playing: 0 }];
    party.until('podium', () => {
      const { stage, inPlay } = party.party;
      if (stages.at(-1) !== stage) stages.push(stage);
      if (stage === 'final' && party.party.now % seconds(1) === 0) party.enterArena('Org', { watch: true });
      ticks.all++;
      if (stage === 'practice' || party.party.finale?.phase === 'playing' || inPlay?.clock > seconds(3))
        ticks.playing++;
    });
    expect(stages).toEqual([...range(4).flatMap(() => ['practice', 'heat', 'standings']), 'final']);
    expect(ticks.playing / ticks.all).toBeGreaterThan(0.6);
    party.wait(1);
    const [{ results }] = party.told.results;
    const points = results.standings.map((row) => row.points);
    expect(results.standings.map(({ place }) => place)).toEqual(points.map((each) => points.indexOf(each) + 1));
    const scores = Object.fromEntries(party.told.finished.map((run) => [run.id, verifiedScore(run)]));
    const heats = results.standings.flatMap(({ heats }) => heats.slice(0, 4));
    expect(heats.map(({ replayId }) => scores[replayId])).toEqual(heats.map(({ score }) => score));
    expect(results.standings.map(({ heats }) => heats.filter(Boolean).length)).toEqual([5, 5, 5, 5]);
  });

  it('keeps the seed secret until the heat starts, and gives everyone the same', () => {
    const party = started();
    expect(party.state.seed).toBe(0);
    party.playHeat(descending(THREE));
    party.wait(5);
    expect(new Set(party.told.finished.map(({ setup }) => setup.seed)).size).toBe(1);
  });

  it('drops the worst of four heats, so that a late arrival can win', () => {
    const party = started({ games: Array(4).fill('puppet') }, ['Ann', 'Bo']);
    party.playHeat({ Ann: 9, Bo: 5 });
    party.join('Cy');
    for (const _ of range(3)) party.playHeat({ Ann: 9, Bo: 5, Cy: 20 });
    expect(party.table).toEqual(['1 Cy 300', '2 Ann 210', '3 Bo 30']);
    party.until('podium');
    party.wait(1);
    expect(party.told.results[0].results.standings[0].heats[0]).toBeNull();
    expect(party.heard('Cy', 'standing').at(-1)).toMatchObject({ place: 1, of: 3, points: 300, dropped: 0 });
  });

  it('names the biggest climber, and never whoever is last', () => {
    const party = started({ games: ['puppet', 'puppet'] });
    party.playHeat({ Ann: 30, Bo: 20, Cy: 10 });
    expect(party.state.leaders.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
    party.playHeat({ Ann: 20, Bo: 10, Cy: 30 });
    expect(party.state.climber).toMatchObject({ name: 'Cy', climbed: 1, gained: 100 });
  });

  it.each([
    [{ Ann: 5, Bo: 5 }, ['Ann', 'Bo'], 0],
    [{ Ann: 5, Bo: 1, Cy: 1 }, ['Ann'], 0],
    [Object.fromEntries(SIX.map((name) => [name, 5])), SIX.slice(0, 5), 1],
  ])('shows or counts all who are tied, or none of them: %j', (scores, names, moreTied) => {
    const party = started({}, Object.keys(scores));
    party.playHeat(scores);
    expect([party.state.leaders.map(({ name }) => name), party.state.moreTied]).toEqual([names, moreTied]);
  });

  it('gives no points for a heat that is skipped in its countdown, and drops another as the worst', () => {
    const party = started({ games: Array(5).fill('puppet'), bots: 1 }, ['Ann']);
    party.until('heat');
    party.say('Ann', 'play');
    party.wait(2);
    party.say('Org', 'next');
    party.wait(5);
    expect([party.state.stage, party.table, party.told.finished]).toEqual(['standings', [], []]);
    for (const _ of range(4)) party.playHeat({ Ann: 600 });
    expect(party.table[0]).toBe('1 Ann 300');
  });

  it('sends everyone on from the podium to a new party, until this one is played again', () => {
    const party = started();
    expect(() => party.say('Org', 'moveOn', 'BCDFGH')).toThrow(because('partyNotOver'));
    party.playHeat(descending(THREE));
    party.until('podium');
    party.say('Org', 'moveOn', 'BCDFGH');
    party.wait(1);
    party.crash();
    expect(party.state.nextCode).toBe('BCDFGH');
    party.join('Org', { watch: true });
    party.say('Org', 'next');
    expect(party.state.nextCode).toBe('');
  });

  it('plays again with the same guests and no points, and keeps both results', () => {
    const party = started();
    for (const winner of ['Ann', 'Bo']) {
      party.playHeat({ Ann: 1, Bo: 1, Cy: 1, [winner]: 9 });
      party.until('podium');
      expect(party.table[0]).toBe(`1 ${winner} 100`);
      party.say('Org', 'start');
    }
    expect(new Set(party.told.results.map(({ id }) => id)).size).toBe(2);
  });
});
