// Runs before the tests that start servers, once for each of their projects.
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { compile } from './compile.ts';

/** With its packages built in, a server starts for half the CPU. The tests of `bin/twoup.js` load them as installed. */
const WITH_PACKAGES = { noExternal: true, external: ['libsql'] };

export default async function setUp() {
  if (process.env.FIXTURE_SERVER) return undefined;
  const file = await compile(new URL('fixture-server.ts', import.meta.url).href, WITH_PACKAGES);
  process.env.FIXTURE_SERVER = file;
  return () => {
    delete process.env.FIXTURE_SERVER;
    rmSync(dirname(file), { recursive: true, force: true });
  };
}
