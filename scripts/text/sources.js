// Reads the catalogue: English as a folder of files, and each other language as one file with the same shape.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const TEXT = fileURLToPath(new URL('../../shared/text', import.meta.url));

function readJson(path) {
  try {
    // Editors on Windows may add a byte order mark, which the decoder drops.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path)));
  } catch (cause) {
    throw new Error(`${path} is not JSON in UTF-8: ${cause.message}`);
  }
}

const readFolder = (folder) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((file) => file.endsWith('.json'))
      .map((file) => [basename(file, '.json'), readJson(join(folder, file))]),
  );

/** Each English file's messages, by its name. */
export const readEnglish = () => readFolder(join(TEXT, 'en'));

/** Each other language's, by its tag. */
export const readTranslations = () => readFolder(TEXT);

/** Each message with its whole path, such as `lobby.waiting.players`. */
export const flatten = (group, prefix = '') =>
  Object.entries(group).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );
