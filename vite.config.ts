import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** Leaves a .br and a .gz beside each text asset, so that the server compresses nothing while matches run. */
const precompress: Plugin = {
  name: 'precompress',
  applyToEnvironment: ({ name }) => name === 'client',
  writeBundle({ dir = '' }) {
    for (const name of readdirSync(join(dir, 'assets')).filter((each) => /\.(js|css)$/.test(each))) {
      const path = join(dir, 'assets', name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }));
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    }
  },
};

export default defineConfig({
  root: 'client',
  // Relative, so that one build works under any path: the server gives each page its <base>.
  base: './',
  plugins: [precompress],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: { emptyOutDir: true },
  environments: {
    client: {
      build: {
        license: { fileName: 'licences.md' },
        outDir: '../dist/client',
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 2000,
      },
    },
    ssr: {
      build: {
        outDir: '../dist/server',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: { input: 'server/cli.ts', output: { chunkFileNames: '[name]-[hash].js' } },
      },
    },
  },
});
