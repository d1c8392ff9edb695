import { describe, expect, it } from 'vitest';
import { clockOf, holdOf } from '../../client/model/party/clock.ts';
import { clickerOf, controlsOf } from '../../client/model/party/controls.ts';
import { pageOf, welcomeOnArrival } from '../../client/model/party/page.ts';
import { progressOf, upNext } from '../../client/model/party/party.ts';
import {
  chaseOf,
  droppedIn,
  finishOf,
  hasPlaceInHeat,
  lastHeatOf,
  leadersOf,
  progressOfGuest,
} from '../../client/model/party/standing.ts';
import { teamRaceOf } from '../../client/model/party/teams.ts';
import { range } from '../../shared/core/maths.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

/** A party as someone's device models it, from what the server has sent. */
const seenBy = (party, name) => ({ info: party.state, me: party.heard(name, 'standing').at(-1) });

const heats = (count) => ({ games: Array(count).fill('puppet') });
const kinds = (party, name = 'Org') => controlsOf(seenBy(party, name)).map(({ kind }) => kind);
const control = (party, wanted) => controlsOf(seenBy(party, 'Org')).find(({ kind }) => kind === wanted);

function press(party, { message }) {
  party.say('Org', message);
  party.wait(0.5);
}

function play(party, ...scores) {
  if (party.state.stage === 'lobby') party.say('Org', 'start');
  for (const each of scores) party.playHeat(each);
  party.wait(0.5);
  return party;
}

describe("the organiser's controls", () => {
  it('are all taken by the party, in every stage, and are nobody else’s', () => {
    const party = virtualParty({}, ['Ann', 'Bo']);
    expect([kinds(party), kinds(party, 'Ann')]).toEqual([['start'], []]);
    press(party, control(party, 'start'));
    expect(kinds(party)).toEqual(['hold', 'skip', 'end']);
    press(party, control(party, 'hold'));
    expect(control(party, 'resume').primary).toBe(true);
    press(party, control(party, 'resume'));
    play(party, { Ann: 5, Bo: 3 });
    press(party, control(party, 'end'));
    expect([party.state.stage, kinds(party)]).toEqual(['podium', ['again']]);
    press(party, control(party, 'again'));
    expect(party.state).toMatchObject({ stage: 'lobby', guests: 2 });
  });

  it.each([
    { seconds: 0, skip: 'skipCountdown', end: 'endUnplayed', leadsTo: 'lobby' },
    { seconds: 5, skip: 'skipHeat', end: 'end', leadsTo: 'podium' },
  ])('say what cutting a heat short after $seconds s leads to', ({ seconds, skip, end, leadsTo }) => {
    const party = play(virtualParty({ bots: 2 }));
    expect(control(party, 'skip').question).toBeUndefined();
    party.until('heat');
    party.wait(seconds);
    expect([control(party, 'skip').question, control(party, 'end').question]).toEqual([skip, end]);
    press(party, control(party, 'end'));
    expect(party.state.stage).toBe(leadsTo);
  });

  it('offer no hold once the finale has begun', () => {
    const party = play(virtualParty({ bots: 4, final: true }));
    party.until('final');
    expect(kinds(party)).toContain('hold');
    while (party.state.finalPhase === 'calling') party.wait(0.5);
    expect([party.state.finalPhase, kinds(party)]).toEqual(['playing', ['skip', 'end']]);
  });

  it('let a clicker hold, resume and go on to the podium, and no further', () => {
    const party = virtualParty({ bots: 2 });
    const clicker = () => clickerOf(seenBy(party, 'Org'));
    press(party, clicker().forward);
    press(party, clicker().back);
    expect([party.state.hold, clicker().back]).toEqual(['organiser', undefined]);
    const stages = [];
    while (clicker().forward && stages.length < 9) {
      press(party, clicker().forward);
      party.wait(4);
      stages.push(party.state.stage);
    }
    expect(stages).toEqual(['practice', 'heat', 'standings', 'podium']);
  });
});

describe('the clock', () => {
  it('counts a heat down apart from its countdown, and hurries at the end', () => {
    const party = virtualParty({ heatSeconds: 20 }, ['Ann']);
    const clock = () => clockOf(seenBy(party, 'Ann'));
    expect(clock()).toBeUndefined();
    play(party);
    expect(clock()).toEqual({ seconds: 10, count: 0, hurry: false });
    party.until('heat');
    expect(clock()).toEqual({ seconds: 20, count: 3, hurry: false });
    party.wait(13.5);
    expect(clock()).toEqual({ seconds: 10, count: 0, hurry: true });
  });

  it('says why it stands still, and stops play only in a heat', () => {
    const party = play(virtualParty({}, ['Ann']));
    const hold = () => holdOf(seenBy(party, 'Ann'));
    press(party, control(party, 'hold'));
    expect([hold(), clockOf(seenBy(party, 'Ann'))]).toEqual([
      { kind: 'organiser', stopsPlay: false, resumeIn: 0 },
      undefined,
    ]);
    press(party, control(party, 'skip'));
    expect(hold()).toBeUndefined();
    press(party, control(party, 'hold'));
    press(party, control(party, 'resume'));
    expect(hold()).toEqual({ kind: 'resuming', stopsPlay: true, resumeIn: 3 });
    party.wait(5);
    party.crash();
    expect(hold()).toMatchObject({ kind: 'restart', stopsPlay: true });
  });
});

describe("a guest's page", () => {
  it('follows the stages, for a guest who never presses anything', () => {
    const party = virtualParty({ bots: 3, final: true }, ['Ann']);
    const welcome = welcomeOnArrival(seenBy(party, 'Ann'), false);
    const pages = new Set([pageOf(seenBy(party, 'Ann'), welcome)]);
    play(party);
    for (const stage of ['heat', 'standings', 'final', 'podium']) {
      party.until(stage);
      pages.add(pageOf(seenBy(party, 'Ann'), welcome));
    }
    expect([...pages]).toEqual(['welcome', 'play', 'standings', 'arena', 'podium']);
    expect(pageOf(seenBy(party, 'Org'), welcome)).toBe('watching');
  });

  it.each([
    ['practice', 2, 'heat', 'play'],
    ['standings', 2, 'heat', 'play'],
    ['standings', 1, 'podium', 'podium'],
  ])('asks a latecomer in the %s (of %i heats) for a name only until the %s', (comesIn, count, next, page) => {
    const party = play(virtualParty({ bots: 2, ...heats(count) }));
    party.until(comesIn);
    party.join('Lee');
    const welcome = welcomeOnArrival(seenBy(party, 'Lee'), false);
    expect(pageOf(seenBy(party, 'Lee'), welcome)).toBe('welcome');
    expect(pageOf(seenBy(party, 'Lee'), welcomeOnArrival(seenBy(party, 'Lee'), true))).not.toBe('welcome');
    party.until(next);
    expect(pageOf(seenBy(party, 'Lee'), welcome)).toBe(page);
  });

  it('stays for someone who is typing as the party starts, unless names are made up', () => {
    const party = virtualParty({}, ['Ann']);
    const typing = { done: false, namingSince: party.state.stretch };
    play(party);
    expect(pageOf(seenBy(party, 'Ann'), typing)).toBe('welcome');
    party.say('Org', 'configure', { madeUpNames: true });
    expect(pageOf(seenBy(party, 'Ann'), typing)).toBe('play');
  });
});

describe('how a guest stands', () => {
  it('names who is next to pass, once anyone has scored', () => {
    const party = play(virtualParty({}, ['Ann', 'Bo']));
    party.until('heat');
    expect(hasPlaceInHeat(party.say('Bo', 'play'), 0)).toBe(false);
    party.say('Ann', 'play');
    party.wait(1);
    expect(leadersOf(seenBy(party, 'Org'))).toEqual([]);
    let step = 0;
    party.wait(6, () => {
      for (; step < party.party.inPlay.clock; step++) party.send('Ann', step, [FIRE]);
    });
    const report = party.heard('Bo', 'run').at(-1);
    const { score } = report.above;
    expect([hasPlaceInHeat(report, 0), hasPlaceInHeat({ ...report, of: 3 }, 0)]).toEqual([false, true]);
    expect(chaseOf(report, score - 7)).toEqual({ kind: 'behind', name: 'Ann', gap: 7 });
    expect(chaseOf(report, score + 1).kind).toBe('passing');
    expect(leadersOf(seenBy(party, 'Org'))).toMatchObject([{ name: 'Ann', value: party.state.leaders[0].score }]);
  });

  it('tells of a heat once it is counted, and forgives only the first that is missed', () => {
    const party = virtualParty(heats(4), ['Ann', 'Bo']);
    const before = seenBy(party, 'Ann').me;
    play(party, { Ann: 5 });
    expect(lastHeatOf({ info: party.state, me: before })).toEqual({ kind: 'counting' });
    expect(lastHeatOf(seenBy(party, 'Ann'))).toMatchObject({ kind: 'played', score: 5, place: 1, points: 100 });
    expect(lastHeatOf(seenBy(party, 'Bo'))).toEqual({ kind: 'missed', forgiven: true });
    play(party, { Ann: 5 });
    expect(lastHeatOf(seenBy(party, 'Bo'))).toEqual({ kind: 'missed', forgiven: false });
    expect(progressOf(seenBy(party, 'Bo'))).toEqual({ kind: 'standings', heat: 2, heats: 4 });
    expect(leadersOf(seenBy(party, 'Org'))).toMatchObject([{ name: 'Ann', value: 200, gained: 100, share: 1 }]);
  });

  it.each([
    ['heat', heats(2), { Ann: 5, Bo: 3 }],
    ['final', { final: true }, { Ann: 5, Bo: 3 }],
    ['final', { final: true }, { Ann: 5 }],
    ['podium', {}, { Ann: 5, Bo: 3 }],
  ])('announces the %s only if it comes next', (kind, programme, scores) => {
    const party = play(virtualParty(programme, ['Ann', 'Bo']), scores);
    expect(upNext(seenBy(party, 'Ann')).kind).toBe(kind);
    party.say('Org', 'next');
    expect(party.state.stage).toBe(kind === 'heat' ? 'practice' : kind);
  });

  it.each([
    [12, 10],
    [32, 16],
  ])('tells only the best of %i their place, down to %i, and the rest their own points', (count, lowest) => {
    const names = range(count).map((at) => `G${at + 1}`);
    const party = play(virtualParty({}, names), Object.fromEntries(names.map((name, at) => [name, 99 - at])));
    const told = (name) => [
      hasPlaceInHeat(party.heard(name, 'run').at(-1), 1),
      lastHeatOf(seenBy(party, name)).place,
      progressOfGuest(seenBy(party, name)).kind,
    ];
    expect([told(`G${lowest}`), told(`G${lowest + 1}`)]).toEqual([
      [true, lowest, 'place'],
      [false, 0, 'points'],
    ]);
  });

  it.each([2, 3, 4])('tells the last of %i no place, and leaves them off the podium', (count) => {
    const names = ['Ann', 'Bo', 'Cy', 'Di'].slice(0, count);
    const party = play(virtualParty({}, names), Object.fromEntries(names.map((name, at) => [name, 9 - at])));
    party.until('podium');
    party.wait(1);
    const ahead = names.slice(0, -1);
    expect(names.filter((name) => progressOfGuest(seenBy(party, name)).kind === 'place')).toEqual(ahead);
    expect(party.state.leaders.map(({ name }) => name)).toEqual(ahead);
  });

  it('races the teams that have anyone in them, and praises the whole of the one that wins', () => {
    const party = virtualParty({ teams: 3 }, ['Ann', 'Bo', 'Cy', 'Di']);
    party.say('Org', 'move', { guestId: party.guest('Cy').id, team: 1 });
    play(party, { Ann: 9, Bo: 8, Cy: 7, Di: 1 });
    expect(teamRaceOf(seenBy(party, 'Org'))).toMatchObject([
      { team: 0, place: 1, value: 110, gained: 110 },
      { team: 1, place: 1, value: 110, gained: 110 },
    ]);
    party.until('podium');
    party.wait(1);
    expect(finishOf(seenBy(party, 'Di'))).toMatchObject({ praise: 'teamWon', confetti: true });
  });

  it('praises the champion, throws no confetti for the last, and finds the best and the dropped heat', () => {
    const usual = { Ann: 9, Bo: 5, Cy: 1 };
    const party = play(virtualParty(heats(4), ['Ann', 'Bo', 'Cy']), usual, { ...usual, Bo: 20 }, usual, usual);
    party.until('podium');
    party.wait(2);
    expect(['Ann', 'Bo', 'Cy'].map((name) => finishOf(seenBy(party, name)))).toMatchObject([
      { praise: 'champion', confetti: true },
      { praise: undefined, confetti: true, best: { score: 20, game: 'puppet' } },
      { praise: undefined, confetti: false },
    ]);
    expect(droppedIn(party.told.results[0].results.standings[0])).toBe(1);
    expect(droppedIn({ points: 3, heats: [{ points: 0 }, { points: 3 }] })).toBe(-1);
  });
});
