import { expect, it } from 'vitest';
import { pointsSoFar } from '../../server/party/guests.ts';
import { placesOf, pointsFor } from '../../shared/standings/points.ts';
import { standingsOf } from '../../shared/standings/standings.ts';

it.each([
  { scores: [7], points: [100], places: [1] },
  { scores: [5, 9], points: [10, 100], places: [2, 1] },
  { scores: [40, 30, 20, 10], points: [100, 70, 40, 10], places: [1, 2, 3, 4] },
  { scores: [9, 9, 4, 0, 0], points: [100, 100, 55, 10, 10], places: [1, 1, 3, 4, 4] },
])('gives $scores the points $points', ({ scores, points, places }) => {
  expect([pointsFor(scores), placesOf(scores)]).toEqual([points, places]);
});

it('counts in a race the points that a score of 0 will get, once anyone has scored', () => {
  const race = (...scores) => [...pointsSoFar(scores.map((score) => ({ guest: {}, score }))).values()];
  expect(race(0, 0)).toEqual([0, 0]);
  expect(race(5, 0)).toEqual([100, 10]);
});

const entrant = (points) => ({ results: points.map((each) => each && { score: each, points: each, replayId: null }) });

it.each([
  { heats: [100, 10, 70], dropsWorst: true, points: 180, dropped: -1 },
  { heats: [100, 10, 70, 40], dropsWorst: true, points: 210, dropped: 1 },
  { heats: [null, 100, 100, 100], dropsWorst: true, points: 300, dropped: 0 },
  { heats: [100, 10, 70, 40], dropsWorst: false, points: 220, dropped: -1 },
])('gives $points for $heats', ({ heats, dropsWorst, points, dropped }) => {
  const entrants = [entrant(heats), entrant(heats.map(() => 10))];
  expect(standingsOf(entrants, { heats: heats.length, dropsWorst })[0]).toMatchObject({ points, dropped });
});
