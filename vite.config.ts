import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import type { Root } from 'postcss';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { PHASER_FLAGS, PHASER_SOURCE, trimPhaser } from './scripts/phaser-build.ts';
import { compileText } from './scripts/text/compile.js';

compileText();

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

/** ZzFX opens Web Audio as it loads, which throws where that is turned off. We use only its synthesiser. */
const silenceZzfx: Plugin = {
  name: 'silence-zzfx',
  transform: { filter: { id: /ZzFX\.js/ }, handler: (code) => code.replace('new AudioContext', 'undefined') },
};

/** `composes` copies the shared style sheet into each module that names it. main.tsx loads it once, before them all. */
const dropComposedCopies = {
  postcssPlugin: 'drop-composed-copies',
  OnceExit({ nodes, source }: Root): void {
    if (!source?.input.file?.endsWith('.module.css')) return;
    for (const node of nodes.filter((each) => each.source?.input !== source.input)) node.remove();
  },
};

/**
 * Left alone, the bundler makes a file for each set of pages that share a module: some sixty requests for one room, whose
 * headers outweigh many of the files. Each group takes its modules and what they import, unless an earlier group has.
 * A light page that imports anything left to `room` has to fetch all of that.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  {
    name: 'parts',
    test: /client.(ui.|field.(Field|Hud)|features.game-picker.GamePicker|storage.(history|challenge)|model.table-link)|shared.(standings.points|protocol.limits)/,
  },
  {
    name: 'engine',
    test: /client.kit.(painter|canvas-renderer|sprite-atlas|decor|summary|ghost|view|prepare-gradually)/,
  },
  {
    name: 'simulation',
    test: /shared.(core|sync|replay.log|protocol.reasons|match.(?!validate))|client.feeds.(demo|local|practice)/,
  },
  { name: 'play', test: /client.field.(?!First)/ },
  { name: 'room', test: /client.(context.room|pages.room.RoomPage)/ },
];

/** A class has its name in development only: the names would add to what every page fetches. */
const generateScopedName = process.env.NODE_ENV === 'production' ? '[hash:base64:5]' : '[local]-[hash:base64:5]';

export default defineConfig({
  root: 'client',
  // Relative, so that one build works under any path: the server gives each page its <base>.
  base: './',
  plugins: [precompress, trimPhaser, silenceZzfx],
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  resolve: { alias: { 'phaser/src': PHASER_SOURCE } },
  optimizeDeps: { exclude: ['zzfx'], rolldownOptions: { transform: { define: PHASER_FLAGS } } },
  css: { modules: { generateScopedName }, postcss: { plugins: [dropComposedCopies] } },
  build: { emptyOutDir: true },
  environments: {
    client: {
      build: {
        target: browserslistToEsbuild(),
        license: { fileName: 'licences.md' },
        outDir: '../dist/client',
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 2000,
        rolldownOptions: { transform: { define: PHASER_FLAGS }, output: { codeSplitting: { groups: CHUNKS } } },
      },
    },
    ssr: {
      build: {
        outDir: '../dist/server',
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: ['server/cli.ts', 'server/store/sqlite-worker.js'],
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
});
