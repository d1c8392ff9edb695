import { expect, it } from 'vitest';
import { readStoredRoom } from '../../server/colyseus/room-adapter.ts';
import { hashOf, oneCopy } from '../../server/core/level-sets.ts';
import { readText } from '../../shared/games/breakout/levels/format.ts';
import { levelSet } from '../support/level-set.ts';

it('gives rebuilt rooms the copy of a set that the process already has', () => {
  const set = readText(levelSet());
  const hash = hashOf(set);
  const stored = { code: '', epoch: 1, snapshot: JSON.stringify({ levels: { hash } }), inputs: [] };
  const [[, , first], [, , second]] = [0, 1].map(() => readStoredRoom({ ...stored, levels: JSON.stringify(set) }));
  expect(first).toEqual(set);
  expect(second).toBe(first);
  expect(oneCopy(hash, () => set)).toBe(first);
});
