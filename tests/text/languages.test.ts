import { describe, expect, it } from 'vitest';
import crowd from '#text/crowd';
import { problemsIn } from '../../scripts/text/check.js';
import { compileLanguage } from '../../scripts/text/languages.js';
import { flatten, readEnglish, readTranslations } from '../../scripts/text/sources.js';
import { firstLanguageOf, languageFor } from '../../server/core/languages.ts';
import { madeUpName } from '../../server/people/names.ts';
import { botName } from '../../server/rooms/new-match.ts';
import { nameFor } from '../../shared/text/catalogue.ts';
import { inLanguage } from '../support/field-words.ts';

const english = readEnglish();

it('has every message of every translation, with its arguments and plural forms', () => {
  const problems = Object.entries(readTranslations()).flatMap(([tag, messages]) =>
    [...problemsIn(tag, messages, english)].map((problem) => `${tag}: ${problem}`),
  );
  expect(problems).toEqual([]);
});

describe('the check of a translation', () => {
  const source = { game: { won: '{name} has {count, plural, one {# point} other {# points}}', go: 'Go' } };
  const check = (tag, game) => [...problemsIn(tag, { game }, source)];

  it('names what is missing, left over or wrong', () => {
    expect(check('de', { won: '{nmae}: {count, number}', stop: 'Halt' })).toEqual([
      'game.stop: is not in the English',
      'game.won: lacks {name: text}',
      'game.won: has {nmae: text}, which the English has not',
      'game.go: is missing. The English is "Go"',
    ]);
    expect(check('de', { won: '{name', go: 'Los' })).toEqual([expect.stringContaining('not valid ICU')]);
  });

  it("asks for the language's own plural forms", () => {
    const game = { won: '{name} {count, plural, one {# a} other {# b}}', go: 'x' };
    expect([check('de', game), check('pl', game)]).toEqual([
      [],
      ['game.won: lacks the plural forms many, few of {count}'],
    ]);
  });
});

it('finds a language by its tag in any spelling, and makes up names in it', () => {
  expect([' EN_xa', 'en-GB', 'tlh', '*'].map((tag) => languageFor(tag)?.tag)).toEqual([
    'en-XA',
    'en',
    undefined,
    undefined,
  ]);
  expect(firstLanguageOf(['', 'tlh', 'en-XA']).tag).toBe('en-XA');
  expect(madeUpName({ language: languageFor('en-XA') })).not.toMatch(/[a-z]/i);
  expect(madeUpName({})).toMatch(/^[a-z]+ [a-z]+$/i);
});

it("gives each reader the bots' names in their own language, and leaves people's alone", () => {
  const names = [botName(0, 1), botName(1, 2), botName(2, 120), 'My Bot 2', 'Ace Bot'];
  expect(names.map(nameFor)).toEqual(['Rookie Bot 1', 'Regular Bot 2', 'Ace Bot 120', 'My Bot 2', 'Ace Bot']);
  inLanguage(compileLanguage(english, new Map(flatten(readTranslations().es))), () => {
    expect(names.map(nameFor)).toEqual(['Bot Novato 1', 'Bot Medio 2', 'Bot As 120', 'My Bot 2', 'Ace Bot']);
    expect(crowd.leads({ name: names[0], score: 5 })).toContain('Bot Novato 1');
  });
});
