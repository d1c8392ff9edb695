import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

const as = (room, name, more = {}) => ({ sessionId: room.room.members.knownByKey(name).session, ...more });
const profileOf = (room, name) =>
  room.told.sent.findLast(({ type, session }) => type === 'profile' && session === room.member(name).session);

const ABSENCES = {
  'has hidden the tab': (room) => room.say('Ann', 'away'),
  'is idle': (room) => [room.wait(110), room.say('Bo', 'unready')],
  'is reloading': (room) => room.drop('Ann'),
  'has left': (room) => room.leave('Ann'),
  'is not back from a restart': (room) => [room.restart(), room.join('Bo'), room.join('Cy')],
};

/** Ann owns the room, and Bo stands in. */
function standingIn(absence = ABSENCES['has hidden the tab']) {
  const room = evening({ mode: 'turns', seats: 4, listed: false }, ['Ann', 'Bo', 'Cy']);
  room.say('Ann', 'addPlayer', { slot: 1, name: 'Kit' });
  absence(room);
  room.wait(16);
  expect(room.host).toBe('Bo');
  return room;
}

describe.each(Object.entries(ABSENCES))('a stand-in for an owner who %s', (_what, absence) => {
  it('keeps the evening going', () => {
    const room = standingIn(absence);
    room.say('Bo', 'configure', { mode: 'coop', chat: false, listed: false });
    room.say('Bo', 'remove', as(room, 'Cy'));
    expect([room.state.mode, room.member('Cy')]).toEqual(['coop', undefined]);
  });

  it('has no power over the owner or their players, and is told so', () => {
    const room = standingIn(absence);
    for (const slot of [0, 1]) {
      expect(() => room.say('Bo', 'remove', as(room, 'Ann', { slot }))).toThrow(because('targetIsOwner'));
      expect(() => room.say('Bo', 'rename', as(room, 'Ann', { slot, name: 'X' }))).toThrow(because('targetIsOwner'));
    }
    expect(() => room.say('Bo', 'mute', as(room, 'Ann', { muted: true }))).toThrow(because('targetIsOwner'));
    expect(profileOf(room, 'Bo').protectedIds).toContain(as(room, 'Ann').sessionId);
  });

  it('shows the room to no stranger, and leaves its chat off', () => {
    const room = standingIn(absence);
    room.room.config.chat = false;
    for (const changes of [{ listed: true }, { open: true }, { chat: true }])
      expect(() => room.say('Bo', 'configure', changes)).toThrow(because('notOwner'));
  });

  it('gains nothing by handing the role on', () => {
    const room = standingIn(absence);
    room.say('Bo', 'host', as(room, 'Cy'));
    expect(() => room.say('Cy', 'remove', as(room, 'Ann'))).toThrow(because('targetIsOwner'));
    room.join('Ann');
    expect([room.host, room.state.owner]).toEqual(['Ann', room.member('Ann').session]);
  });
});

describe('the owner', () => {
  it('stays the owner when a second stand-in hands the role back', () => {
    const room = standingIn();
    room.say('Bo', 'away');
    room.wait(16);
    room.say('Cy', 'host', as(room, 'Ann'));
    expect(room.state.owner).toBe(room.member('Ann').session);
  });

  it('has the controls at the first try after being idle', () => {
    const room = standingIn(ABSENCES['is idle']);
    room.say('Ann', 'configure', { listed: true });
    expect([room.host, room.state.listed]).toEqual(['Ann', true]);
  });

  it('is not shut out with another tab of their browser', () => {
    const room = standingIn(ABSENCES['has hidden the tab']);
    room.join('Tab', { formerKeys: ['Ann'] });
    room.leave('Ann');
    room.say('Bo', 'remove', as(room, 'Tab'));
    room.join('Ann', { formerKeys: ['Tab'] });
    expect(room.host).toBe('Ann');
  });

  it('is remembered however many come and go', () => {
    const room = standingIn(ABSENCES['has left']);
    for (const each of range(1100)) room.room.drop(room.join(`Fan ${each}`, { watch: true }));
    room.join('Ann');
    expect(room.host).toBe('Ann');
  });

  it('gives names that last, to a stand-in and to the other players at a device', () => {
    const room = evening({ mode: 'turns', seats: 4 }, ['Ann', 'Bo']);
    room.say('Bo', 'addPlayer', { slot: 1, name: 'Kit' });
    for (const slot of [0, 1]) room.say('Ann', 'rename', as(room, 'Bo', { slot, name: `Nice ${slot}` }));
    room.restart();
    room.join('Bo');
    room.wait(16);
    expect(room.host).toBe('Nice 0');
    for (const slot of [0, 1])
      expect(() => room.say('Bo', 'namePlayer', { slot, name: 'X' })).toThrow(because('nameChosenByHost'));
  });
});

it('keeps the screen that opened a room from its host, also before it is back from a restart', () => {
  const room = evening();
  room.room.organiserKey = 'secret';
  room.join('Screen', { screen: true, organiserKey: 'secret' });
  room.join('Ann');
  room.restart();
  room.join('Ann');
  for (const [type, more] of Object.entries({ remove: {}, mute: { muted: true }, rename: { name: 'X' } }))
    expect(() => room.say('Ann', type, as(room, 'Screen', more))).toThrow(because('targetIsOrganiser'));
});

describe("the owner's mutes and removals", () => {
  /** Ann has muted Cy and removed Di. After a restart Bo stands in, and has muted Ed and removed Flo. */
  function moderated() {
    const room = evening({ mode: 'turns', seats: 6 }, ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']);
    const restart = () => [room.restart(), ...['Bo', 'Cy', 'Ed'].map((name) => room.join(name)), room.wait(16)];
    const [di, flo] = [as(room, 'Di'), as(room, 'Flo')];
    room.say('Ann', 'mute', as(room, 'Cy', { muted: true }));
    room.say('Ann', 'remove', di);
    room.say('Ann', 'away');
    room.wait(16);
    room.say('Bo', 'mute', as(room, 'Ed', { muted: true }));
    room.say('Bo', 'remove', flo);
    // Doing the same again does not make it Bo's to undo.
    room.say('Bo', 'mute', as(room, 'Cy', { muted: true }));
    room.say('Bo', 'remove', di);
    restart();
    return { room, di, flo, unmute: (host, name) => room.say(host, 'mute', as(room, name, { muted: false })) };
  }

  it('cannot be undone by a stand-in, not even in a new tab', () => {
    const { room, di, unmute } = moderated();
    room.join('tab2', { formerKeys: ['Cy'] });
    for (const name of ['Cy', 'tab2']) expect(() => unmute('Bo', name)).toThrow(because('chosenByOwner'));
    expect(() => room.say('Bo', 'readmit', di)).toThrow(because('chosenByOwner'));
    room.join('Ann');
    unmute('Ann', 'Cy');
    room.say('Ann', 'readmit', di);
    expect([room.member('Cy').muted, room.join('Di').name]).toEqual([false, 'Di']);
  });

  it('leave a stand-in free to undo their own, until the owner does the same', () => {
    const { room, flo, unmute } = moderated();
    unmute('Bo', 'Ed');
    room.say('Bo', 'readmit', flo);
    expect([room.member('Ed').muted, room.join('Flo').name]).toEqual([false, 'Flo']);
    room.say('Bo', 'mute', as(room, 'Ed', { muted: true }));
    room.join('Ann');
    room.say('Ann', 'mute', as(room, 'Ed', { muted: true }));
    room.say('Ann', 'away');
    room.wait(16);
    expect(() => unmute('Bo', 'Ed')).toThrow(because('chosenByOwner'));
  });
});
