import { describe, expect, it } from 'vitest';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { seconds } from '../../shared/core/units.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { because } from '../support/reasons.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

import { started, verifiedScore } from './parties.ts';

describe('a heat', () => {
  it('gives a latecomer what is left of it, after a countdown of their own', () => {
    const party = started({ heatSeconds: 20 }, ['Ann']);
    party.until('heat');
    party.wait(8);
    party.join('Bo');
    expect(party.say('Bo', 'play')).toMatchObject({ duration: seconds(15), steps: 0, behind: 0 });
    party.wait(11);
    expect(() => party.say('Ann', 'play')).toThrow(because('heatOver'));
  });

  it('gives a guest who reloads their own world back, and plays for nobody', () => {
    const party = started();
    party.until('heat');
    party.say('Ann', 'play');
    party.wait(1.5);
    party.send('Ann', 0, Array(230).fill(FIRE));
    party.wait(2.5);
    party.drop('Ann');
    party.wait(4);
    party.join('Ann');
    // 50 ticks of her own, and 12 of her last input.
    expect(party.say('Ann', 'play').world.players[0].score).toBe(62);
  });

  it('takes one input a tick from a stock client, however many it sends', () => {
    const party = virtualParty();
    party.join('Ann', { paced: false });
    party.say('Org', 'start');
    party.until('standings', () => {
      for (const input of Array(8).fill({ ...NEUTRAL, fire: true })) party.sendFrame('Ann', input);
    });
    expect(party.guest('Ann').results[0].score).toBe(seconds(10));
    expect(party.heard('Ann', 'run').every(({ world }) => world)).toBe(true);
  });

  it('tells each guest their place and who is just above, once a second', () => {
    const party = started();
    party.playHeat({ Ann: 30, Bo: 20, Cy: 10 });
    const reports = party.heard('Cy', 'run');
    expect(reports).toHaveLength(13);
    expect(reports.at(-1)).toMatchObject({ place: 3, of: 3, above: { name: 'Bo', score: 20 } });
    expect(reports.some(({ world }) => world)).toBe(false);
  });

  it('ends only the run whose world throws', () => {
    const party = started();
    party.until('heat');
    for (const name of ['Ann', 'Bo']) party.say(name, 'play');
    party.wait(1);
    party.send('Ann', 0, [...Array(190).fill(FIRE), pack({ ...NEUTRAL, y: -1 })]);
    party.send('Bo', 0, Array(185).fill(FIRE));
    party.until('podium');
    expect(party.told.failed).toHaveLength(1);
    expect(party.guest('Ann').results).toEqual([{ score: 10, points: 10, replayId: null }]);
    expect(party.told.finished.map(verifiedScore)).toEqual([17]);
  });

  it('sends a screen boards that it can simulate exactly, and gives everyone but the last a turn', () => {
    const party = started({ games: ['catch'], heatSeconds: 60, bots: 9 }, []);
    party.say('Org', 'boards', true);
    party.until('heat');
    const { heat } = party.party;
    party.wait(55);
    const simulation = new Simulation(heat.game, heat.setup);
    const worlds = new Map();
    const updates = party.heard('Org', 'boards');
    for (const { guestId, keyframe, inputs } of updates.flat()) {
      if (keyframe) worlds.set(guestId, keyframe.world);
      for (const input of inputs) simulation.step(worlds.get(guestId), [input]);
    }
    for (const { guestId } of updates.at(-1)) {
      const run = heat.runs.get(party.party.attendance.guests.withId(guestId));
      const world = worlds.get(guestId);
      while (stepsOf(world) < run.log.ticks) simulation.step(world, run.log.at(stepsOf(world)));
      expect(world).toEqual(run.match.world);
    }
    expect(updates.at(-1)).toHaveLength(4);
    expect(worlds.size).toBeGreaterThanOrEqual(8);
  });

  it('calls a board the leader’s only while it is', () => {
    const party = started({ heatSeconds: 30 }, ['Ann', 'Bo']);
    party.say('Org', 'boards', true);
    party.playHeat({ Ann: seconds(8), Bo: seconds(9) });
    const leaders = party.heard('Org', 'boards').map((boards) => boards.filter(({ reason }) => reason === 'leader'));
    expect([leaders[0], leaders[30].length > 0, leaders[65].map(({ name }) => name)]).toEqual([[], true, ['Bo']]);
  });

  it('spreads out bots of one skill', () => {
    const party = started({ games: ['snake'], heatSeconds: 20, bots: 18 }, []);
    party.until('standings');
    const aces = party.party.standings.filter(({ entrant }) => entrant.bot.skill === 2);
    expect(new Set(aces.map(({ entrant }) => entrant.results[0].score)).size).toBeGreaterThanOrEqual(5);
  });

  it('keeps no place for someone who went away without playing, and keeps it for someone who played', () => {
    const party = started({ games: ['puppet', 'puppet'], heatSeconds: 180 });
    party.until('heat');
    party.say('Ann', 'play');
    for (const name of ['Ann', 'Bo']) party.drop(name);
    party.wait(100);
    expect(party.party.attendance.guests.list.map(({ name }) => name)).toEqual(['Ann', 'Cy']);
  });
});
