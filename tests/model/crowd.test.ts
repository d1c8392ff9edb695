import { expect, it } from 'vitest';
import { crowdStandings } from '../../client/model/crowd.ts';
import { range } from '../../shared/core/maths.ts';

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
