import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { HostingError, SETTING_NAMES } from '../core/settings.ts';

function readText(file: string): string {
  try {
    return legacyHookDecode(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // A folder of that name is usually Python's.
    if (code === 'ENOENT' || code === 'EISDIR') return '';
    throw new HostingError(`${resolve(file)} cannot be read (${code}).`);
  }
}

/** Whether a line is meant to set `name`, in whatever syntax. Other lines may be for other programs. */
function namesSetting(line: string, name: string): boolean {
  const [statement] = line.split('#');
  const [key] = statement.toUpperCase().split(/(?<!\$ENV)[=:]/);
  const anySpelling = new RegExp(`(?<![\\w.])${name.replaceAll('_', '[-_ ]')}(?![\\w.])`);
  return anySpelling.test(key) || new RegExp(`\\b${name}=`).test(statement);
}

/** Why `value` is not what `line` meant. The parser reports nothing: it skips a line, or gives a part of it. */
function misreading(line: string, name: string, value?: string): string | undefined {
  if (!Object.hasOwn(parse(line), name)) return 'is named, but this does not set it';
  if (value === undefined)
    return 'is taken for the rest of an earlier line, which has an open quote or ends in a colon';
  if (!line.includes(value)) return 'is not read as it is written: in double quotes, \\n and \\r are line breaks';
  if (line.includes(`${value || '='}#`)) return 'is cut off at the #, which begins a comment';
  const isQuoted = ["'", '"'].some((quote) => line.includes(quote + value + quote));
  if (!isQuoted && /^["'`“‘„]/.test(value)) return 'has quotes that are curly, or not closed';
  return undefined;
}

/** Adds what `.env` sets to `environment`, which wins. Throws a HostingError. */
export function loadEnvFile(file = '.env', environment = process.env): void {
  const text = readText(file);
  // An old code page is not guessed at: a wrong guess would change a password or a path.
  if (text.includes('\ufffd') || text.includes('\0'))
    throw new HostingError(`${resolve(file)} is not UTF-8. Save it again as UTF-8.`);
  const found = parse(text);
  const lines = text.split(/\r\n?|\n/);
  for (const name of SETTING_NAMES) {
    const index = lines.findLastIndex((line) => namesSetting(line, name));
    const problem = index >= 0 && misreading(lines[index], name, found[name]);
    if (problem) {
      throw new HostingError(`${resolve(file)}, line ${index + 1}: ${name} ${problem}. Write it as ${name}='value'.`);
    }
  }
  for (const [name, value] of Object.entries(found)) environment[name] ??= value;
}
