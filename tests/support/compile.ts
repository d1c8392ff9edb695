import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/**
 * Compiles a module as the product is compiled, and returns the new file. Under tsx a program takes seconds longer to
 * start, and runs at half the speed, as every closure is given a name when it is made.
 */
export async function compile(module: string) {
  const outDir = fileURLToPath(new URL('../../node_modules/.cache/twoup', import.meta.url));
  const output = { entryFileNames: `[name]-${process.pid}.mjs` };
  const built = await build({
    configFile: false,
    logLevel: 'warn',
    build: { ssr: fileURLToPath(module), outDir, emptyOutDir: false, rolldownOptions: { output } },
  });
  return join(outDir, built.output[0].fileName);
}
