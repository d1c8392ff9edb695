import { randomInt } from 'node:crypto';
import t from '#text/given-names';
import { MAX_NAME } from '../../shared/protocol/limits.ts';
import { inLanguage, type Language } from '../core/languages.ts';
import { Refusal } from '../core/refusal.ts';
import { isObscene } from './obscenity.ts';
import { cleanText } from './text.ts';

/** `wanted` as it will be shown. Throws a Refusal if it cannot be. */
export function checkName(wanted: string): string {
  const name = cleanText(wanted, MAX_NAME);
  if (!name) throw new Refusal('emptyName');
  if (isObscene(name)) throw new Refusal('obsceneName');
  return name;
}

function oneOf(words: string): string {
  const all = words.split(' ');
  return all[randomInt(all.length)];
}

export const madeUpName = ({ language }: { language?: Language }): string =>
  inLanguage(() => t.madeUp({ adjective: oneOf(t.adjectives()), animal: oneOf(t.animals()) }), language);
