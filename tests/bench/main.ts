import { parseArgs } from 'node:util';
import { games } from '../../shared/games/index.ts';
import { cleanUp } from '../support/processes.ts';
import { table } from './report.ts';

const NAMES = [
  'lag',
  'balance',
  'cost',
  'load',
  'overload',
  'crowd',
  'arena',
  'party',
  'pad',
  'frames',
  'scores',
  'database',
  'replay',
  'walls',
  'soak',
  'channel',
];

function refuse(problem: string): never {
  console.error(`${problem}
Usage: npm run -s bench -- ${NAMES.join('|')} [--json] [--game ID] [--mode ID] [--seeds N] [--only TEXT] [--against CHECKOUT] [--guests N] [--seconds N]`);
  process.exit(2);
}

function readArguments() {
  const text = { type: 'string' } as const;
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        json: { type: 'boolean' },
        game: text,
        mode: text,
        seeds: text,
        only: text,
        against: text,
        guests: text,
        seconds: text,
      },
    });
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { values, positionals } = readArguments();
const [name] = positionals;
if (!NAMES.includes(name)) refuse(name ? `There is no benchmark "${name}".` : 'Name a benchmark.');
const chosen = games.filter(({ id }) => !values.game || id === values.game);
if (chosen.length === 0) refuse(`There is no game "${values.game}".`);
for (const flag of ['seeds', 'guests', 'seconds'] as const) {
  if (values[flag] && !/^[1-9]\d*$/.test(values[flag])) refuse(`--${flag} takes a whole number.`);
}

const { run } = await import(`./${name}.ts`);
const results = await run({
  games: chosen,
  mode: values.mode,
  only: values.only,
  against: values.against,
  seeds: Number(values.seeds) || undefined,
  guests: Number(values.guests) || undefined,
  seconds: Number(values.seconds) || undefined,
}).finally(cleanUp);
process.stdout.write(`${values.json ? JSON.stringify({ results }) : table(results)}\n`, () => process.exit(0));
