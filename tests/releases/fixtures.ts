// The files that each release wrote.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Each has a folder of that name. */
export const RELEASES = [1, 2];
export const NEWEST = RELEASES.at(-1);

export const fixturePath = (release, name) => fileURLToPath(new URL(`${release}/${name}`, import.meta.url));
export const readFixture = (release, name) => readFileSync(fixturePath(release, name), 'utf8');
export const readJson = (release, name) => JSON.parse(readFixture(release, `${name}.json`));
export const readLines = (release, name) => readFixture(release, name).trim().split('\n');
