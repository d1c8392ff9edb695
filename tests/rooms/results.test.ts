// What the end of a match means for seats, the tally and the results screen.
import { describe, expect, it } from 'vitest';
import { costOfGivingUp } from '../../client/model/room/pause.ts';
import { roomOf } from '../../client/model/room/room.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { evening } from '../support/evening.ts';

const cutShort = ({ room }) => room.withMatch((live) => live.apply({ kind: 'abort', seat: 0 }));

describe('a draw under "Winner stays"', () => {
  it('is no win, so the queue gets its turn', () => {
    const room = evening({ rotation: 'winner' }, ['Ann', 'Bo', 'Cy']);
    room.start();
    cutShort(room);
    expect(room.state).toMatchObject({ match: { draw: true }, tally: [{ wins: 0 }, { wins: 0 }] });
    room.wait(4.5);
    expect(room.seats).toContain('Cy');
  });

  it('sends whoever lost to the queue first', () => {
    const room = evening({ rotation: 'winner', mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy', 'Di']);
    room.start();
    for (const seat of [0, 1]) room.room.live.match.players[seat].score = 5;
    cutShort(room);
    room.wait(4.5);
    expect(room.seats).toEqual(['Ann', 'Bo', 'Di']);
  });
});

describe('someone who queues on the results screen', () => {
  function lateCy(rotation) {
    const room = evening({ rotation }, ['Ann', 'Bo']);
    room.play('Ann');
    room.say('Ann', 'ready');
    room.join('Cy');
    room.say('Cy', 'sit');
    room.say('Bo', 'ready');
    return room;
  }

  it.each([
    ['rotate', ['Cy', 'Bo'], ['Ann']],
    ['winner', ['Ann', 'Cy'], ['Bo']],
  ])('plays the next match under %s, and the seats change once', (rotation, seats, queue) => {
    const room = lateCy(rotation);
    room.wait(10);
    expect([room.room.phase, room.seats, room.queue]).toEqual(['results', seats, queue]);
  });

  it('holds nobody up where seats stay', () => expect(lateCy('stay').room.phase).toBe('countdown'));
});

describe('in turns', () => {
  /** Ann has scored in the first of her turns, and Bo is up. */
  function afterAnn(length, request = {}) {
    const room = evening({ mode: 'turns', settings: { length }, ...request }, ['Ann', 'Bo']);
    room.start();
    room.press('Ann', { fire: true });
    while (room.room.live.match.turn.seat === 0) room.wait(1);
    return room;
  }
  function playOut(room) {
    while (room.room.inPlay) room.wait(1);
    return room.state;
  }

  it.each([false, true])('someone who leaves after their last turn can still win (restart: %s)', (restart) => {
    const room = afterAnn('quick');
    expect(room.state.match.entrants).toMatchObject([{ finished: true }, { finished: false }]);
    room.leave('Ann');
    if (restart) {
      room.restart();
      room.join('Bo');
    }
    expect(playOut(room)).toMatchObject({
      match: { entrants: [{ won: true }, { won: false }] },
      tally: [{ name: 'Ann', played: 1, wins: 1 }, { name: 'Bo' }],
    });
    const { match, log } = room.room.live;
    expect(new Playback(match.game, match.setup, log).finish().winners).toEqual([0]);
  });

  it('someone who leaves with a turn to come gives up', () => {
    const room = afterAnn('standard');
    room.leave('Ann');
    expect(playOut(room).tally).toMatchObject([
      { name: 'Bo', wins: 1 },
      { name: 'Ann', played: 1, wins: 0 },
    ]);
  });

  it('the page says that a score stands only once it does', () => {
    const room = afterAnn('quick');
    const seenBy = (name) =>
      roomOf({ info: room.state, game: room.room.game, sessionId: room.member(name).session, device: 'page' });
    expect(['Ann', 'Bo'].map(seenBy).map(costOfGivingUp)).toEqual(['rest', 'contest']);
  });

  it('someone who is removed does not win', () => {
    const room = afterAnn('quick');
    room.say('Ann', 'host', { sessionId: room.member('Bo').session });
    room.say('Bo', 'remove', { sessionId: room.member('Ann').session });
    expect(playOut(room).match.entrants).toMatchObject([{ won: false }, { won: true }]);
  });

  it('the rank is only that of whoever made the score', () => {
    const room = afterAnn('quick');
    playOut(room);
    room.room.saveStatus.rank = 3;
    expect(room.state.match.entrants).toMatchObject([{ rank: 3 }, { rank: 0 }]);
  });
});

describe('a restart', () => {
  it.each(['versus', 'coop', 'turns'])('leaves the results of %s on screen, and saves nothing again', (mode) => {
    const room = evening({ mode }, ['Ann', 'Bo']);
    room.start();
    room.press('Ann', { fire: true });
    cutShort(room);
    room.room.saveStatus = { record: 'saved', replayId: room.room.live.id, board: 'board', rank: 2 };
    const shown = () => JSON.stringify([room.state.phase, room.state.match, room.state.world]).replace(/#\d+/g, '');
    const before = shown();
    room.restart();
    for (const name of ['Ann', 'Bo']) room.join(name);
    room.wait(5);
    expect([shown(), room.told.finished.length]).toEqual([before, 1]);
    room.start();
    expect(room.room.phase).toBe('playing');
  });
});
