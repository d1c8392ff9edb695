import { expect, it } from 'vitest';
import { pauseCommand } from '../../client/model/room/pause.ts';
import { hasFreeSeat } from '../../client/model/room/room.ts';
import { nextStep, otherSteps } from '../../client/model/room/steps.ts';
import { games } from '../../shared/games/index.ts';
import { evening } from '../support/evening.ts';
import { seenBy, take, waitOf } from './seen-by.ts';

const offerIn = (room) => otherSteps(seenBy(room, 'Ann')).find(({ kind }) => kind === 'tryArena');

it('tells someone who finds no seat why, and leaves the loading to its progress bar', () => {
  const room = evening({ game: 'invaders', mode: 'coop' }, ['Ann', 'Bo'], { games });
  room.join('Cy');
  room.say('Ann', 'ready');
  expect(waitOf(room, 'Cy', { device: 'pad' })).toEqual({ kind: 'seatsFull' });
  expect(waitOf(room, 'Ann', { loading: true })).toBeUndefined();
});

it('does not offer the arena because a stranger is watching', () => {
  const room = evening({ game: 'invaders', mode: 'solo' }, ['Ann'], { games });
  room.room.strangers.set('stranger', true);
  expect(offerIn(room)).toBeUndefined();
});

it.each([
  [3, 8],
  [5, 5],
])('gives %i people who take up the offer an arena of %i', (people, players) => {
  const room = evening({ game: 'invaders', mode: 'coop' }, ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].slice(0, people), { games });
  take(room, 'Ann', offerIn(room));
  room.say('Ann', 'start');
  expect(room.seats).toHaveLength(players);
});

it('offers the arena to a room with more people than seats, and leads from there to a match', () => {
  const room = evening({ game: 'invaders', mode: 'coop', rules: 2 }, ['Ann', 'Bo'], { games });
  room.join('Tv', { screen: true, watch: true });
  expect(offerIn(room)).toBeUndefined();
  room.join('Cy');
  take(room, 'Ann', offerIn(room));
  expect(room.seats).toEqual(['Ann', 'Bo', 'Cy']);
  expect([waitOf(room, 'Ann'), waitOf(room, 'Bo')]).toEqual([{ kind: 'openToAll' }, { kind: 'host', name: 'Ann' }]);
  expect([nextStep(seenBy(room, 'Bo')), otherSteps(seenBy(room, 'Ann'))]).toEqual([undefined, []]);
  take(room, 'Ann', nextStep(seenBy(room, 'Ann')));
  expect([room.room.phase, pauseCommand(seenBy(room, 'Ann'))]).toEqual(['countdown', undefined]);
});

it('has a free seat for as long as people do not fill it, though every seat in its list is taken', () => {
  const room = evening({ game: 'snake', mode: 'arena', seats: 2, bots: 1 }, ['Ann'], { games });
  expect([room.seats, hasFreeSeat(seenBy(room, 'Ann'))]).toEqual([['bot', 'Ann'], true]);
  room.join('Bo');
  expect(hasFreeSeat(seenBy(room, 'Ann'))).toBe(false);
});

it('offers a seat in mid-match as soon as there is one', () => {
  const room = evening({ game: 'snake', mode: 'arena', seats: 2 }, ['Ann', 'Bo'], { games });
  room.say('Ann', 'start');
  room.join('Cy');
  expect([nextStep(seenBy(room, 'Cy')), waitOf(room, 'Cy')]).toEqual([undefined, { kind: 'seatsFull' }]);
  room.leave('Bo');
  take(room, 'Cy', nextStep(seenBy(room, 'Cy')));
  expect(seenBy(room, 'Cy').isUp).toBe(true);
});
