// Refusing a real name is worse than passing a rude one, which the host can change. The `obscenity` package alone
// refuses Anushka, Fukuda and Dickson, so here it supplies the words and sees through disguises, and no more.

import { englishDataset, englishRecommendedTransformers, parseRawPattern, RegExpMatcher } from 'obscenity';
import { isObsceneInOtherLanguages } from './other-languages.ts';

const listOf = (words: string): string[] => words.trim().split(/\s+/);

const { blacklistedTerms } = englishDataset.build();
const wordOf = (termId: number): string | undefined =>
  englishDataset.getPayloadWithPhraseMetadata({ termId, startIndex: 0, endIndex: 0, matchLength: 0 }).phraseMetadata
    ?.originalWord;

/** The package's words, and some that it lacks. */
const WORDS = [
  ...new Set(blacklistedTerms.flatMap(({ id }) => wordOf(id) ?? [])),
  ...listOf('coon faggot fck fvck gook nigga paki phuck raghead slutty spic towelhead wanker wetback'),
];
/** Given names or surnames somewhere. They pass when written plainly, as a word of their own. */
const ALSO_NAMES = listOf(`
  abeed abo anal anus arse bastard boob boonga chink cock coon cum dick dyke felch gook hooker kike negro paki porn prick
  rape scat semen spic tit wank`);
/** Part of no name, so they count inside a longer word too. */
const NEVER_IN_A_NAME = new RegExp(
  listOf(`
    bitch(?!an) blowjob buttplug cocksuck ^cunt cunts?$ faggot fuck gangbang handjob hentai masturbat n[il]gger ^nigga
    nigga[sz]?$ orgasm pussy ^rapist retard ^twat vagina ^whore`).join('|'),
);
/** What turns any listed word into an insult, and not into a surname such as Hancock or Shitole. */
const BEFORE = /^(big|bull|dip|dumb|eat|fat|hard|horse|huge|lick|little|my|small|suck|tiny|ur|your|x)*$/;
const AFTER = /^(bag|boy|brain|eater|face|girl|head|hole|hub|licker|lord|lover|master|star|sucker|wad|wipe|s|x)*$/;

/** `numbered` is a word that had digits on it. */
function isPlainlyObscene(letters: string, numbered: boolean): boolean {
  if (NEVER_IN_A_NAME.test(letters.normalize('NFD').replace(/\p{M}/gu, ''))) return true;
  return WORDS.some((word) => {
    const at = letters.indexOf(word);
    if (at < 0) return false;
    const [before, after] = [letters.slice(0, at), letters.slice(at + word.length)];
    const isName = ALSO_NAMES.includes(word) && !numbered && !before && (!after || after === 's');
    return !isName && BEFORE.test(before) && AFTER.test(after);
  });
}

/** The package's patterns, and each word wherever it stands. Its transformers may reduce a doubled letter to one. */
const matcher = new RegExpMatcher({
  ...englishRecommendedTransformers,
  blacklistedTerms: [
    ...blacklistedTerms.map(({ pattern }) => pattern),
    ...WORDS.map((word) => parseRawPattern(word.replace(/([^beolsg])\1/g, '$1'))),
  ].map((pattern, id) => ({ id, pattern })),
});

/** A digit or symbol for a letter, a letter three times over, or look-alikes from another script. */
const DISGUISE = /[\d@$!*|(/]|(.)\1\1|[a-z][\p{sc=Cyrillic}\p{sc=Greek}]|[\p{sc=Cyrillic}\p{sc=Greek}][a-z]/u;

/** The parts of `word` that are a listed word in disguise. */
const disguisedIn = (word: string): string[] =>
  matcher
    // The package reads 6 as g, but not 9.
    .getAllMatches(word.replaceAll('9', '6'))
    .map(({ startIndex, endIndex }) => word.slice(startIndex, endIndex + 1))
    .filter((part) => DISGUISE.test(part));

function isObsceneWord(word: string): boolean {
  const runs = word.match(/[\p{L}\p{M}]+/gu) ?? [];
  if (runs.some((letters) => isPlainlyObscene(letters, /\d/.test(word)))) return true;
  if (!/[a-z]/.test(word) || !DISGUISE.test(word)) return false;
  // Digits at either end are usually just a number (Josh17), unless the whole word needs them (sh17).
  return disguisedIn(word.replace(/^\d+|\d+$/g, '')).length > 0 || disguisedIn(word).includes(word);
}

/** These count with a gap in them too. A milder word could be a given name and a surname run together. */
const WORST = /^(cunt|faggot|fuck(er|you)?|nigg(a|er))s?$/i;
const SEPARATORS = /[\s_.,:;+~'"-]+/;
const CAMEL_HUMP = /(?<=\p{Ll})(?=\p{Lu})/gu;

export function isObscene(text: string): boolean {
  const plain = text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const words = plain.split(SEPARATORS);
  if (WORST.test(words.join(''))) return true;
  // A word may be spelled out with spaces or dots, or run into its neighbour as in "MrRude".
  const spelledOut = words.map((word) => (word.length === 1 ? word : ' ')).join('');
  const readings = new Set([...words, ...spelledOut.split(' '), ...words.flatMap((word) => word.split(CAMEL_HUMP))]);
  return (
    [...readings].some((word) => isObsceneWord(word.toLowerCase())) ||
    isObsceneInOtherLanguages([...readings, words.join('')])
  );
}
