import { expect, it } from 'vitest';
import { difficultyToOffer, medalFor } from '../../client/model/ending.ts';

it.each([
  [{ won: true, score: 0 }, 'gold'],
  [{ score: 900, best: { score: 900, isNew: true } }, 'silver'],
  [{ score: 750, best: { score: 1000, isNew: false } }, 'bronze'],
  [{ score: 740, best: { score: 1000, isNew: false } }, undefined],
  [{ score: 0 }, undefined],
  [{ score: 9, place: 2, field: 2 }, undefined],
  [{ score: 9, place: 2, field: 3 }, 'silver'],
  [{ score: 9, place: 3, field: 3 }, undefined],
  [{ score: 9, place: 3, field: 4 }, 'bronze'],
])('awards %j %s', (finish, metal) => {
  expect(medalFor(finish)?.metal).toBe(metal);
});

it.each([
  ['lost', 40, 'normal', 'easy'],
  ['lost', 40, 'easy', undefined],
  ['lost', 200, 'normal', undefined],
  ['won', 200, 'normal', 'hard'],
  ['won', 200, 'hard', undefined],
  ['failed', 5, 'normal', undefined],
])('after a match %s in %i s on %s, offers %s', (outcome, seconds, played, offer) => {
  expect(difficultyToOffer(outcome, seconds, played)).toBe(offer);
});
