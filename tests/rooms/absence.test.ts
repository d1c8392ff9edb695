import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { evening } from '../support/evening.ts';

const minded = (room) => room.room.live.entrants.map((entrant) => entrant.minded);

describe('waiting for a turn', () => {
  it.each(['away', 'drop'])('costs nothing (%s) until the turn comes', (how) => {
    const names = ['Ann', 'Bo', 'Cy', 'Di'];
    const room = evening({ mode: 'turns', seats: 4 }, names);
    room.start();
    if (how === 'drop') room.drop('Di');
    else room.say('Di', 'away');
    room.wait(125);
    expect([room.seats, minded(room)[3], room.room.live.unranked]).toEqual([names, false, undefined]);
    room.wait(10);
    expect([room.room.live.match.turn.seat, minded(room)[3]]).toEqual([3, true]);
  });

  it('adds up the turns that someone misses', () => {
    const room = evening({ mode: 'turns', settings: { length: 'endless' } }, ['Ann', 'Bo']);
    room.start();
    room.drop('Bo');
    room.wait(180);
    expect(room.seats).toEqual(['Ann', 'Bo']);
    room.wait(90);
    expect(room.seats).toEqual(['Ann', '']);
  });
});

describe('a solo match that began with nobody waiting', () => {
  function paused() {
    const room = evening({ mode: 'solo' }, ['Ann']);
    room.start();
    room.say('Ann', 'pause');
    return room;
  }
  const queueUp = (room) => [room.join('Bo'), room.say('Bo', 'sit')];

  it('stays paused for ten minutes when a passer-by queues', () => {
    const room = paused();
    queueUp(room);
    room.wait(599);
    expect(room.room.phase).toBe('paused');
    room.wait(2);
    expect(room.room.phase).toBe('countdown');
  });

  it('keeps its player for those ten minutes while they are away', () => {
    const room = paused();
    room.say('Ann', 'away');
    room.wait(599);
    expect([room.room.phase, room.seats]).toEqual(['paused', ['Ann']]);
  });

  it('has ten minutes in all while someone waits, also after a restart', () => {
    const room = paused();
    room.restart();
    room.join('Ann');
    queueUp(room);
    room.say('Ann', 'resume');
    room.say('Ann', 'pause');
    room.wait(400);
    room.say('Ann', 'resume');
    room.say('Ann', 'pause');
    expect(room.state.match.resumeIn).toBe(200);
  });
});

it('tells someone who lost their seat while offline, when they are back', () => {
  const room = evening({ mode: 'coop' }, ['Ann', 'Bo']);
  room.start();
  room.drop('Bo');
  room.wait(91);
  room.join('Bo');
  expect(room.notices('Bo')).toMatchObject([{ code: 'unseated' }]);
});

it('starts the clock again for each absence', () => {
  const room = evening({ mode: 'coop' }, ['Ann', 'Bo']);
  room.start();
  for (const _ of range(3)) {
    room.say('Bo', 'away');
    room.wait(60);
    room.say('Bo', 'back');
    room.wait(0.1);
  }
  expect(room.seats).toEqual(['Ann', 'Bo']);
});

it("frees the seat of a quick-play partner who has gone, but not a lone waiter's", () => {
  const room = evening({ contest: 'quickPlay' }, ['Ann']);
  room.restart();
  room.join('Ann');
  room.say('Ann', 'away');
  room.wait(120);
  room.join('Bo');
  room.wait(20);
  room.say('Ann', 'back');
  room.drop('Bo');
  expect(room.seats).toEqual(['Ann', 'Bo']);
  room.wait(11);
  expect(room.seats).toEqual(['Ann', '']);
});

it('stops an endless match between bots when its last spectator has left, but not for a reload', () => {
  const room = evening({ game: 'invaders', mode: 'coop', bots: 2, settings: { length: 'endless' } });
  room.join('Eve');
  room.wait(1);
  room.drop('Eve');
  room.wait(2);
  room.join('Eve');
  room.wait(2);
  expect([room.room.phase, room.room.matchesBegun]).toEqual(['playing', 1]);
  room.leave('Eve');
  room.wait(3.1);
  expect(room.room.inPlay).toBeUndefined();
  room.wait(30);
  expect(room.room.matchesBegun).toBe(1);
});

it('frees the seats of a match of turns to which nobody comes back after a restart', () => {
  const room = evening({ mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy']);
  room.start();
  room.restart();
  room.join('Di');
  room.say('Di', 'sit');
  room.wait(95);
  expect(room.seats).toEqual(['Di', '', '']);
});
