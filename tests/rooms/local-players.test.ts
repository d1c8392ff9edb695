// Several players at one device.

import { describe, expect, it } from 'vitest';
import { Playback } from '../../shared/replay/playback.ts';
import { evening } from '../support/evening.ts';
import { because } from '../support/reasons.ts';

/** Ann's device, with these people beside her, and then others on devices of their own. */
function sofa(request, beside = ['Kit'], remote = []) {
  const room = evening(request, ['Ann']);
  for (const [index, name] of beside.entries()) room.say('Ann', 'addPlayer', { slot: index + 1, name });
  for (const name of remote) {
    room.join(name);
    room.say(name, 'sit');
  }
  return room;
}

const names = (list) => list.map(({ name }) => name);
const scores = ({ state }) => state.world.players.map(({ score }) => score);
const refusal = (code) => expect.objectContaining({ code });

describe('adding a player', () => {
  it('takes a free seat, once however often it is asked, and one Ready serves the device', () => {
    const room = sofa({ mode: 'coop', seats: 3 }, ['Kit'], ['Bo']);
    room.say('Ann', 'addPlayer', { slot: 1, name: 'Other' });
    expect([names(room.state.seats), room.state.queue]).toEqual([['Ann', 'Kit', 'Bo'], []]);
    for (const name of ['Ann', 'Bo']) room.say(name, 'ready');
    expect(room.room.phase).toBe('countdown');
  });

  it('does not start the match on a Ready from before they came', () => {
    const room = evening({}, ['Ann']);
    room.say('Ann', 'ready');
    room.say('Ann', 'addPlayer', { slot: 1 });
    expect(room.state).toMatchObject({ phase: 'lobby', seats: [{ ready: false }, { ready: false, slot: 1 }] });
  });

  it("adds seats for the host's company up to the mode's most, then replaces a bot, and then queues", () => {
    const room = sofa({ game: 'snake', seats: 2, bots: 1 }, ['Kit', 'Lee', 'Max', 'Noa']);
    expect(names(room.state.seats).sort()).toEqual(['Ann', 'Kit', 'Lee', 'Max']);
    expect(room.state.queue).toMatchObject([{ name: 'Noa', slot: 4 }]);
  });

  it("only queues a guest's company, and anyone's behind locked seats", () => {
    const room = evening({ game: 'snake' }, ['Ann', 'Bo']);
    room.say('Bo', 'addPlayer', { slot: 1, name: 'Kit' });
    room.say('Ann', 'configure', { locked: true });
    room.say('Ann', 'addPlayer', { slot: 1, name: 'Lee' });
    expect([room.seats, names(room.state.queue)]).toEqual([
      ['Ann', 'Bo'],
      ['Kit', 'Lee'],
    ]);
  });

  it('in the middle of a match makes their seat after it, and nobody has to get up', () => {
    const room = sofa({ game: 'snake', seats: 2 });
    room.start();
    room.say('Ann', 'addPlayer', { slot: 2, name: 'Lee' });
    room.restart();
    room.join('Ann');
    room.wait(4);
    room.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    room.wait(4.5);
    expect([names(room.state.seats), room.state.queue]).toEqual([['Ann', 'Kit', 'Lee'], []]);
  });

  it('in solo queues them until a mode has space, and keeps to a number of seats that is chosen', () => {
    const room = sofa({ game: 'invaders', mode: 'solo' }, ['Kit', 'Lee']);
    const seatedAfter = (changes) => {
      room.say('Ann', 'configure', changes);
      return names(room.state.seats);
    };
    expect(seatedAfter({ mode: 'coop' })).toEqual(['Ann', 'Kit', 'Lee']);
    expect(seatedAfter({ mode: 'solo' })).toEqual(['Ann']);
    expect(seatedAfter({ mode: 'coop' })).toEqual(['Ann', 'Kit', 'Lee']);
    expect(seatedAfter({ seats: 2 })).toEqual(['Ann', 'Kit']);
    expect(seatedAfter({ settings: { difficulty: 'hard' } })).toEqual(['Ann', 'Kit']);
  });

  it('puts nobody ahead of someone who was queueing first', () => {
    const room = sofa({ game: 'snake', seats: 2 }, ['Kit'], ['Bo']);
    room.say('Ann', 'addPlayer', { slot: 2, name: 'Lee' });
    expect([room.state.seats.length, names(room.state.queue)]).toEqual([2, ['Bo', 'Lee']]);
  });

  it('is undone by removing them, with the seat that was added and no other', () => {
    const room = sofa({ game: 'snake', seats: 3 }, ['Kit', 'Lee', 'Max']);
    room.restart();
    room.join('Ann');
    for (const slot of [1, 1, 2]) room.say('Ann', 'removePlayer', { slot });
    expect(names(room.state.seats)).toEqual(['Ann', '', 'Max']);
  });

  it('seats people at a big screen, which has no seat itself', () => {
    const room = evening();
    room.join('Screen', { watch: true, screen: true });
    for (const slot of [1, 2]) room.say('Screen', 'addPlayer', { slot });
    room.say('Screen', 'ready');
    expect(room.state).toMatchObject({ phase: 'countdown', seats: [{ slot: 1 }, { slot: 2 }] });
  });
});

describe('inputs', () => {
  it("go to their own slot's seat, and never to another connection's", () => {
    const room = sofa({ game: 'puppet', mode: 'coop', seats: 3 }, ['Kit'], ['Bo']);
    room.start();
    room.press('Ann', { fire: true }, 1);
    expect(scores(room)).toEqual([0, 1, 0]);
    for (const slot of [1, 2]) room.press('Bo', { fire: true }, slot);
    room.press('Ann', { fire: true }, 2);
    room.press('Ann', { fire: true });
    expect(scores(room)).toEqual([1, 1, 0]);
  });

  it('are taken one a tick for each seat, however many come', () => {
    const room = sofa({});
    room.start();
    for (const frame of Array(100).fill({ x: 0, y: 0, fire: true, aim: 0, slot1: 9 }))
      room.room.live.inputs.receiveFrame(room.member('Ann'), frame);
    room.wait(0.1);
    expect(scores(room)).toEqual([6, 6]);
  });

  it('in turns come from the slot that is up', () => {
    const room = sofa({ mode: 'turns' });
    room.start();
    room.press('Ann', { fire: true }, 1);
    expect(scores(room)).toEqual([0]);
    room.press('Ann', { y: 1 });
    room.wait(6);
    room.press('Ann', { fire: true }, 1);
    expect([room.state.match.firstSeat, scores(room)]).toEqual([1, [1]]);
  });
});

describe('names', () => {
  it('follow the rules for any other, and reach the tally and the match', () => {
    const room = sofa({}, ['ann'], ['Bo']);
    expect(names(room.state.seats)).toEqual(['Ann', 'ann 2']);
    room.start();
    room.press('Ann', { y: 1 }, 1);
    expect(room.say('Ann', 'namePlayer', { slot: 1, name: ' BO\u202e ' })).toBe('BO 2');
    expect([names(room.state.tally), names(room.state.match.entrants)]).toEqual([
      ['BO 2', 'Ann'],
      ['Ann', 'BO 2'],
    ]);
    expect(() => room.say('Ann', 'namePlayer', { slot: 1, name: 'fuck' })).toThrow(refusal('bad_request'));
    expect(() => room.say('Bo', 'namePlayer', { slot: 1, name: 'Mine' })).toThrow(refusal('not_found'));
    expect(() => room.say('Bo', 'addPlayer', { slot: 1, name: 'fuck' })).toThrow(refusal('bad_request'));
  });

  it('are no way round a mute or the limit on renaming', () => {
    const room = evening({}, ['Ann', 'Bo']);
    room.say('Ann', 'mute', { sessionId: room.member('Bo').session, muted: true });
    room.say('Bo', 'addPlayer', { slot: 1, name: 'Hear me' });
    expect(names(room.state.queue)).not.toContain('Hear me');
    expect(() => room.say('Bo', 'namePlayer', { slot: 1, name: 'Hear me' })).toThrow(refusal('not_allowed'));
    room.say('Ann', 'addPlayer', { slot: 1 });
    const flood = () => [...'abcdef'].map((name, index) => room.say('Ann', 'namePlayer', { slot: index % 2, name }));
    expect(flood).toThrow(refusal('too_fast'));
  });

  it('are free again once the device has left', () => {
    const room = sofa({});
    room.leave('Ann');
    expect([room.join('Kit').name, room.join('Ann').nameOf(1)]).toEqual(['Kit', 'Kit 2']);
  });
});

describe('the host', () => {
  function hosted() {
    const room = evening({ mode: 'coop', seats: 3 }, ['Ann', 'Bo']);
    room.say('Bo', 'addPlayer', { slot: 1, name: 'Kit' });
    return { room, sessionId: room.member('Bo').session };
  }

  it('sees each in People, and can rename one or take one out', () => {
    const { room, sessionId } = hosted();
    room.say('Ann', 'rename', { sessionId, slot: 1, name: 'Lee' });
    const people = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Lee', sessionId, slot: 1, role: 'playing', index: 2 }];
    expect(room.say('Ann', 'people')).toMatchObject({ total: 3, people });
    room.say('Ann', 'remove', { sessionId, slot: 1 });
    expect([room.seats, room.say('Ann', 'people').total]).toEqual([['Ann', 'Bo', ''], 2]);
    expect(room.notices('Bo').at(-1).message).toContain('Lee');
  });

  it('removes a whole device, and nobody else removes anyone', () => {
    const { room, sessionId } = hosted();
    const host = { sessionId: room.member('Ann').session, slot: 0 };
    expect(() => room.say('Bo', 'remove', host)).toThrow(refusal('not_allowed'));
    room.say('Ann', 'remove', { sessionId });
    expect(room.seats).toEqual(['Ann', '', '']);
  });
});

describe('an evening', () => {
  it('keeps names, the queue and a tally line each through a restart', () => {
    const room = sofa({ rotation: 'winner' }, ['Kit'], ['Bo']);
    room.start();
    room.restart();
    for (const name of ['Ann', 'Bo']) room.join(name);
    room.wait(3.2);
    room.press('Ann', { y: 1 }, 1);
    room.wait(4.5);
    expect(room.state).toMatchObject({
      seats: [{ name: 'Bo' }, { name: 'Kit', slot: 1 }],
      queue: [{ name: 'Ann', slot: 0 }],
      tally: [
        { name: 'Kit', wins: 1 },
        { name: 'Ann', wins: 0 },
      ],
    });
    const [{ match, log, unranked }] = room.told.finished;
    expect([new Playback(match.game, match.setup, log).finish().hash(), unranked]).toEqual([match.hash(), undefined]);
    room.leave('Ann');
    expect([room.seats, room.queue]).toEqual([['Bo', ''], []]);
    room.restart();
    room.join('Ann');
    room.say('Ann', 'addPlayer', { slot: 1 });
    expect([names(room.state.seats), names(room.state.tally)]).toEqual([
      ['Bo', 'Ann', 'Kit'],
      ['Kit', 'Ann'],
    ]);
  });

  it('gives each their own handicap', () => {
    const room = evening({ game: 'snake', seats: 3 }, ['Ann', 'Bo']);
    room.say('Bo', 'addPlayer', { slot: 1 });
    room.say('Bo', 'handicap', { seat: 2, handicap: 2 });
    room.start();
    expect(room.room.live.match.setup.handicaps).toEqual([0, 0, 2]);
  });

  it('rotates three at one device, and hurries nobody for a queue that is only their own', () => {
    const room = sofa({ game: 'breakout', rotation: 'rotate' }, ['Kit', 'Lee']);
    room.wait(200);
    expect([names(room.state.seats), room.notices('Ann')]).toEqual([['Ann', 'Kit'], []]);
    room.start();
    room.wait(1);
    room.room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));
    room.wait(4.5);
    expect([names(room.state.seats), names(room.state.queue)]).toEqual([['Lee', 'Kit'], ['Ann']]);
  });
});

describe('absence', () => {
  it('pauses a match that is all at one device, so that a reload costs nothing', () => {
    const room = sofa({ mode: 'coop' });
    room.start();
    room.drop('Ann');
    room.wait(20);
    expect(room.room.phase).toBe('paused');
    room.join('Ann');
    room.wait(3.2);
    room.press('Ann', { fire: true }, 1);
    expect([scores(room), room.room.live.unranked]).toEqual([[0, 1], undefined]);
  });

  it('gives each seat a bot while others play on, and each back', () => {
    const room = sofa({ mode: 'coop', seats: 3 }, ['Kit'], ['Bo']);
    const minded = () => room.state.match.entrants.map((entrant) => entrant.minded);
    room.start();
    room.drop('Ann');
    room.wait(2.1);
    expect(minded()).toEqual([true, true, false]);
    room.join('Ann');
    room.wait(0.1);
    expect(minded()).toEqual([false, false, false]);
  });

  it('of a gamepad pauses, says whose it was, and uses one of their pauses', () => {
    const room = sofa({ mode: 'coop', seats: 3 }, ['Kit'], ['Bo']);
    room.start();
    expect(() => room.say('Bo', 'unplugged', { slot: 1 })).toThrow(refusal('not_now'));
    for (const _ of [1, 2]) {
      room.say('Ann', 'unplugged', { slot: 1 });
      expect(room.state).toMatchObject({ phase: 'paused', match: { pausedBy: 1, unplugged: true } });
      room.say('Ann', 'resume');
    }
    expect(() => room.say('Ann', 'unplugged', { slot: 1 })).toThrow(because('noPausesLeft'));
  });
});
