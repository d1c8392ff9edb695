import { describe, expect, it } from 'vitest';
import { cupBoard, cupOutcome } from '../../client/model/room/cup.ts';
import { planCup } from '../../client/model/room/cup-plan.ts';
import { giveUp } from '../../client/model/room/pause.ts';
import { queueOf } from '../../client/model/room/seats.ts';
import { nextStep } from '../../client/model/room/steps.ts';
import { verdictOf } from '../../client/model/room/verdict.ts';
import { modesOf } from '../../shared/match/modes.ts';
import { evening } from '../support/evening.ts';
import { seenBy, take } from './seen-by.ts';

function cupFor(names) {
  const room = evening({ mode: 'turns', seats: names.length }, names);
  room.say('Ann', 'cup', { games: ['snake', 'shooter'] });
  /** Plays a match that ends with these scores, by seat. */
  function finish(...scores) {
    room.start();
    room.room.withMatch((live) => {
      for (const [seat, score] of scores.entries()) live.match.players[seat].score = score;
      live.apply({ kind: 'abort', seat: 0 });
    });
  }
  function match(...scores) {
    finish(...scores);
    room.wait(6.5);
  }
  /** `record` is what the database made of the last match, and is empty for one that is not saved. */
  function board(record = 'saved') {
    const seen = seenBy(room, 'Ann');
    Object.assign(seen.info.match, { record });
    return cupBoard(seen);
  }
  const rows = () => board().rows.map(({ place, name, status = '' }) => `${place} ${name} ${status}`.trim());
  return Object.assign(room, { finish, match, board, rows, outcome: () => cupOutcome(seenBy(room, 'Ann').info.cup) });
}

describe('the plan of a cup', () => {
  function planIn(room, wishes?) {
    const games = room.room.deps.games
      .filter(({ id }) => ['snake', 'shooter'].includes(id))
      .map(({ id, rules }) => ({ id, modes: modesOf(Object.values(rules).at(-1)) }));
    return planCup(seenBy(room, 'Ann'), games, wishes);
  }

  it('gives someone alone two bots, and never none', () => {
    const room = evening({}, ['Ann']);
    expect(planIn(room).request.bots).toBe(2);
    expect(planIn(room, { bots: 0 }).request.bots).toBe(1);
  });

  it('leaves out the bots that filled an arena', () => {
    const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
    const room = evening({ game: 'snake', mode: 'arena', settings: { length: 'quick' } }, names);
    room.say('Ann', 'start');
    room.wait(70);
    expect(room.seats).toContain('bot');
    room.say('Ann', 'cup', planIn(room).request);
    expect(room.state.cup.players.map(({ name }) => name)).toEqual(names);
  });

  it('is the cup that the server starts, with or without the queue', () => {
    for (const queue of [true, false]) {
      const room = evening({}, ['Ann', 'Bo', 'Cy']);
      const { names, request, offered } = planIn(room, { queue, skipped: ['snake'] });
      expect(names).toEqual(queue ? ['Ann', 'Bo', 'Cy'] : ['Ann', 'Bo']);
      room.say('Ann', 'cup', request);
      expect(room.state.cup.players.map(({ name }) => name)).toEqual(names);
      expect(offered.filter(({ mode }) => mode)).toEqual([{ id: 'shooter', mode: room.state.mode }]);
    }
  });
});

describe('the board of a cup', () => {
  it('shows who is ready, then the match just played, and then the standings', () => {
    const room = cupFor(['Ann', 'Bo', 'Cy']);
    take(room, 'Bo', nextStep(seenBy(room, 'Bo')));
    expect(room.rows()).toEqual(['1 Ann', '2 Bo ready', '3 Cy']);
    room.finish(10, 30, 10);
    expect(room.board()).toMatchObject({ kind: 'played', current: 0, progress: { number: 1, of: 2 } });
    expect(room.board('').kind).toBe('void');
    expect(room.rows()).toEqual(['1 Bo', '2 Ann', '2 Cy']);
    room.wait(6.5);
    expect(room.board()).toMatchObject({ kind: 'next', current: 1, progress: { number: 2, of: 2 } });
  });

  it('says who gave up', () => {
    const room = cupFor(['Ann', 'Bo']);
    room.start();
    take(room, 'Bo', { commands: giveUp(seenBy(room, 'Bo')) });
    room.wait(2);
    expect(room.rows()).toEqual(['1 Ann', '2 Bo gaveUp']);
    expect(verdictOf(seenBy(room, 'Ann')).why).toEqual([{ kind: 'left', name: 'Bo' }]);
  });
});

describe('the podium', () => {
  function afterOneEach() {
    const room = cupFor(['Ann', 'Bo']);
    room.match(20, 10);
    room.match(10, 20);
    return room;
  }

  it('says when a tie-break won the cup', () => {
    const room = afterOneEach();
    expect(room.board().progress).toEqual({ kind: 'tieBreak' });
    room.match(10, 20);
    expect(room.outcome()).toEqual({ kind: 'winsTieBreak', name: 'Bo' });
  });

  it('shares a cup that is ended before its tie-break, and otherwise names the winner', () => {
    const [tied, led] = [afterOneEach(), cupFor(['Ann', 'Bo'])];
    led.match(20, 10);
    for (const room of [tied, led]) room.say('Ann', 'endCup');
    expect([tied.outcome(), led.outcome()]).toEqual([{ kind: 'shared' }, { kind: 'wins', name: 'Ann' }]);
  });
});

it('does not list someone who gave up a match as queueing', () => {
  const room = cupFor(['Ann', 'Bo']);
  room.start();
  take(room, 'Bo', { commands: giveUp(seenBy(room, 'Bo')) });
  room.wait(1);
  expect(room.queue).toEqual(['Bo']);
  expect(queueOf(seenBy(room, 'Ann'), 3)).toMatchObject({ rows: [], length: 0 });
});
