import { describe, expect, it } from 'vitest';
import { because } from '../support/reasons.ts';
import { virtualParty } from '../support/virtual-party.ts';

import { descending, started, THREE, verifiedScore } from './parties.ts';

describe('the organiser', () => {
  it.each(['start', 'hold', 'resume', 'next', 'end', 'configure', 'moveOn', 'teams', 'move', 'shuffle'])(
    'alone may send %s',
    (type) => {
      expect(() => started().say('Ann', type, {})).toThrow(because('notOrganiser'));
    },
  );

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
