import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type SSROptions } from 'vite';

/**
 * Compiles a module as the product is compiled, and returns the new file, in a folder of its own. Under tsx a program
 * takes seconds longer to start, and runs at half the speed, as every closure is given a name when it is made.
 */
export async function compile(module: string, ssr?: SSROptions) {
  const outDir = fileURLToPath(new URL(`../../node_modules/.cache/twoup/${process.pid}`, import.meta.url));
  const output = { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' };
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    ssr,
    build: { ssr: fileURLToPath(module), outDir, emptyOutDir: false, rolldownOptions: { output } },
  });
  copyFileSync(new URL('../../server/store/sqlite-worker.js', import.meta.url), join(outDir, 'sqlite-worker.js'));
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }');
  return join(outDir, built.output[0].fileName);
}
