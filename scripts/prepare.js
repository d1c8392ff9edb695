// Installs and builds whatever is missing or out of date. Plain JavaScript, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// As `engines` in package.json. npm only warns about that, and the bundler then fails with a missing binding.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`2UP needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

const SOURCES = [
  'client',
  'server',
  'shared',
  'examples',
  'scripts',
  'vite.config.ts',
  'package.json',
  'package-lock.json',
];

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

/** Does `work` unless `stamp` says that it was done for these very files, by this Node. Which packages npm installs depends on that too. */
function refresh(stamp, paths, work) {
  const hash = createHash('sha256').update(`${process.versions.node} ${process.platform} ${process.arch}`);
  for (const file of paths.filter(existsSync).flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const now = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === now) return;
  work();
  writeFileSync(stamp, now);
}

/** Output goes to stderr, which keeps stdout for the command that was asked for. */
function run(command, ...parameters) {
  const { status } = spawnSync(command, parameters, {
    stdio: ['ignore', 2, 2],
    shell: command === 'npm' && process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

// As the `prepare` script of an install, this runs when npm has just installed everything.
const justInstalled = process.env.npm_lifecycle_event === 'prepare' && existsSync('node_modules/vite');

refresh('node_modules/.twoup-installed', ['package-lock.json'], () => {
  if (justInstalled) return;
  console.error('Installing packages…');
  run(
    'npm',
    ...(existsSync('node_modules') ? ['install', '--no-save'] : ['ci']),
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    '--dry-run=false',
  );
});

// Imported only now, as it needs the packages.
(await import('./text/compile.js')).compileText();

if (!process.argv.includes('--no-build')) {
  refresh('dist/.built', SOURCES, () => {
    console.error('Building…');
    run(process.execPath, 'node_modules/vite/bin/vite.js', 'build', '--app', '--logLevel', 'warn');
    run(process.execPath, 'node_modules/tsx/dist/cli.mjs', 'scripts/previews.ts');
  });
}
