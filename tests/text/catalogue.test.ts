import compile from 'icu-minify/compile';
import { afterEach, describe, expect, it } from 'vitest';
import common from '#text/common';
import { compileLanguage } from '../../scripts/text/languages.js';
import { messageType } from '../../scripts/text/message-type.js';
import { pseudo } from '../../scripts/text/pseudo.js';
import { flatten, readEnglish } from '../../scripts/text/sources.js';
import { catalogue, say, translate } from '../../shared/text/catalogue.ts';
import { setLocale } from '../../shared/text/locale.ts';

const message = (source) => catalogue('test', { it: compile(source) }).it;

afterEach(() => {
  translate({});
  setLocale('en');
});

describe('a message', () => {
  it('has plurals, ordinals and numbers as its locale writes them', () => {
    expect([1, 1200].map((points) => common.points({ points }))).toEqual(['1 point', '1,200 points']);
    expect([1, 2, 3, 11, 22].map((place) => common.place({ place }))).toEqual(['1st', '2nd', '3rd', '11th', '22nd']);
    setLocale('de');
    expect(common.points({ points: 1200 })).toBe('1.200 points');
  });

  it('isolates names, joins lists, and takes no markup from either', () => {
    const wins = message('{names} <b>win</b> at {game}');
    expect(wins({ names: ['<b>{x}', 'علي'], game: 'Snake', b: (words) => ({ words }) })).toEqual([
      '\u2068<b>{x}\u2069 and \u2068علي\u2069 ',
      { words: ['win'] },
      ' at Snake',
    ]);
  });

  it('is translated even if it was taken before the language came, and stays English if that lacks it', () => {
    const { cancel, close } = common;
    translate(compileLanguage(readEnglish(), new Map([['common.cancel', 'Abbrechen']])));
    expect([cancel(), close()]).toEqual(['Abbrechen', 'Close']);
  });

  it('follows a list that changes in place', () => {
    const [said, games] = [message('{games}'), ['A']];
    expect(said({ games })).toBe('A');
    games.push('B');
    expect(said({ games })).toBe('A and B');
  });

  it('is chosen by the kind of a case', () => {
    expect(say(common, { kind: 'seconds', seconds: 3 })).toBe('3 s');
  });

  it('has a type that asks for each of its arguments', () => {
    expect(messageType('Go')).toBe('() => string');
    expect(messageType('{n, plural, other {# on {day, date}}}')).toBe('(values: { n: number; day: Date }) => string');
  });
});

describe('the pseudo-language', () => {
  it('accents every letter, and leaves arguments alone', () => {
    expect(pseudo("{name}'s go, {n, plural, other {# s}}")).toBe("{name}''šš ĝöö, {n,plural,other{# š}}");
  });

  it('is 40% longer', () => {
    const english = flatten(readEnglish());
    const plain = english.map(([, text]) => text).filter((text) => !/[{<]/.test(text));
    const [before, after] = [plain.join(''), plain.map(pseudo).join('')];
    expect(after).not.toMatch(/[a-z]/i);
    expect(after.length / before.length).toBeCloseTo(1.4, 1);
  });
});
