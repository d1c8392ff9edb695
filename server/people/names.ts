import { randomInt } from 'node:crypto';
import { MAX_NAME } from '../../shared/protocol/limits.ts';
import { Refusal } from '../core/refusal.ts';
import { isObscene } from './obscenity.ts';
import { cleanText } from './text.ts';

const wordsIn = (text: string): string[] => text.split(' ');

/** `wanted` as it will be shown. Throws a Refusal if it cannot be. */
export function checkName(wanted: string): string {
  const name = cleanText(wanted, MAX_NAME);
  if (!name) throw new Refusal('emptyName');
  if (isObscene(name)) throw new Refusal('obsceneName');
  return name;
}

const ADJECTIVES = wordsIn(
  'Brave Swift Lucky Neon Turbo Cosmic Jolly Mighty Sly Zesty Bold Nimble Fuzzy Hyper Retro Sunny',
);
const ANIMALS = wordsIn('Otter Falcon Gecko Panda Moth Yak Squid Lynx Newt Badger Koala Heron Mantis Walrus Fox Toad');

export const madeUpName = (): string =>
  `${ADJECTIVES[randomInt(ADJECTIVES.length)]} ${ANIMALS[randomInt(ANIMALS.length)]}`;

/** A name inside a sentence, isolated so that a right-to-left one does not reorder the words around it. */
export const quoted = (name: string): string => `“\u2068${name}\u2069”`;
