import { createHash, randomInt } from 'node:crypto';

/** Keys are hashed as they arrive, so that neither a room, Redis nor the database ever holds one. */
export const digest = (secret: string | Uint8Array): string => createHash('sha256').update(secret).digest('base64url');

export const randomText = (letters: string, length: number): string =>
  Array.from({ length }, () => letters[randomInt(letters.length)]).join('');
