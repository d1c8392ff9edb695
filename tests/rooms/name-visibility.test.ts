import { expect, it } from 'vitest';
import { nameShownIn } from '../../client/model/name-visibility.ts';
import { evening } from '../support/evening.ts';

it.each([
  [{ mode: 'versus' }, 'listed'],
  [{ mode: 'coop', listed: false }, 'scores'],
  [{ mode: 'coop', listed: false, bots: 1 }, undefined],
  [{ mode: 'versus', listed: false }, undefined],
])('says where a name in the room %j is shown: %s', (request, shown) => {
  expect(nameShownIn(evening(request, ['Ann']).state)).toBe(shown);
});
