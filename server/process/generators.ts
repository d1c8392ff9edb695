import { randomInt } from 'node:crypto';
import { randomText } from '../core/secrets.ts';
import type { Generators } from '../rooms/new-match.ts';

const ID_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ID_LENGTH = 14;

export const realGenerators: Generators = {
  seed: () => randomInt(2 ** 32),
  matchId: () => randomText(ID_LETTERS, ID_LENGTH),
  now: () => new Date(),
};
