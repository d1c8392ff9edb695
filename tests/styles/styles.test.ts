// The type checker cannot see into a style sheet, so these hold the two sides together.
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { sourcesIn } from '../support/sources.ts';

const withoutComments = ({ path, text }) => ({ path, text: text.replace(/\/\*[\s\S]*?\*\//g, '') });
const sheets = sourcesIn(['client'], /\.css$/).map(withoutComments);
const scripts = sourcesIn(['client'], /\.tsx?$/);
const all = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];
const classesIn = (text) => all(text, /\.([a-zA-Z][\w-]*)(?=[^;{}]*\{)/g);

/** `s.name`, or where a script picks a class by a variable, any styled name in it. */
function usesIn(text, name, styled) {
  const picked = text.includes(` ${name}[`) || text.includes(`{${name}[`) || text.includes(`(${name}[`);
  const quoted = picked ? styled.filter((each) => new RegExp(`\\b${each}\\b`).test(text)) : [];
  return [...all(text, new RegExp(`(?<![\\w./-])${name}\\.(\\w+)`, 'g')), ...quoted];
}

const beside = (path, from) => posix.join(posix.dirname(path), from);

/** Each `composes`: the classes that it names, and the sheet that they are in. */
const composed = sheets.flatMap(({ path, text }) =>
  [...text.matchAll(/composes: ([\w ]+?)(?: from "(.*)")?;/g)].map(([, names, from]) => ({
    names: names.split(' '),
    from: from ? beside(path, from) : path,
  })),
);

function usesOf(sheet, styled) {
  const inScripts = scripts.flatMap(({ path, text }) =>
    [...text.matchAll(/import (\w+) from '(.*\.module\.css)'/g)]
      .filter(([, , from]) => beside(path, from) === sheet)
      .flatMap(([, name]) => usesIn(text, name, styled)),
  );
  return [...inScripts, ...composed.filter(({ from }) => from === sheet).flatMap(({ names }) => names)];
}

it('scopes every class to a module', () => {
  const global = sheets.filter(
    ({ path, text }) => text.includes(':global') || (!path.endsWith('.module.css') && classesIn(text).length > 0),
  );
  const plain = scripts.filter(({ text }) => /\bclass="|\bclass=\{['`]|classes\(([^()]*, )?'/.test(text));
  expect([...global, ...plain].map(({ path }) => path)).toEqual([]);
});

it('uses every class, and no other', () => {
  const faults = sheets
    .filter(({ path }) => path.endsWith('.module.css'))
    .flatMap(({ path, text }) => {
      const styled = classesIn(text);
      const used = usesOf(path, styled);
      return [
        ...styled.filter((name) => !used.includes(name)).map((name) => `${path}: .${name} is not used`),
        ...used.filter((name) => !styled.includes(name)).map((name) => `${path}: .${name} has no style`),
      ];
    });
  expect(faults).toEqual([]);
});

it('composes only from the shared sheet, as the build leaves no copy of it in a module', () => {
  expect([...new Set(composed.map(({ from }) => from))]).toEqual(['client/ui/shared.module.css']);
});

it('sets every custom property that it reads, and reads every one that it sets', () => {
  const everything = [...sheets, ...scripts].map(({ text }) => text).join('\n');
  const [set, read] = [all(everything, /(--[a-z][\w-]*)[':]/g), all(everything, /var\((--[\w-]+)/g)];
  const needed = all(everything, /var\((--[\w-]+)\)/g);
  expect(needed.filter((name) => !set.includes(name))).toEqual([]);
  expect(set.filter((name) => !read.includes(name))).toEqual([]);
});

it('uses logical properties, for right-to-left text', () => {
  const physical = /^\s*((margin|padding|border)-(left|right)\b|(left|right):|(text-align|float): (left|right)).*/gm;
  expect(
    sheets.flatMap(({ path, text }) => (text.match(physical) ?? []).map((rule) => `${path}: ${rule.trim()}`)),
  ).toEqual([]);
});
