// Holds a translation to the English catalogue's keys, arguments and plural forms.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { MAX_NAME } from '../../shared/protocol/limits.ts';
import { ARGUMENTS, everyNode } from './message-type.js';
import { flatten } from './sources.js';

/** Counts on screen stay under a million, so the form that some languages have for millions is not asked for. */
const COUNTS = Array.from({ length: 1001 }, (_, count) => count);

function formsOf(tag, type) {
  const rules = new Intl.PluralRules(tag, { type });
  return [...new Set(COUNTS.map((count) => rules.select(count)))];
}

/** Such as `count: number`, and `won: true` for each case of a select. */
const argumentsOf = (nodes) =>
  nodes.flatMap(({ type, value, options }) => {
    if (type === TYPE.select) return Object.keys(options).map((name) => `${value}: ${name}`);
    return type in ARGUMENTS ? `${value}: ${ARGUMENTS[type].kind}` : [];
  });

const hasOneForm = (options) => Object.keys(options).every((form) => form === 'other' || form.startsWith('='));

function* messageProblems(english, translated, forms) {
  const [source, nodes] = [english, translated].map((message) => everyNode(parse(message)));
  const [wanted, given] = [source, nodes].map((each) => new Set(argumentsOf(each)));
  for (const each of wanted) if (!given.has(each)) yield `lacks {${each}}`;
  for (const each of given) if (!wanted.has(each)) yield `has {${each}}, which the English has not`;
  for (const { value, options, pluralType } of nodes.filter(({ type }) => type === TYPE.plural)) {
    // One form may do for all in an ordinal such as "3.", and where it does in English, as in "5 s".
    const inflects = source.some((node) => node.value === value && node.options?.one);
    if (hasOneForm(options) && (pluralType === 'ordinal' || !inflects)) continue;
    const lacking = forms[pluralType].filter((form) => !options[form]);
    if (lacking.length > 0) yield `lacks the plural forms ${lacking.join(', ')} of {${value}}`;
  }
}

function* nameProblems({ madeUp = '', adjectives = '', animals = '' } = {}) {
  const longest = (words) => words.split(' ').toSorted((a, b) => b.length - a.length)[0];
  const name = madeUp.replace('{adjective}', longest(adjectives)).replace('{animal}', longest(animals));
  if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME)
    yield `given-names: "${name}" is longer than ${MAX_NAME} letters`;
}

/** A line for each thing to mend. */
export function* problemsIn(tag, translation, english) {
  // Programs read the headings of CSV files, so those stay in English.
  const { spreadsheets: _, ...translated } = english;
  const [wanted, given] = [translated, translation].map((messages) => new Map(flatten(messages)));
  const forms = { cardinal: formsOf(tag, 'cardinal'), ordinal: formsOf(tag, 'ordinal') };
  for (const path of given.keys()) if (!wanted.has(path)) yield `${path}: is not in the English`;
  for (const [path, text] of wanted) {
    if (!given.has(path)) yield `${path}: is missing. The English is ${JSON.stringify(text)}`;
    else
      try {
        for (const problem of messageProblems(text, given.get(path), forms)) yield `${path}: ${problem}`;
      } catch (error) {
        yield `${path}: is not valid ICU (${error.message})`;
      }
  }
  yield* nameProblems(translation['given-names']);
}
