import { expect, it } from 'vitest';
import { Reservation } from '../../server/colyseus/reservation.ts';
import { because } from '../support/reasons.ts';
import { virtualParty } from '../support/virtual-party.ts';

function reserved() {
  const party = virtualParty({ bots: 3 });
  const machine = { hasSpace: true };
  const reservation = new Reservation({ settings: { MAX_GUESTS: 500 }, load: { allows: () => machine.hasSpace } });
  reservation.party = party.party;
  party.party.deps.mayAddGuests = (count) => reservation.extend(count);
  const holdsAfter = (time) => {
    party.wait(time, () => reservation.review());
    return reservation.weight > 0;
  };
  return { party, machine, holdsAfter };
}

it('starts a party on a full machine in the space that was kept for it, and keeps that while it runs', () => {
  const { party, machine, holdsAfter } = reserved();
  machine.hasSpace = false;
  expect(() => party.say('Org', 'configure', { bots: 4 })).toThrow(because('tooBusyForBots'));
  party.say('Org', 'start');
  party.say('Org', 'hold');
  party.drop('Org');
  expect(holdsAfter(70)).toBe(true);
});

it('gives up the space of an empty lobby, which then starts only if there is some again', () => {
  const { party, machine, holdsAfter } = reserved();
  party.drop('Org');
  expect([holdsAfter(59), holdsAfter(2)]).toEqual([true, false]);
  party.join('Org', { watch: true });
  machine.hasSpace = false;
  expect(() => party.say('Org', 'start')).toThrow(because('tooBusyForParty'));
  machine.hasSpace = true;
  party.say('Org', 'start');
  expect(holdsAfter(1)).toBe(true);
});

it('leaves its space to the party that its guests move on to', () => {
  const { party, holdsAfter } = reserved();
  party.say('Org', 'start');
  party.until('podium');
  party.say('Org', 'moveOn', 'BCDFGH');
  expect(holdsAfter(0.1)).toBe(false);
});
