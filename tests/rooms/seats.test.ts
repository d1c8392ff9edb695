import { describe, expect, it } from 'vitest';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

describe('arriving', () => {
  it('seats people as they come, makes the first the host, and lets the rest watch', () => {
    const room = evening();
    room.join('Eve', { watch: true });
    for (const name of ['Ann', 'Bo', 'Cy']) room.join(name);
    expect([room.seats, room.queue, room.host]).toEqual([['Ann', 'Bo'], [], 'Ann']);
  });

  it('starts for two ready players, whatever five spectators do', () => {
    const room = evening({}, ['Ann', 'Bo']);
    for (const name of 'VWXYZ') room.join(name, { watch: true });
    expect(() => room.say('V', 'ready')).toThrow(because('notSeated'));
    room.say('Ann', 'ready');
    expect(room.room.phase).toBe('lobby');
    room.say('Bo', 'ready');
    expect(room.room.phase).toBe('countdown');
  });

  it('gives the seat to the newer of two connections with one key, and tells the older', () => {
    const room = evening({}, ['Ann']);
    const older = room.member('Ann').session;
    room.join('Ann');
    expect(room.seats).toEqual(['Ann', '']);
    expect(room.told.dismissed).toEqual([{ session: older, code: CloseCode.replaced }]);
    expect(room.room.members.withSession(older)).toBeUndefined();
  });

  it("lets a new tab take over a former key only if that key's socket has closed", () => {
    const room = evening({ seats: 3 }, ['Ann']);
    room.say('Ann', 'away');
    room.join('Tab', { formerKeys: ['Ann'] });
    room.drop('Ann');
    room.join('Reopened', { formerKeys: ['Tab', 'Ann'] });
    expect(room.seats).toEqual(['Ann', 'Tab', '']);
    expect(room.member('Reopened').name).toBe('Ann');
  });
});

it('never lets a watching tab take over a former key, nor shuts out a host who removed their own second tab', () => {
  const room = evening({}, ['Ann', 'Tab']);
  room.say('Ann', 'remove', { sessionId: room.member('Tab').session });
  room.drop('Ann');
  room.join('Watcher', { formerKeys: ['Ann'], watch: true });
  expect(room.join('Reopened', { formerKeys: ['Tab', 'Ann'] }).name).toBe('Ann');
});

it('waits, and says so, while the server has all the matches that it can run', () => {
  const room = evening({}, ['Ann', 'Bo']);
  room.told.full = true;
  room.start();
  expect([room.room.phase, room.room.crowdedOut]).toEqual(['lobby', true]);
  room.told.full = false;
  room.wait(0.5);
  expect([room.room.phase, room.room.crowdedOut]).toEqual(['countdown', false]);
});

describe('the queue', () => {
  const four = (rotation) => evening({ rotation }, ['Ann', 'Bo', 'Cy', 'Di']);

  it('rotates everyone by default, and only when someone is waiting', () => {
    const [busy, quiet] = [four(undefined), evening({}, ['Ann', 'Bo'])];
    for (const room of [busy, quiet]) room.play('Ann');
    expect([busy.seats, busy.queue, quiet.seats]).toEqual([
      ['Cy', 'Di'],
      ['Ann', 'Bo'],
      ['Ann', 'Bo'],
    ]);
  });

  it('gives three people equal shares of two seats', () => {
    const room = evening({}, ['Ann', 'Bo', 'Cy']);
    for (let match = 0; match < 6; match++) room.play(room.seats[0]);
    expect(room.room.tally.lines.map(({ played }) => played)).toEqual([4, 4, 4]);
  });

  it('keeps the winner on, for at most three matches, and tallies the wins', () => {
    const room = four('winner');
    const seats = [1, 2, 3].map(() => room.play('Ann') ?? room.seats);
    expect(seats).toEqual([
      ['Ann', 'Cy'],
      ['Ann', 'Di'],
      ['Bo', 'Cy'],
    ]);
    expect(room.room.tally.best(1)).toMatchObject([{ name: 'Ann', wins: 3, played: 3 }]);
  });

  it('leaves seats alone under "stay", and while they are locked', () => {
    const [staying, locked] = [four('stay'), four('rotate')];
    locked.say('Ann', 'configure', { locked: true });
    for (const room of [staying, locked]) room.play('Bo');
    expect([staying.seats, locked.seats]).toEqual([
      ['Ann', 'Bo'],
      ['Ann', 'Bo'],
    ]);
  });

  it('does not let a quick rematch jump the queue', () => {
    const room = four('rotate');
    room.start();
    room.press('Ann', { y: 1 });
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready');
    room.wait(5);
    expect([room.room.phase, room.seats]).toEqual(['results', ['Cy', 'Di']]);
  });

  it('passes over someone who is up and not ready in 15 s', () => {
    const room = four('rotate');
    room.play('Ann');
    room.say('Cy', 'ready');
    room.wait(14);
    expect(room.seats).toEqual(['Cy', 'Di']);
    room.wait(1.5);
    expect([room.seats, room.queue]).toEqual([
      ['Cy', 'Ann'],
      ['Bo', 'Di'],
    ]);
  });

  it('gives the full 15 s to someone who has queued in a hidden tab for a quarter of an hour', () => {
    const room = evening({}, ['Ann', 'Bo', 'Cy']);
    room.say('Cy', 'away');
    room.start();
    room.wait(900);
    room.press('Ann', { y: 1 });
    room.wait(14);
    expect(room.seats).toContain('Cy');
  });

  it('keeps a place through a reload', () => {
    const room = four('stay');
    room.drop('Cy');
    room.wait(5);
    room.join('Cy');
    expect(room.queue).toEqual(['Cy', 'Di']);
  });

  it("gives a bot's seat to someone waiting, after the match", () => {
    const room = evening({ bots: 1 }, ['Ann', 'Bo']);
    expect(room.seats).toEqual(['Ann', 'bot']);
    room.play('Ann');
    expect(room.seats).toEqual(['Ann', 'Bo']);
  });
});

describe('the host', () => {
  it.each([
    ['configure', { game: 'catch' }],
    ['start', undefined],
    ['bot', { seat: 2, skill: 1 }],
    ['remove', { sessionId: 'Ann#1' }],
    ['levels', { first: 0 }],
  ])('alone may send %s', (type, payload) => {
    expect(() => evening({ seats: 3 }, ['Ann', 'Bo']).say('Bo', type, payload)).toThrow(because('notHost'));
  });

  it('changes the game between matches only, and those who no longer fit go first in the queue', () => {
    const room = evening({ rotation: 'stay' }, ['Ann', 'Bo', 'Cy']);
    room.start();
    expect(() => room.say('Ann', 'configure', { game: 'catch' })).toThrow(because('matchInPlay'));
    room.press('Ann', { y: 1 });
    room.say('Ann', 'configure', { game: 'catch', mode: 'solo' });
    expect([room.room.phase, room.room.game.id, room.seats, room.queue]).toEqual([
      'lobby',
      'catch',
      ['Ann'],
      ['Bo', 'Cy'],
    ]);
  });

  it("starts with fewer, down to the mode's minimum", () => {
    const room = evening({ seats: 4 }, ['Ann']);
    expect(() => room.say('Ann', 'start')).toThrow(because('tooFewPlayers', { least: 2 }));
    room.say('Ann', 'bot', { seat: 3, skill: 0 });
    room.say('Ann', 'start');
    expect([room.room.live.match.setup.seats, room.seats]).toEqual([2, ['Ann', 'bot', '', '']]);
  });

  it('removes someone, who stays out', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Ann', 'remove', { sessionId: room.member('Bo').session });
    expect(room.told.dismissed).toMatchObject([{ code: CloseCode.removed }]);
    expect(() => room.join('Bo')).toThrow(because('keptOut'));
    expect(() => room.join('New tab', { formerKeys: ['Bo'] })).toThrow(because('keptOut'));
  });

  it('turns chat off', () => {
    const room = evening({}, ['Ann', 'Bo']);
    expect(room.say('Bo', 'chat', ' <b>hi</b>\n')).toMatchObject({ name: 'Bo', text: '<b>hi</b>' });
    room.say('Ann', 'configure', { chat: false });
    expect(() => room.say('Bo', 'react', '🔥')).toThrow(because('chatOff'));
  });

  it('passes the role, once, to someone who is there', () => {
    const room = evening({ seats: 3 }, ['Ann', 'Bo', 'Cy']);
    room.say('Bo', 'away');
    room.drop('Ann');
    room.wait(10);
    expect(room.host).toBe('Ann');
    room.wait(6);
    expect(room.host).toBe('Cy');
    room.say('Bo', 'back');
    room.wait(30);
    expect(room.host).toBe('Cy');
    room.leave('Cy');
    expect(room.host).toBe('Bo');
  });

  it('is forgotten once they have dropped without a seat and the role has passed', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Ann', 'stand');
    room.drop('Ann');
    room.wait(16);
    expect([room.host, room.member('Ann')]).toEqual(['Bo', undefined]);
  });

  it('passes the role from an idle host to an active member, but not between idle ones', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.wait(200);
    expect(room.host).toBe('Ann');
    room.say('Bo', 'ready');
    room.wait(200);
    expect(room.host).toBe('Bo');
  });

  it('keeps the room, the seat and the role through three minutes of sending the link', () => {
    const room = evening({}, ['Ann']);
    room.drop('Ann');
    room.wait(180);
    room.join('Bo');
    room.join('Ann');
    expect([room.room.expired, room.seats, room.host]).toEqual([false, ['Ann', 'Bo'], 'Ann']);
  });
});

it('lets an empty room, and an empty seat in the lobby, last ten minutes', () => {
  const room = evening({}, ['Ann']);
  room.drop('Ann');
  room.wait(599);
  expect([room.room.expired, room.seats[0]]).toEqual([false, 'Ann']);
  room.wait(2);
  expect([room.room.expired, room.seats[0]]).toEqual([true, '']);
});

it('plays bots match after match, but only while someone watches', () => {
  const room = evening({ game: 'catch', bots: 2, settings: { length: 'quick' } });
  room.wait(30);
  expect(room.room.phase).toBe('lobby');
  room.join('Eve');
  room.wait(55);
  room.leave('Eve');
  room.wait(120);
  expect(room.told.finished.map(({ unranked }) => unranked)).toEqual(['bots', 'bots', 'bots']);
});
