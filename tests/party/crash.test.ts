import { describe, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

import { started, verifiedScore } from './parties.ts';

describe('after a crash', () => {
  it('goes on with a heat on a countdown, and loses at most 3 s of it', () => {
    const party = started({ games: ['puppet', 'puppet'], bots: 1 }, ['Ann']);
    party.playHeat({ Ann: 500 });
    const table = party.table;
    party.until('heat');
    let step = party.say('Ann', 'play').steps;
    party.wait(8.9, () => {
      for (; step < party.party.heat.clock; step++) party.send('Ann', step, [FIRE]);
    });
    party.crash();
    party.wait(60);
    party.join('Ann');
    const { steps, score } = party.say('Ann', 'play');
    expect(step - steps).toBeLessThan(seconds(1.5));
    expect([score, party.table]).toEqual([steps - seconds(3), table]);
    party.wait(0.1);
    expect(party.state).toMatchObject({ stage: 'heat', heat: 2, hold: 'restart', resumeIn: 3 });
    party.until('podium');
    const runs = party.told.finished.slice(-2);
    expect(runs.map(verifiedScore)).toEqual(runs.map(({ score }) => score));
  });

  it('still writes the replays of a heat that had just ended', () => {
    const party = started({ games: ['catch'], bots: 300 }, ['Ann']);
    party.until('standings');
    party.wait(1);
    const expected = party.party.standings.map(({ entrant }) => entrant.results[0].replayId);
    party.told.finished.length = 0;
    party.crash();
    party.wait(5);
    expect(party.told.finished.map(({ id }) => id).sort()).toEqual(expected.sort());
  });

  it.each(['lobby', 'practice', 'standings', 'final', 'podium'])('is still in the %s, with every point', (stage) => {
    const party = virtualParty({ games: ['catch'], final: true, bots: 3 }, ['Ann']);
    if (stage !== 'lobby') party.say('Org', 'start');
    party.until(stage);
    party.wait(1.5);
    const { secondsLeft: _, ...before } = party.state;
    party.crash();
    expect(party.state).toMatchObject({ ...before, hold: party.party.isRunning ? 'restart' : '' });
  });
});
