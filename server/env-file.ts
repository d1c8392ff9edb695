import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { StartError } from './settings.ts';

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

/** Adds what `.env` sets to `environment`, which wins. Throws a StartError. */
export function loadEnvFile(file = '.env', environment = process.env): void {
  // Node 20 joins a line of spaces, or one with no `=`, to the next name, and so would silently lose a password.
  const lines = readText(file)
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  const settings = parseEnv(lines.filter((line) => line.includes('=')).join('\n'));
  for (const [name, value] of Object.entries(settings)) environment[name] ??= value;
}
