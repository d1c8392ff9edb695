import { expect, it } from 'vitest';
import { knowsRoom, snapshotOf } from '../../server/rooms/snapshot.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { evening } from '../support/evening.ts';

/** Whether this release takes the room over, and whether one does whose Snake ends at rules 2. */
function takenOver({ room }) {
  const older = { ...snake, rules: { 1: snake.rules[1], 2: snake.rules[2] } };
  return [snake, older].map((game) => knowsRoom(snapshotOf(room), { ...room.deps, games: [game] }));
}

it('leaves results under newer rules to a process that can show them', () => {
  const room = evening({ game: 'snake', mode: 'solo' }, ['Ann']);
  expect(takenOver(room)).toEqual([true, true]);
  room.say('Ann', 'start');
  room.room.withMatch((live) => live.cancel());
  expect(room.room.phase).toBe('results');
  expect(takenOver(room)).toEqual([true, false]);
});

it('leaves the lobby of a newer mode to a process that has it', () => {
  expect(takenOver(evening({ game: 'snake', mode: 'arena' }, ['Ann']))).toEqual([true, false]);
});
