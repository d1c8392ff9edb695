import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The files in these folders of the project whose paths match, with their text. */
export const sourcesIn = (folders: string[], pattern: RegExp) =>
  folders
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)))
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => pattern.test(path) && !path.startsWith('shared/text/compiled/'))
    .map((path) => ({ path, text: readFileSync(join(ROOT, path), 'utf8') }));
