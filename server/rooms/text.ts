// Names and chat. What people type stays text; this only removes what would hide it or spill over its neighbours.
import { randomInt } from 'node:crypto';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });
const obscene = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Controls, direction overrides, lone surrogates, and letters that draw nothing. Joiners and emoji tags stay. */
const HIDDEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]/gu;
/** No script needs more marks on one letter. */
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
/** A family emoji has 11 code units, and a subdivision's flag 14. */
const LONGEST_GRAPHEME = 16;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** At most `limit` characters, as a reader counts them, on one line. Empty if nothing would show. */
export function cleanText(raw: string, limit: number): string {
  const line = raw.replace(/\s/g, ' ').replace(HIDDEN, '').normalize('NFC').replace(STACKED_MARKS, '$1');
  const shown = [...graphemes.segment(line)]
    .map(({ segment }) => (segment.startsWith(' ') ? ' ' : segment))
    .filter((grapheme) => grapheme.length <= LONGEST_GRAPHEME && (grapheme === ' ' || VISIBLE.test(grapheme)));
  const tidy = shown.join('').replace(/ +/g, ' ').trim();
  return [...graphemes.segment(tidy)]
    .slice(0, limit)
    .map(({ segment }) => segment)
    .join('')
    .trim();
}

/** The same for names that look alike. */
export const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();

export const isObscene = (name: string): boolean => obscene.hasMatch(folded(name));

const MANNERS = 'Brave Swift Lucky Neon Turbo Cosmic Jolly Mighty Sly Zesty Bold Nimble Fuzzy Hyper Retro Sunny'.split(
  ' ',
);
const BEASTS = 'Otter Falcon Gecko Panda Moth Yak Squid Lynx Newt Badger Koala Heron Mantis Walrus Fox Toad'.split(' ');

export const madeUpName = (): string => `${MANNERS[randomInt(MANNERS.length)]} ${BEASTS[randomInt(BEASTS.length)]}`;
