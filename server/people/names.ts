// Names reach public pages, so plain obscenities are refused. But refusing a real name is worse than passing a rude
// one, which the host can change: so only whole words count, and none that is also somebody's name.
import { randomInt } from 'node:crypto';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { MAX_NAME } from '../../shared/protocol/limits.ts';
import { Refusal } from '../refusal.ts';
import { cleanText, folded } from './text.ts';

const wordsIn = (text: string): string[] => text.split(/[\s_.,-]+/);

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
/** Words on that list which are given names or surnames somewhere. */
const ALSO_NAMES = wordsIn(
  'abeed abo anal anus arse bastard boob boonga chink cock cum dick dyke felch hooker kike negro porn prick rape scat semen tit wank',
);
/** These are part of no name, and so count inside a longer word too. */
const NEVER_IN_A_NAME = /fuck|nigger|nigga\b|faggot|asshole|arsehole|dickhead|cocksuck|shithead|bullshit/;

function isObsceneWord(word: string): boolean {
  return matcher.getAllMatches(word).some((match) => {
    const listed = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    if (ALSO_NAMES.includes(listed)) return false;
    // The matcher also finds other spellings, many of which are names (Phuc, Bich). One with a digit in it is not.
    const disguised = /[\d\p{S}!@*]/u.test(word) && match.startIndex === 0 && match.endIndex === word.length - 1;
    return disguised || word === listed || word === `${listed}s`;
  });
}

export const isObscene = (name: string): boolean =>
  NEVER_IN_A_NAME.test(folded(name)) || wordsIn(folded(name)).some(isObsceneWord);

/** `wanted` as it will be shown. Throws a Refusal if it cannot be. */
export function checkName(wanted: string): string {
  const name = cleanText(wanted, MAX_NAME);
  if (!name) throw new Refusal('bad_request', 'A name needs at least one letter, number or emoji.');
  if (isObscene(name)) throw new Refusal('bad_request', 'Names appear on public pages. Please choose another.');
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
