import { expect, it } from 'vitest';
import { flatten, readEnglish } from '../../scripts/text/sources.js';
import { sourcesIn } from '../support/sources.ts';
import { bypassesIn } from './bypass.ts';

/** A throw in these is a bug, which goes to the console. */
const ONLY_BUGS_THROW = /^client\/(kit|feeds|music|games|controls)\//;

it.each([
  'const a = <p>go</p>;',
  'const a = <a title="x" />;',
  "showToast('Saved.');",
  "pen.text('GAME OVER', 0, 0);",
  "const a = count > 1 ? 'more players' : '';",
  "throw new Error('That file is too large.');",
])('finds the words in %s', (code) => {
  expect(bypassesIn('a.tsx', code)).toHaveLength(1);
});

it('finds no words in the client that bypass the catalogue', () => {
  const found = sourcesIn(['client', 'examples'], /\.tsx?$/).flatMap(({ path, text }) =>
    bypassesIn(path, text, { errorsAreShown: !ONLY_BUGS_THROW.test(path) }).map((words) => `${path}:${words}`),
  );
  expect(found).toEqual([]);
});

it('has no message that nothing uses', () => {
  const sources = sourcesIn(['client', 'server', 'shared', 'examples'], /\.tsx?$/);
  // The compiler reads `language`.
  const { language: _, ...english } = readEnglish();
  const unused = Object.entries(english).flatMap(([file, messages]) => {
    const users = sources.filter(({ text }) => text.includes(`'#text/${file}'`)).map(({ text }) => text);
    const code = users.join('\n');
    // A group that is handed on whole, or indexed, is used for all that is in it.
    const isUsed = (keys) =>
      keys.some((_, depth) => new RegExp(`\\.${keys.slice(0, depth + 1).join('\\.')}(?![.\\w])`).test(code));
    const name = code.match(new RegExp(`import (\\w+) from '#text/${file}'`))?.[1];
    const isWhole = new RegExp(`(?<!import )\\b${name}(\\[|, |\\))`).test(code) && file !== 'common';
    return flatten(messages)
      .filter(([path]) => !isWhole && !isUsed(path.split('.')) && !code.includes(`'${path}'`))
      .map(([path]) => `${file}.${path}`);
  });
  expect(unused).toEqual([]);
});
