// Compiles shared/text/en/*.json into typed modules, which code imports as `#text/NAME`. A page then downloads only the
// messages that it uses, and no parser. Plain JavaScript, as the type checker needs its output.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compileMessage, languageModules } from './languages.js';
import { messageType } from './message-type.js';
import { readEnglish, readTranslations, TEXT } from './sources.js';

const COMPILED = join(TEXT, 'compiled');

const mapValues = (group, change) =>
  Object.fromEntries(Object.entries(group).map(([key, entry]) => [key, change(entry, key)]));

function compiled(entry, path) {
  if (typeof entry === 'string') return compileMessage(entry, `The message ${path}`);
  return mapValues(entry, (each, key) => compiled(each, `${path}.${key}`));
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

export function compileText() {
  const english = readEnglish();
  const modules = {
    ...mapValues(english, (messages, name) => englishModule(name, messages)),
    ...languageModules(english, readTranslations()),
  };
  mkdirSync(COMPILED, { recursive: true });
  for (const file of readdirSync(COMPILED)) if (!(basename(file, '.ts') in modules)) rmSync(join(COMPILED, file));
  for (const [name, source] of Object.entries(modules)) {
    const path = join(COMPILED, `${name}.ts`);
    // A write would make whatever watches the file reload.
    if (!existsSync(path) || readFileSync(path, 'utf8') !== source) writeFileSync(path, source);
  }
}
