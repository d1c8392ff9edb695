// Sorts the test files into Vitest's projects by what they import, so that a new file or folder needs no configuring.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TESTS = join(ROOT, 'tests');

/** The file, and every file under tests/ that it imports, directly or not. */
function importsOf(file: string, found = new Set<string>()): Set<string> {
  if (found.has(file) || !file.startsWith(TESTS) || !existsSync(file)) return found;
  found.add(file);
  for (const [, path] of readFileSync(file, 'utf8').matchAll(/from '(\..*)';$/gm))
    importsOf(join(dirname(file), path), found);
  return found;
}

function projectOf(file: string): string {
  const imports = importsOf(file);
  if (['browser', 'other-browsers'].some((name) => imports.has(join(TESTS, `support/${name}.ts`)))) return 'browser';
  return imports.has(join(TESTS, 'support/processes.ts')) ? 'system' : 'logic';
}

export function testFilesOf(project: 'logic' | 'system' | 'browser'): string[] {
  return readdirSync(TESTS, { recursive: true, encoding: 'utf8' })
    .map((name) => join(TESTS, name))
    .filter((file) => file.endsWith('.test.ts') && projectOf(file) === project)
    .map((file) => relative(ROOT, file).replaceAll(sep, '/'));
}
