import { expect, it } from 'vitest';
import { crowdStandings } from '../../client/model/crowd.ts';
import { crowdOf } from '../../client/model/room/seats.ts';
import { verdictOf } from '../../client/model/room/verdict.ts';
import { range } from '../../shared/core/maths.ts';
import { games } from '../../shared/games/index.ts';
import { evening } from '../support/evening.ts';
import { seenBy } from './seen-by.ts';

const crowd = (count, teams = 0) =>
  range(count).map((seat) => ({ name: `P${seat}`, score: 10 * (seat + 1), team: teams ? seat % teams : -1 }));

it('lists the best, and tells a player their place only in the upper half', () => {
  const { leaders, own, count } = crowdStandings(crowd(40), [0, 25], 3);
  expect(leaders.map(({ seat, place }) => [seat, place])).toEqual([
    [39, 1],
    [38, 2],
    [37, 3],
  ]);
  expect([count, own.map(({ place }) => place)]).toEqual([40, [15, 0]]);
});

it('never lists the last of a small crowd, nor anyone who has left', () => {
  const members = crowd(4).with(3, { name: 'Gone', score: 99, team: -1, out: true });
  expect(crowdStandings(members, [], 8).leaders.map(({ seat }) => seat)).toEqual([2, 1]);
});

it('ranks teams by as many scores as the smallest has', () => {
  expect(crowdStandings(crowd(5, 2), [], 8).teams).toEqual([
    { team: 0, score: 80, place: 1 },
    { team: 1, score: 60, place: 2 },
  ]);
});

const arena = (request, names) => evening({ game: 'snake', mode: 'arena', ...request }, names, { games });

it('names the latest to come to a lobby, and counts the rest and the bots', () => {
  const room = arena({ bots: 4 }, ['Ann', 'Bo', 'Cy', 'Di', 'Ed']);
  expect(crowdOf(seenBy(room, 'Bo'), 2)).toMatchObject({
    ...{ people: 5, bots: 4, more: 2 },
    own: [{ name: 'Bo' }],
    others: [{ name: 'Di' }, { name: 'Ed' }],
  });
});

it.each([
  [0, { kind: 'youWon' }, { kind: 'wins', name: 'Ann' }],
  [2, { kind: 'teamWins', team: 0 }, { kind: 'teamWins', team: 0 }],
])('with %i teams says who won, and tells nobody that their game is over', (teams, toWinner, toOther) => {
  const room = arena({ teams }, ['Ann', 'Bo']);
  room.say('Ann', 'start');
  const { world } = room.room.inPlay.match;
  Object.assign(world.players[0], { score: 5000 });
  world.deadline = 1;
  room.wait(4);
  expect(verdictOf(seenBy(room, 'Ann'))).toMatchObject({ outcome: toWinner, happy: true });
  expect(verdictOf(seenBy(room, 'Bo'))).toMatchObject({ outcome: toOther, happy: false, why: [] });
});
