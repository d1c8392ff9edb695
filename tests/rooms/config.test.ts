import { expect, it } from 'vitest';
import { applyChanges, newConfig } from '../../server/rooms/config.ts';
import { games } from '../../shared/games/index.ts';

it('keeps no more bots than an arena has seats left', () => {
  const arena = newConfig({ game: 'snake', mode: 'arena', seats: 20, bots: 20 }, games);
  expect(applyChanges(arena, { seats: 10 }, games)).toMatchObject({ seats: 10, bots: 10 });
});
