// What a new room or party needs: its request, and its seeds and ids.
import { randomInt } from 'node:crypto';
import type { LevelSet } from '../../shared/match/setup.ts';
import { randomText } from '../core/secrets.ts';
import type { Opening } from '../rooms/lobby.ts';
import type { Generators } from '../rooms/new-match.ts';

export const ROOM_TYPE = 'arcade';
export const PARTY_TYPE = 'party';

/** `organiserKey` is a hash. */
export type RoomRequest = Opening & {
  organiserKey?: string;
  levels?: { hash: string; set: LevelSet; savedId: string };
};

const ID_LETTERS = 'bcdfghjkmnpqrstvwxz23456789';
const ID_LENGTH = 14;

export const realGenerators: Generators = {
  seed: () => randomInt(2 ** 32),
  matchId: () => randomText(ID_LETTERS, ID_LENGTH),
  now: () => new Date(),
};
