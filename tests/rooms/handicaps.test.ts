import { expect, it } from 'vitest';
import { recordOf } from '../../server/persistence/match-record.ts';
import { evening } from '../support/evening.ts';
import { puppet, withModes } from '../support/fixture-games.ts';
import { because } from '../support/reasons.ts';

const games = [withModes(puppet, () => ({ handicaps: true }))];
const helped = (names = ['Ann', 'Bo'], request = {}) => evening(request, names, { games });
const handicapsOf = (list) => list.map(({ handicap }) => handicap);

it("is set by the host or the seat's own player, between matches, in a mode that has it", () => {
  const room = helped();
  room.say('Bo', 'handicap', { seat: 1, handicap: 3 });
  room.say('Ann', 'handicap', { seat: 1, handicap: 2 });
  expect(handicapsOf(room.state.seats)).toEqual([0, 2]);
  expect(() => room.say('Bo', 'handicap', { seat: 0, handicap: 1 })).toThrow(because('notHost'));
  expect(() => room.say('Ann', 'handicap', { seat: 5, handicap: 1 })).toThrow(because('seatEmpty'));
  room.start();
  expect(() => room.say('Bo', 'handicap', { seat: 1, handicap: 3 })).toThrow(because('matchInPlay'));
  expect(() => evening({}, ['Ann']).say('Ann', 'handicap', { seat: 0, handicap: 1 })).toThrow(because('noHandicaps'));
});

it('cannot be slipped past a rival who is ready', () => {
  const room = helped();
  room.say('Ann', 'ready');
  room.say('Bo', 'handicap', { seat: 1, handicap: 3 });
  room.say('Bo', 'ready');
  expect(room.room.phase).toBe('lobby');
});

it('is shown, survives restarts, and leaves the match unranked', () => {
  const room = helped();
  room.say('Bo', 'handicap', { seat: 1, handicap: 2 });
  for (const next of [room.start, () => room.wait(3.2)]) {
    room.restart();
    for (const name of ['Ann', 'Bo']) room.join(name);
    next();
  }
  room.press('Bo', { y: 1 });
  const { entrants, unranked } = room.state.match;
  expect([handicapsOf(entrants), unranked, recordOf(room.room.live, 0).board]).toEqual([[0, 2], 'handicap', '']);
});

it('goes with its player through the queue, and not to whoever has their seat next', () => {
  const room = helped(['Ann', 'Bo', 'Cy'], { rotation: 'winner' });
  room.say('Bo', 'handicap', { seat: 1, handicap: 2 });
  room.play('Ann');
  room.play('Ann');
  expect(room.told.finished.map(({ match }) => match.setup.handicaps)).toEqual([[0, 2], undefined]);
  expect([room.seats, handicapsOf(room.state.seats)]).toEqual([
    ['Ann', 'Bo'],
    [0, 2],
  ]);
});
