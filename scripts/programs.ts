// Finds the real programs that the tests drive. Run as a script, it also gets those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const POSTGRES_HOME = '/usr/lib/postgresql';

function postgresFolders(): string[] {
  const versions = existsSync(POSTGRES_HOME) ? readdirSync(POSTGRES_HOME).sort((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(POSTGRES_HOME, version, 'bin'));
}

/** Chromium without its windows. It opens a page for a third of the CPU. */
const HEADLESS_SHELL = 'chromium-headless-shell';

const PROGRAMS = {
  chromium: { names: [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome'], debian: HEADLESS_SHELL },
  initdb: { names: ['initdb'], debian: 'postgresql' },
  pgbouncer: { names: ['pgbouncer'], debian: 'pgbouncer' },
  redis: { names: ['redis-server', 'valkey-server'], debian: 'redis-server' },
  nginx: { names: ['nginx'], debian: 'nginx-light' },
  caddy: { names: ['caddy'], debian: 'caddy' },
  openssl: { names: ['openssl'], debian: 'openssl' },
  firefox: { names: ['firefox-esr', 'firefox'], debian: 'firefox-esr' },
  webkit: {
    names: ['WebKitWebDriver'],
    debian: 'webkit2gtk-driver libgl1-mesa-dri libegl1 libgles2 gstreamer1.0-plugins-good dbus-daemon',
  },
  xvfb: { names: ['Xvfb'], debian: 'xvfb' },
};
export type Program = keyof typeof PROGRAMS;

/** Too large to put on a developer's machine unasked. */
const INSTALLED_ONLY_UNDER_CI: Program[] = ['firefox', 'webkit', 'xvfb'];

/** Playwright takes half a second to load, which a test with no browser is spared. */
const playwrightsChromium = (): string => createRequire(import.meta.url)('playwright-core').chromium.executablePath();

/** The program's path: from a setting such as CHROMIUM_PATH, from PATH, or from where its package puts it. */
export function findProgram(program: Program): string | undefined {
  const folders = [...postgresFolders(), ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const candidates = [
    process.env[`${program.toUpperCase()}_PATH`],
    ...PROGRAMS[program].names.flatMap((name) => folders.map((folder) => join(folder, name))),
    program === 'chromium' ? playwrightsChromium() : undefined,
  ];
  // Ubuntu's chromium-browser can be a stub that only asks for a snap, so existing is not enough.
  const runs = (path: string): boolean =>
    program !== 'chromium' || process.platform === 'win32' || spawnSync(path, ['--version']).status === 0;
  return candidates.find((path) => path && existsSync(path) && runs(path));
}

function run(command: string, ...parameters: string[]): void {
  spawnSync(command, parameters, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function getMissingPrograms(): void {
  const missing = (): Program[] => (Object.keys(PROGRAMS) as Program[]).filter((program) => !findProgram(program));
  const isRootOnDebian = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const wanted = missing()
    .filter((program) => process.env.CI || !INSTALLED_ONLY_UNDER_CI.includes(program))
    .map((program) => PROGRAMS[program].debian);
  // Under CI the time saved is worth installing it beside a whole Chromium.
  if (process.env.CI && findProgram('chromium')?.endsWith(HEADLESS_SHELL) === false) wanted.push(HEADLESS_SHELL);
  if (wanted.length > 0 && isRootOnDebian) {
    console.log(`The tests need ${wanted.join(', ')}. Installing the system's packages…`);
    run('apt-get', 'update', '-qq');
    for (const name of wanted) run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...name.split(' '));
  }
  if (!findProgram('chromium')) {
    console.log("There is no Chromium on PATH or in CHROMIUM_PATH. Downloading Playwright's…");
    run(
      process.execPath,
      'node_modules/playwright-core/cli.js',
      'install',
      ...(isRootOnDebian ? ['--with-deps'] : []),
      'chromium',
    );
  }
  for (const program of missing()) {
    const fate = process.env.CI ? 'Under CI that is a failure' : 'The tests that need it will be SKIPPED';
    console.log(
      `${program} was not found. ${fate}. Install ${PROGRAMS[program].debian}, or set ${program.toUpperCase()}_PATH.`,
    );
    if (process.env.CI) process.exitCode = 1;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) getMissingPrograms();
