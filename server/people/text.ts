// Names and chat. What people type stays text; this only removes what would hide it or spill over its neighbours.

const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Controls, direction overrides, lone surrogates, and letters that draw nothing. Joiners and emoji tags stay. */
const HIDDEN =
  /(?!\u180e|\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\u115f\u1160\u2800\u3164\uffa0]/gu;
/** All but CJK compatibility ideographs, which normalising would turn into a different way to write the name. */
const NORMALISABLE = /[^\uf900-\ufaff\u{2f800}-\u{2fa1f}]+/gu;
/** No language puts more than three general accents on a letter, or repeats a mark as often. */
const STACKED_ACCENTS = /((?:(?=\p{M})\p{Script=Inherited}){3})(?:(?=\p{M})\p{Script=Inherited})+/gu;
const REPEATED_MARK = /(\p{M})\1{3,}/gu;
/** A script's own vowel signs and medials do pile up: a Burmese or Tibetan syllable can have six. */
const STACKED_MARKS = /(\p{M}{8})\p{M}+/gu;
/** Marks and joiners with no letter before them. */
const UNATTACHED = /(^| )[\p{M}\p{Cf}]+/gu;
/** In code units. A family emoji has 11, and a subdivision's flag 14. */
const LONGEST_GRAPHEME = 16;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** At most `limit` characters, as a reader counts them, on one line. Empty if nothing would show. */
export function cleanText(raw: string, limit: number): string {
  const line = raw
    .replace(/\s/g, ' ')
    .replace(HIDDEN, '')
    .replace(NORMALISABLE, (run) => run.normalize('NFC'))
    .replace(STACKED_ACCENTS, '$1')
    .replace(REPEATED_MARK, '$1$1$1')
    .replace(STACKED_MARKS, '$1')
    .replace(UNATTACHED, '$1')
    .replace(/ +/g, ' ')
    .trim();
  const text = Array.from(graphemes.segment(line), ({ segment }) => segment)
    .filter((grapheme) => grapheme.length <= LONGEST_GRAPHEME)
    .slice(0, limit)
    .join('')
    .trim();
  return VISIBLE.test(text) ? text : '';
}

/** The same for names that look alike. */
export const folded = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
