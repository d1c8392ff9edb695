import { describe, expect, it } from 'vitest';
import { replayOf } from '../../server/persistence/match-record.ts';
import { NEUTRAL, pack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { Simulation } from '../../shared/match/simulation.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { fixtureGames, fourGames } from '../support/fixture-games.ts';
import { because } from '../support/reasons.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

const THREE = ['Ann', 'Bo', 'Cy'];
const SIX = [...THREE, 'Di', 'Ed', 'Flo'];
const descending = (names) => Object.fromEntries(names.map((name, index) => [name, 100 - index]));

function started(changes = {}, names = THREE, options = {}) {
  const party = virtualParty(changes, names, options);
  party.say('Org', 'start');
  return party;
}

function verifiedScore({ match, log, guest }) {
  const file = replayOf({ id: '', match, log, entrants: [guest] }, 0);
  const { problem, scores } = verify(readReplay(Buffer.from(file), fixtureGames));
  return problem ?? scores[0];
}

describe('the programme', () => {
  it('runs by itself from Start to the podium, with guests playing for over 60% of it', () => {
    const party = started({ games: fourGames.map(({ id }) => id), heatSeconds: 60, final: true, bots: 4 }, []);
    const [stages, ticks] = [[], { all: 0, playing: 0 }];
    party.until('podium', () => {
      const { stage, inPlay } = party.party;
      if (stages.at(-1) !== stage) stages.push(stage);
      party.finalRoom?.join({ session: 'screen', key: 'screen', watch: true });
      ticks.all++;
      if (stage === 'practice' || inPlay?.clock > seconds(3)) ticks.playing++;
    });
    expect(stages).toEqual([...range(4).flatMap(() => ['practice', 'heat', 'standings']), 'final']);
    expect(ticks.playing / ticks.all).toBeGreaterThan(0.6);
    party.wait(1);
    const [{ results }] = party.told.results;
    expect(results.standings.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
    const scores = Object.fromEntries(party.told.finished.map((run) => [run.id, verifiedScore(run)]));
    const heats = results.standings.flatMap(({ heats }) => heats);
    expect(heats.map(({ replayId }) => scores[replayId])).toEqual(heats.map(({ score }) => score));
    expect(heats).toHaveLength(16);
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

describe('the final', () => {
  function called(names = SIX) {
    const party = started({ final: true }, names);
    party.playHeat(descending(names));
    party.until('final');
    party.wait(1);
    const enter = (...who) => who.map((name) => party.finalRoom.join({ session: name, key: name, name: 'x' }));
    return { party, enter, finalists: () => party.state.finalists.map(({ name }) => name) };
  }

  it('replaces a finalist who is not there in 10 s with the next who is, and orders its own players', () => {
    const { party, enter, finalists } = called();
    party.drop('Ed');
    enter('Ann', 'Cy', 'Di');
    expect(finalists()).toEqual(['Ann', 'Bo', 'Cy', 'Di']);
    party.wait(9.5);
    expect(finalists()).toEqual(['Ann', 'Cy', 'Di', 'Flo']);
    enter('Flo');
    party.wait(9);
    const room = party.finalRoom;
    expect([room.phase, room.hostRole.host, room.live.entrants[3].name]).toEqual(['playing', undefined, 'Flo']);
    for (const name of ['Ann', 'Cy', 'Di']) room.stand(room.members.withKey(name));
    party.until('podium');
    expect(party.table).toEqual(['1 Flo 10', '2 Ann 100', '3 Cy 64', '4 Di 46', '5 Bo 82', '6 Ed 28']);
  });

  it('is not ranked with a guest who declared itself a program, and the results mark that guest', () => {
    const { party, enter } = called(THREE);
    party.join('Ann', { bot: true });
    party.wait(1);
    enter(...THREE);
    party.wait(15);
    const room = party.finalRoom;
    expect([room.live.unranked, party.state.finalists[0].bot]).toEqual(['bots', true]);
    for (const name of ['Bo', 'Cy']) room.stand(room.members.withKey(name));
    party.until('podium');
    party.wait(10);
    expect(party.told.results[0].results.standings.map(({ bot }) => bot)).toEqual([true, false, false]);
  });

  it('is decided by points when fewer than two turn up', () => {
    const { party, enter } = called(THREE);
    enter('Cy');
    party.until('podium');
    expect(party.table).toEqual(['1 Ann 100', '2 Bo 55', '3 Cy 10']);
  });

  it('lets no bot play for a finalist who has gone', () => {
    const { party, enter } = called(THREE);
    const [ann] = enter(...THREE);
    party.wait(10);
    party.finalRoom.drop(ann);
    party.wait(5);
    expect([party.finalRoom.phase, party.finalRoom.live.entrants[0].minded]).toEqual(['playing', false]);
  });

  it('follows the organiser in renaming and removing finalists during the match', () => {
    const { party, enter, finalists } = called(THREE);
    enter(...THREE);
    party.wait(10);
    party.say('Org', 'rename', { sessionId: party.member('Bo').session, name: 'Bea' });
    party.say('Org', 'remove', { sessionId: party.member('Ann').session });
    party.wait(1);
    const { entrants, match } = party.finalRoom.live;
    for (const names of [finalists(), entrants.map(({ name }) => name)])
      expect(names).toEqual(['Removed', 'Bea', 'Cy']);
    expect(match.players[0].gone).toBe(true);
    party.until('podium');
    expect([party.table.length, party.state.placedByFinal]).toEqual([2, 2]);
  });

  it('keeps its result through a crash, and is never covered by a hold', () => {
    const { party, enter } = called(THREE);
    const [ann, bo] = enter(...THREE);
    party.wait(11);
    party.crash();
    party.join('Org', { watch: true });
    party.wait(1);
    expect(party.state).toMatchObject({ finalPhase: 'playing', hold: '' });
    for (const member of [ann, bo]) party.finalRoom.stand(member);
    party.wait(2);
    party.crash();
    party.finalRoom.live = undefined;
    party.join('Org', { watch: true });
    party.until('podium');
    expect(party.table[0]).toBe('1 Cy 10');
  });

  it('counts backers and cheers, and lets nobody change sides once it has begun', () => {
    const { party, enter } = called();
    enter('Ann', 'Bo', 'Cy', 'Di');
    for (const name of ['Ed', 'Flo']) party.say(name, 'support', party.guest('Bo').id);
    party.say('Ed', 'cheer');
    expect(party.state.finalists[1]).toMatchObject({ backers: 2, cheers: 1 });
    party.wait(11);
    expect(() => party.say('Ed', 'support', party.guest('Ann').id)).toThrow(because('sideChosen'));
  });
});

describe('the organiser', () => {
  it.each(['start', 'hold', 'resume', 'next', 'end', 'configure', 'moveOn'])('alone may send %s', (type) => {
    expect(() => started().say('Ann', type, {})).toThrow(because('notOrganiser'));
  });

  it('can give the controls to a phone that plays too', () => {
    const party = virtualParty();
    party.join('Ann', { organiserKey: 'Org' });
    party.say('Ann', 'start');
    expect([party.state.stage, party.state.guests]).toEqual(['practice', 1]);
  });

  it('cannot remove their own big screen from their phone', () => {
    const party = virtualParty();
    party.join('Phone', { organiserKey: 'Org' });
    expect(() => party.say('Phone', 'remove', { sessionId: party.member('Org').session })).toThrow(
      because('organiserStays'),
    );
  });

  it('holds a heat, which resumes on a countdown, or by itself once they have vanished', () => {
    const party = started();
    party.until('heat');
    party.say('Org', 'hold');
    party.wait(200);
    party.say('Org', 'resume');
    party.wait(2.9);
    expect([party.party.heat.clock, party.state.resumeIn]).toEqual([expect.toBeOneOf([0, 1]), 1]);
    party.say('Org', 'hold');
    party.drop('Org');
    party.until('standings');
    party.join('Org', { watch: true });
    expect(party.heard('Org', 'standing').at(-1).organiser).toBe(true);
  });

  it('ends the party in the middle of a heat, with replays that verify', () => {
    const party = started({ games: ['catch', 'catch'], heatSeconds: 60, bots: 2 }, []);
    party.until('heat');
    party.wait(12);
    party.say('Org', 'end');
    party.wait(5);
    const { heats, standings } = party.told.results[0].results;
    expect(heats).toEqual([{ game: 'catch' }]);
    expect(party.told.finished.map(verifiedScore).sort()).toEqual(standings.map(({ heats }) => heats[0].score).sort());
  });

  it('closes the door to newcomers but not to guests, and lets them in when it opens', () => {
    const party = virtualParty({}, ['Ann']);
    party.say('Org', 'configure', { locked: true });
    party.drop('Ann');
    party.wait(200);
    for (const name of ['Ann', 'Bo']) party.join(name);
    expect(party.heard('Bo', 'standing').at(-1)).toMatchObject({ guestId: 0, turnedAway: 'locked' });
    expect(party.state.guests).toBe(1);
    party.say('Org', 'configure', { locked: false });
    party.wait(1);
    expect(party.heard('Bo', 'standing').at(-1).guestId).toBe(2);
  });

  it('has everyone use made-up names, and keeps chat off until it is turned on', () => {
    const party = virtualParty({}, ['Ann']);
    expect(() => party.say('Ann', 'chat', 'Hello')).toThrow(because('chatOff'));
    party.say('Org', 'configure', { madeUpNames: true, chat: true });
    party.join('Bo');
    for (const { name } of party.state.arrivals) expect(name).toMatch(/^\w+ \w+/);
    expect(() => party.say('Ann', 'name', 'Ann')).toThrow(because('namesAreMadeUp'));
    expect(party.say('Ann', 'chat', 'Hello').text).toBe('Hello');
  });

  it('removes a guest from the heat and the standings', () => {
    const party = started({ games: ['puppet', 'puppet'] });
    party.playHeat(descending(THREE));
    party.say('Org', 'remove', { sessionId: party.member('Ann').session });
    expect(party.table).toEqual(['1 Bo 55', '2 Cy 10']);
    expect(() => party.join('Ann')).toThrow(because('keptOut'));
  });
});

it('lets a person take the place of a bot in a full party, and then has newcomers watch', () => {
  const party = virtualParty({ bots: 1 }, THREE, { maxGuests: 2 });
  expect(party.state).toMatchObject({ guests: 2, bots: 0 });
  expect(party.heard('Cy', 'standing').at(-1)).toMatchObject({ guestId: 0, turnedAway: 'full' });
});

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
