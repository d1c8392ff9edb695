// Seats, the queue and the tally over a long evening.
import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { QUEUE_LISTED } from '../../shared/protocol/people.ts';
import { evening } from '../support/evening.ts';

const FIVE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];

describe('coming back', () => {
  it('gives back a seat that was taken from the watching link', () => {
    const room = evening({}, ['Ann']);
    room.join('Eve', { watch: true });
    room.say('Eve', 'sit');
    room.drop('Eve');
    const reopened = room.join('Reopened', { watch: true, formerKeys: ['Eve'] });
    expect([room.seats, reopened.name]).toEqual([['Ann', 'Eve'], 'Eve']);
  });

  it('leaves someone who gave up their seat watching, through a reload and a restart', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Bo', 'stand');
    for (const interrupt of [() => room.drop('Bo'), room.restart]) {
      interrupt();
      room.join('Bo');
      expect(room.seats).toEqual(['Ann', '']);
    }
    room.say('Bo', 'sit');
    expect(room.seats).toEqual(['Ann', 'Bo']);
  });
});

it('tallies a match that is given up, lists someone who returns once, and shows a new name', () => {
  const room = evening({}, ['Ann', 'Bo']);
  room.start();
  room.leave('Bo');
  room.restart();
  room.join('Ann');
  room.join('Tab', { name: 'Bo', formerKeys: ['Bo'] });
  for (const name of ['Ann', 'Tab']) room.say(name, 'ready');
  room.wait(3.1);
  room.say('Tab', 'stand');
  room.say('Tab', 'name', 'Bob');
  expect(room.state.tally).toMatchObject([
    { name: 'Ann', played: 2, wins: 2 },
    { name: 'Bob', played: 2, wins: 0 },
  ]);
});

describe('the queue', () => {
  it('is listed only so far, and those further back are told their places', () => {
    const room = evening({}, ['Ann', 'Bo', ...range(QUEUE_LISTED + 2).map((each) => `Fan ${each}`)]);
    const placesTold = () => {
      room.wait(1);
      const { session } = room.member(`Fan ${QUEUE_LISTED + 1}`);
      return room.told.sent.findLast((sent) => sent.type === 'profile' && sent.session === session).queuePlaces;
    };
    expect(room.state).toMatchObject({ queue: { length: QUEUE_LISTED }, queued: QUEUE_LISTED + 2 });
    expect(placesTold()).toEqual([{ slot: 0, index: QUEUE_LISTED + 1 }]);
    room.leave('Fan 0');
    expect(placesTold()).toEqual([{ slot: 0, index: QUEUE_LISTED }]);
    room.leave('Fan 1');
    expect(placesTold()).toBeUndefined();
  });

  it('counts wins, not matches sat, against a winner who stays', () => {
    const room = evening({ rotation: 'winner' }, ['Ann', 'Bo']);
    room.play('Bo');
    room.play('Bo');
    room.start();
    room.join('Cy');
    room.say('Cy', 'sit');
    room.play('Ann');
    expect(room.seats).toEqual(['Ann', 'Cy']);
  });

  it('tells a loser their place, from the moment that the match ends', () => {
    const room = evening({ rotation: 'winner' }, FIVE);
    room.start();
    room.press('Ann', { y: 1 });
    expect(room.state.seats.map(({ queueingAt }) => queueingAt)).toEqual([0, 3]);
    room.wait(4.5);
    expect(room.queue).toEqual(['Di', 'Ed', 'Bo']);
    expect(room.notices('Bo')).toMatchObject([{ code: 'queued', message: expect.stringContaining('number 3') }]);
  });

  it('puts someone who misses a call at the back, and after a second lets them watch', () => {
    const room = evening({ mode: 'solo' }, ['Ann', 'Bo']);
    room.play('Ann');
    room.wait(15);
    expect(room.notices('Bo')).toMatchObject([{ code: 'queued', message: expect.stringContaining('number 1') }]);
    room.play('Ann');
    room.wait(15);
    expect([room.seats, room.queue, room.notices('Bo').at(-1).code]).toEqual([['Ann'], [], 'unseated']);
  });

  it('rotates seats after a restart that follows a result, when the queue is slow to come back', () => {
    const room = evening({ rotation: 'winner' }, ['Ann', 'Bo', 'Cy']);
    room.start();
    room.press('Bo', { y: 1 });
    room.restart();
    room.wait(30);
    for (const name of ['Ann', 'Bo']) room.join(name);
    room.wait(6);
    room.join('Cy');
    room.wait(4.5);
    expect([room.seats, room.queue]).toEqual([['Cy', 'Bo'], ['Ann']]);
  });
});

describe('changing mode', () => {
  it.each([false, true])('to solo and back keeps people and bots in their places (locked: %s)', (locked) => {
    const room = evening({ mode: 'coop', seats: 4 }, ['Ann']);
    room.say('Ann', 'bot', { seat: 1, skill: 2 });
    for (const name of ['Bo', 'Cy']) room.join(name);
    room.say('Ann', 'configure', { locked });
    room.say('Ann', 'configure', { mode: 'solo' });
    expect([room.seats, room.queue, room.notices('Cy')]).toMatchObject([['Ann'], ['Bo', 'Cy'], [{ code: 'queued' }]]);
    room.say('Ann', 'configure', { mode: 'coop' });
    expect([room.seats, room.state.seats[1].skill]).toEqual([['Ann', 'bot', 'Bo', 'Cy'], 2]);
  });

  it.each(['turns', 'versus'])('seats five friends who take turns, in a room opened for %s', (mode) => {
    const room = evening({ mode, autoSeats: true });
    for (const name of FIVE) room.join(name);
    room.join('Screen', { watch: true });
    if (mode !== 'turns') room.say('Ann', 'configure', { mode: 'turns' });
    expect(room.seats).toEqual(FIVE);
    room.leave('Bo');
    room.start();
    expect(room.room.live.entrants).toHaveLength(4);
  });

  it.each(['coop', 'versus'])('seats as many friends as Snake has space for in %s', (mode) => {
    const room = evening({ game: 'snake', mode, autoSeats: true });
    for (const name of FIVE) room.join(name);
    expect(room.seats).toEqual(FIVE.slice(0, 4));
  });

  it('keeps a seat for a host in a later one who picks Solo', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Ann', 'host', { sessionId: room.member('Bo').session });
    room.say('Bo', 'configure', { mode: 'solo' });
    expect([room.seats, room.queue]).toEqual([['Bo'], ['Ann']]);
  });

  it('keeps to a number of seats that the host chose', () => {
    const room = evening({ mode: 'turns', autoSeats: true }, ['Ann']);
    room.say('Ann', 'configure', { seats: 3 });
    for (const name of FIVE) room.join(name);
    expect(room.seats).toEqual(['Ann', 'Bo', 'Cy']);
  });

  it('starts without someone idle, where seats grow and most are ready', () => {
    const room = evening({ mode: 'turns', autoSeats: true }, ['Ann', 'Bo', 'Cy']);
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready');
    room.wait(61);
    expect([room.seats, room.room.phase, room.notices('Cy')[0].code]).toEqual([['Ann', 'Bo'], 'countdown', 'unseated']);
  });
});
