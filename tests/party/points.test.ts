import { expect, it } from 'vitest';
import { placesOf, pointsFor, totalOf } from '../../shared/standings/points.ts';

it.each([
  { scores: [7], points: [100], places: [1] },
  { scores: [5, 9], points: [10, 100], places: [2, 1] },
  { scores: [40, 30, 20, 10], points: [100, 70, 40, 10], places: [1, 2, 3, 4] },
  { scores: [9, 9, 4, 0, 0], points: [100, 100, 55, 10, 10], places: [1, 1, 3, 4, 4] },
])('gives $scores the points $points', ({ scores, points, places }) => {
  expect([pointsFor(scores), placesOf(scores)]).toEqual([points, places]);
});

it('drops the worst heat only from four on', () => {
  expect(totalOf([100, 10, 70])).toEqual({ points: 180, dropped: -1 });
  expect(totalOf([100, 10, 70, 40])).toEqual({ points: 210, dropped: 1 });
  expect(totalOf([0, 100, 100, 100])).toEqual({ points: 300, dropped: 0 });
});
