// Compiles the languages other than English. To keep a download small, each is split by who needs it, and has no keys.
import compile from 'icu-minify/compile';
import { pseudo } from './pseudo.js';
import { flatten } from './sources.js';

const PSEUDO = 'en-XA';

/** Which files of the catalogue each part has. A file goes in the first that takes it. */
const PARTS = {
  none: /^(previews|given-names|spreadsheets)$/,
  admin: /^admin$/,
  editor: /^editor$/,
  scores: /^(scores|walls|record)$/,
  replay: /^(replay|race)$/,
  files: /^reasons-(fields|levels|replay)$/,
  party: /^party/,
  room: /^(room|lobby|cup|local-players|pad)$/,
  main: /./,
};
const FETCHED = Object.keys(PARTS).filter((part) => part !== 'none');
const FOR_THE_SERVER = /^(previews|given-names|bots|modes|cards)$/;

const partOf = (file) => Object.keys(PARTS).find((part) => PARTS[part].test(file));

/** `where` names the message, for when it is not valid. */
export function compileMessage(text, where) {
  try {
    return compile(text);
  } catch (cause) {
    throw new Error(`${where} is not valid ICU (${cause.message}): ${text}`);
  }
}

/** A file's messages in the English order, or reasons by their names. `messages` is by path. */
function compileFile(file, english, messages) {
  const entries = flatten(english, `${file}.`).map(([path]) => [
    path.split('.').at(-1),
    messages.has(path) ? compileMessage(messages.get(path), `${messages.get('language.name')}: ${path}`) : null,
  ]);
  return file.startsWith('reasons') ? Object.fromEntries(entries) : entries.map(([, message]) => message);
}

/** What `translate` takes, for the files that are `wanted`. */
export function compileLanguage(english, messages, wanted = () => true) {
  const files = Object.keys(english).filter(wanted);
  return Object.fromEntries(files.map((file) => [file, compileFile(file, english[file], messages)]));
}

export const pseudoMessages = (english) =>
  new Map(flatten(english).map(([path, text]) => [path, path.startsWith('language.') ? text : pseudo(text)]));

/** As a string, which is quicker to parse and to type-check. */
const dataModule = (data, type) => `import type { Translation } from '../catalogue.ts';
export default JSON.parse(${JSON.stringify(JSON.stringify(data))}) as ${type};\n`;

/** Module sources by name: each language's parts, their loaders, the list of languages, and the server's words. */
export function languageModules(english, translations) {
  const languages = [
    ...Object.entries(translations).map(([tag, messages]) => [tag, new Map(flatten(messages))]),
    [PSEUDO, pseudoMessages(english)],
  ];
  const parts = languages.flatMap(([tag, messages]) =>
    FETCHED.map((part) => {
      const compiled = compileLanguage(english, messages, (file) => partOf(file) === part);
      return [`${tag}.${part}`, dataModule(compiled, 'Translation')];
    }),
  );
  const list = [['en', new Map(flatten(english))], ...languages].map(([tag, messages]) => ({
    tag,
    name: messages.get('language.name') ?? tag,
    direction: messages.get('language.direction') === 'rtl' ? 'rtl' : 'ltr',
  }));
  const server = languages.map(([tag, messages]) => [
    tag,
    compileLanguage(english, messages, (file) => FOR_THE_SERVER.test(file)),
  ]);
  return {
    ...Object.fromEntries(parts),
    languages: `export default ${JSON.stringify(list)};\n`,
    'language-parts': `import type { Translation } from '../catalogue.ts';
export default {${parts.map(([name]) => `\n  '${name}': () => import('./${name}.ts'),`).join('')}
} as Partial<Record<string, () => Promise<{ default: Translation }>>>;\n`,
    'server-words': dataModule(Object.fromEntries(server), 'Partial<Record<string, Translation>>'),
  };
}
