// Compiles shared/text/en/*.json into typed modules, which code imports as `#text/NAME`. A page then downloads only the
// messages that it uses, and no parser. Plain JavaScript, as the type checker needs its output.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import compile from 'icu-minify/compile';
import { messageType } from './message-type.js';
import { pseudo } from './pseudo.js';

const TEXT = fileURLToPath(new URL('../../shared/text', import.meta.url));
const COMPILED = join(TEXT, 'compiled');

const mapValues = (group, change) =>
  Object.fromEntries(Object.entries(group).map(([key, entry]) => [key, change(entry, key)]));

/** Each English file's messages, by its name. */
export const readEnglish = () =>
  Object.fromEntries(
    readdirSync(join(TEXT, 'en')).map((file) => [
      basename(file, '.json'),
      JSON.parse(readFileSync(join(TEXT, 'en', file), 'utf8')),
    ]),
  );

/** Each message with its whole path, such as `lobby.waiting.players`. */
export const flatten = (group, prefix = '') =>
  Object.entries(group).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );

function compiled(entry, path) {
  if (typeof entry !== 'string') return mapValues(entry, (each, key) => compiled(each, `${path}.${key}`));
  try {
    return compile(entry);
  } catch (cause) {
    throw new Error(`The message ${path} is not valid ICU (${cause.message}): ${entry}`);
  }
}

const typeOf = (entry) =>
  typeof entry === 'string'
    ? messageType(entry)
    : `{\n${Object.entries(entry)
        .map(([key, each]) => `${JSON.stringify(key)}: ${typeOf(each)};\n`)
        .join('')}}`;

function englishModule(name, messages) {
  const data = JSON.stringify(compiled(messages, name));
  return `import { catalogue, type Rich } from '../catalogue.ts';
export default /* @__PURE__ */ catalogue<${typeOf(messages)}>('${name}', ${data});\n`;
}

function pseudoModule(english) {
  const messages = Object.fromEntries(flatten(english).map(([path, message]) => [path, compile(pseudo(message))]));
  return `import type { translate } from '../catalogue.ts';
export default ${JSON.stringify(messages)} as Parameters<typeof translate>[0];\n`;
}

export function compileText() {
  const english = readEnglish();
  const modules = {
    ...mapValues(english, (messages, name) => englishModule(name, messages)),
    'en-XA': pseudoModule(english),
  };
  mkdirSync(COMPILED, { recursive: true });
  for (const file of readdirSync(COMPILED)) if (!(basename(file, '.ts') in modules)) rmSync(join(COMPILED, file));
  for (const [name, source] of Object.entries(modules)) {
    const path = join(COMPILED, `${name}.ts`);
    // A write would make whatever watches the file reload.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== source) writeFileSync(path, source);
  }
}
