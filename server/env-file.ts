import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { SETTING_NAMES, StartError } from './settings.ts';

/** `process.loadEnvFile` would take a byte order mark for part of the first name, and read nothing from UTF-16. */
function readText(file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of that name is usually Python's.
    if (code === 'ENOENT' || code === 'EISDIR') return '';
    const problem = error instanceof TypeError ? 'is not UTF-8. Save it again as UTF-8' : `cannot be read (${code})`;
    throw new StartError(`${resolve(file)} ${problem}.`);
  }
}

/** A line that is meant to set one of 2UP's settings. Others in the file may be for other programs. */
const NAMES_A_SETTING = new RegExp(`^(?:\\w+ +)?(${SETTING_NAMES.join('|')})\\s*[=:]`, 'i');
/** A line whose value Node reads whole. From any other it would silently drop a password, or part of one. */
const WELL_FORMED = /^(export )?[A-Z_]+ *= *("[^"]*"|'[^']*'|[^"'`“‘#][^#]*)?(\s+#.*)?$/;

/** Adds what `.env` sets to `environment`, which wins. Throws a StartError. */
export function loadEnvFile(file = '.env', environment = process.env): void {
  const found: NodeJS.Dict<string> = {};
  const lines = readText(file).split(/\r\n?|\n/);
  // A line at a time, or an open quote would swallow the settings below it.
  for (const [index, text] of lines.entries()) {
    const line = text.trim();
    const name = NAMES_A_SETTING.exec(line)?.[1].toUpperCase();
    if (name && !WELL_FORMED.test(line)) {
      const forms = `${name}="value", or ${name}='value' if the value has a " in it`;
      throw new StartError(`${resolve(file)}, line ${index + 1}: write it as ${forms}.`);
    }
    if (line.includes('=') && !line.startsWith('#')) Object.assign(found, parseEnv(line));
  }
  for (const [name, value] of Object.entries(found)) environment[name] ??= value;
}
