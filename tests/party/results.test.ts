// Who a guest is, and what becomes of their points and saved results.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { because } from '../support/reasons.ts';
import { FIRE, virtualParty } from '../support/virtual-party.ts';

const TABLE = ['1 Ann 100', '2 Bo 55', '3 Cy 10'];
const lineOf = ({ place, name, points }) => `${place} ${name} ${points}`;

function afterHeat(changes = {}) {
  const party = virtualParty(changes, ['Ann', 'Bo', 'Cy']);
  const sessions = Object.fromEntries(['Ann', 'Bo', 'Cy'].map((name) => [name, party.member(name).session]));
  party.say('Org', 'start');
  party.playHeat({ Ann: 30, Bo: 20, Cy: 10 });
  const order = (type, name, more = {}) => party.say('Org', type, { sessionId: sessions[name], ...more });
  return Object.assign(party, { order });
}

function onPodium(changes = {}) {
  const party = afterHeat(changes);
  party.until('podium');
  party.wait(2);
  return party;
}

/** The saved table, once it is known that the replays have its names. */
function saved(party) {
  party.wait(1);
  const { standings } = party.told.results[0].results;
  const inReplays = standings.map(({ heats }) => party.told.replayNames[heats[0].replayId][0]);
  expect(inReplays).toEqual(standings.map(({ name }) => name));
  return standings.map(lineOf);
}

/** The podium leaves out whoever is last. */
function expectEverywhere(party, table) {
  expect([saved(party), party.table, party.state.leaders.map(lineOf)]).toEqual([table, table, table.slice(0, -1)]);
}

describe('on the podium', () => {
  it('a winner who is removed is in nothing, until they are let back', () => {
    const party = onPodium();
    party.order('remove', 'Ann');
    expectEverywhere(party, ['1 Bo 55', '2 Cy 10']);
    expect(Object.values(party.told.replayNames).flat()).toEqual(['Removed', 'Bo', 'Cy']);
    party.order('readmit', 'Ann');
    expectEverywhere(party, TABLE);
  });

  it('a new name is saved, whoever gives it, also just before Again', () => {
    const party = onPodium();
    party.say('Ann', 'name', 'Anna');
    expectEverywhere(party, ['1 Anna 100', '2 Bo 55', '3 Cy 10']);
    party.order('rename', 'Bo', { name: 'Bea' });
    party.say('Org', 'next');
    party.say('Cy', 'name', 'Too late');
    expect(saved(party)).toEqual(['1 Anna 100', '2 Bea 55', '3 Cy 10']);
  });

  it('bots and guests who leave keep their places', () => {
    const party = onPodium({ bots: 2 });
    const { table, state } = party;
    party.say('Org', 'configure', { bots: 0 });
    party.say('Ann', 'stand');
    expect([saved(party), party.table, party.state.leaders]).toEqual([table, table, state.leaders]);
    party.say('Org', 'next');
    expect(party.state.guests).toBe(2);
  });

  it('the arena’s replay has a name that was given just after its match', () => {
    const party = virtualParty({ final: true, bots: 3 }, ['Ann']);
    party.say('Org', 'start');
    party.playHeat({ Ann: 600 });
    party.until('final');
    party.wait(2);
    party.enterArena('Ann');
    while (party.party.finale.phase !== 'over') party.wait(0.5);
    party.say('Ann', 'name', 'Anna');
    party.until('podium');
    party.wait(1);
    const { finalReplayId, standings } = party.told.results[0].results;
    const names = standings.map(({ name }) => name);
    expect(party.told.replayNames[finalReplayId].toSorted()).toEqual(names.sort());
  });

  it('made-up names wait for the next party, also through a crash', () => {
    const party = onPodium();
    party.say('Org', 'configure', { madeUpNames: true });
    expectEverywhere(party, TABLE);
    party.crash();
    party.join('Org', { watch: true });
    party.say('Org', 'next');
    expect(party.state.arrivals.map(({ name }) => name)).toEqual(Array(3).fill(expect.stringMatching(/^\w+ \w+/)));
    expect(saved(party)).toEqual(TABLE);
  });
});

it('opens a podium that release 2 had yet to save, saves it unchanged, and goes on following it', () => {
  const snapshot = readFileSync(new URL('snapshot-1.json', import.meta.url), 'utf8');
  const { unsaved, resultsId } = JSON.parse(snapshot);
  const party = virtualParty();
  party.crash(snapshot);
  expect([party.table, party.state.resultsId]).toEqual([unsaved[0].results.standings.map(lineOf), '']);
  party.wait(2);
  expect([party.told.results, party.state.resultsId]).toEqual([unsaved, resultsId]);
  expect(party.database.writes.flatMap(({ amendments }) => amendments)).toEqual([]);
  party.join('Bo');
  party.say('Bo', 'name', 'Bea');
  party.wait(1);
  expect(party.told.results[0].results.standings.map(({ name }) => name)).toContain('Bea');
  expect(party.database.writes.flatMap(({ amendments }) => amendments).at(-1).formerNames).toEqual(['Bo']);
});

describe('someone who is removed and let back', () => {
  it('has their points, through a crash, a closed door and a new tab', () => {
    const party = afterHeat({ games: ['puppet', 'puppet'] });
    const { id } = party.guest('Ann');
    party.order('remove', 'Ann');
    party.say('Org', 'configure', { locked: true });
    expect(() => party.join('Tab', { formerKeys: ['Ann'] })).toThrow(because('keptOut'));
    party.wait(1);
    party.crash();
    party.join('Org', { watch: true });
    party.order('readmit', 'Ann');
    party.join('Tab', { name: 'Ann' });
    expect(party.heard('Tab', 'standing').at(-1)).toMatchObject({ guestId: id, place: 1, points: 100 });
  });

  it('has the points of the heat that they were removed in, which cost the others none', () => {
    const party = virtualParty({}, ['Ann', 'Bo']);
    const sessionId = party.member('Ann').session;
    party.say('Org', 'start');
    party.until('heat');
    for (const name of ['Ann', 'Bo']) party.say(name, 'play');
    party.wait(1.5);
    party.send('Ann', 0, Array(230).fill(FIRE));
    party.wait(3);
    party.say('Org', 'remove', { sessionId });
    expect(party.state.leaders.map(({ name }) => name)).toEqual(['Bo']);
    party.until('standings');
    expect(party.table).toEqual(['1 Bo 100']);
    party.say('Org', 'readmit', { sessionId });
    expect(party.table).toEqual(['1 Ann 100', '1 Bo 100']);
  });
});

describe('a second tab', () => {
  it('is the same guest, and so is the first again, also after a crash', () => {
    const party = afterHeat();
    const { session } = party.member('Ann');
    party.join('Tab', { formerKeys: ['Ann'] });
    expect(party.told.dismissed).toEqual([{ session, code: CloseCode.replaced }]);
    expect(party.heard('Tab', 'standing').at(-1).points).toBe(100);
    party.wait(1);
    party.crash();
    party.join('Ann');
    expect([party.heard('Ann', 'standing').at(-1).points, party.state.guests]).toEqual([100, 3]);
  });

  it('takes nothing from a big screen, and nothing as one', () => {
    const party = virtualParty({}, ['Ann']);
    party.join('Screen', { formerKeys: ['Ann'], watch: true });
    party.join('Bo', { formerKeys: ['Org'] });
    expect([party.told.dismissed, party.state.guests]).toEqual([[], 2]);
  });

  it('leaves no way back in by the first for someone who is removed', () => {
    const party = afterHeat();
    party.join('Tab', { formerKeys: ['Ann'] });
    party.order('remove', 'Ann');
    expect(() => party.join('Ann')).toThrow(because('keptOut'));
  });
});
