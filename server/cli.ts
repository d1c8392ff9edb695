import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import manifest from '../package.json' with { type: 'json' };
import { games } from '../shared/games/index.ts';
import { backUpTo, listLevels, printable, verifyFile } from './commands.ts';
import { HostingError, readSettings } from './core/settings.ts';
import { loadEnvFile } from './startup/env-file.ts';

const HELP = `2UP, a multiplayer web arcade.

  twoup                       Serve the arcade, and print its links
  twoup verify FILE [--json]  Simulate a replay again; exit 0 if its scores and hash hold
  twoup levels FILE [--json]  Read an LBreakout2 level set as a room would
  twoup backup FILE           Copy the SQLite database to a new file, also while matches run
  twoup --help | --version

Settings come from the environment, or else from .env in this folder. All are optional:

  PORT (2567)  HOST (all interfaces)  DATA_DIR (./data)  PUBLIC_URL  TRUST_PROXY
  ARCADE_NAME (2UP)  ARCADE_LANGUAGE (en)  CREATE_PASSWORD  ADMIN_TOKEN (turns on /admin)
  KEEP_DAYS  LOG_LEVEL (info)
  DATABASE_URL  REDIS_URL  PROCESS_PATH  REPLAY_BUDGET_MB (500)  LEVELS_BUDGET_MB (100)
  DATABASE_DISK_MB (for a warning before PostgreSQL is full)

docs/hosting.md explains these, and docs/limits.md the limits that can be set.`;

const FILE_COMMANDS = new Map([
  ['verify', verifyFile],
  ['levels', listLevels],
  ['backup', backUpTo],
]);

function misuse(problem: string): number {
  console.error(`${problem} Try "twoup --help".`);
  return 2;
}

/** Resolves to an exit code, or to undefined while it serves. */
async function main(): Promise<number | undefined> {
  const flag = { type: 'boolean' } as const;
  const options = { help: { ...flag, short: 'h' }, version: { ...flag, short: 'v' }, json: flag };
  const { values, positionals } = parseArgs({ options, allowPositionals: true, strict: false });
  const [name, file, ...extra] = positionals;
  const unknown = Object.keys(values).find((option) => !Object.hasOwn(options, option));
  if (unknown) return misuse(`There is no option "${unknown}".`);
  if (values.help || values.version) {
    console.log(values.help ? HELP : manifest.version);
    return 0;
  }
  if (name !== undefined) {
    const command = FILE_COMMANDS.get(name);
    if (!command) return misuse(`There is no command "${name}".`);
    return file === undefined || extra.length > 0
      ? misuse(`"twoup ${name}" takes one file.`)
      : command(file, values.json === true, games);
  }
  loadEnvFile();
  const settings = readSettings(process.env);
  // Loaded only now, so that the file commands start quickly.
  const [{ serve }, { builtClient }] = await Promise.all([import('./startup/serve.ts'), import('./http/pages.ts')]);
  await serve({ settings, games, client: builtClient(fileURLToPath(new URL('../client', import.meta.url))) });
  return undefined;
}

process.exitCode = await main().catch((error: unknown) => {
  if (!(error instanceof HostingError)) throw error;
  console.error(printable(error.message));
  process.exit(1);
});
