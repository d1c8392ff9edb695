// Runs once, before the tests that start servers.
import { rmSync } from 'node:fs';
import { compile } from './compile.ts';

export default async function setUp() {
  const file = await compile(new URL('fixture-server.ts', import.meta.url).href);
  process.env.FIXTURE_SERVER = file;
  return () => rmSync(file, { force: true });
}
