// Wrote the fixtures, by playing on a built checkout of release 1: npx tsx tests/release-1/record.ts CHECKOUT
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../scripts/programs.ts';
import { seconds } from '../../shared/core/units.ts';
import { keyOf, seated, startArcade } from '../support/arcade.ts';
import { button, openBrowser, ready, shows } from '../support/browser.ts';
import { SHORT } from '../support/fixture-games.ts';
import { levelSet } from '../support/level-set.ts';
import { cleanUp, until } from '../support/processes.ts';
import { startPostgres } from '../support/services.ts';
import { fixturePath, startOnFixture } from './fixtures.ts';
import { ADMIN_TOKEN, SECTIONS } from './interface.ts';
import { readRoom, readTable } from './stored-data.ts';

const checkout = resolve(process.argv[2]);
const program = [join(checkout, 'bin/twoup.js')];
const writeJson = (name, value) => writeFileSync(fixturePath(name), `${JSON.stringify(value)}\n`);

const ROOMS = [
  { request: { game: 'invaders', mode: 'coop', rotation: 'stay' }, names: ['Ann', 'Zoë'], crowd: true },
  { request: { game: 'breakout', mode: 'solo' }, names: ['Bo'], levels: true },
  { request: { game: 'breakout', mode: 'versus', settings: { difficulty: 'hard' } }, names: ['Cy', 'Di'] },
  { request: { game: 'shooter', mode: 'versus', bots: 1, skill: 2 }, names: ['Di'] },
  { request: { game: 'shooter', mode: 'solo', daily: true }, names: ["Flo'); --"] },
  { request: { game: 'snake', mode: 'turns', settings: { length: 'quick' } }, names: ['Ann', 'Bo'] },
];
const TABLES = [
  'game=invaders&mode=coop',
  'game=breakout&mode=versus&difficulty=hard',
  `game=shooter&daily=${new Date().toISOString().slice(0, 10)}`,
  'game=snake&mode=turns&length=quick',
];

/** Sweeps from side to side, tapping fire. */
function play(person) {
  const input = person.input();
  let tick = 0;
  const timer = setInterval(() => {
    Object.assign(input.data, { x: Math.floor(++tick / 45) % 2 ? 1 : -1, fire: tick % 10 < 5 });
    input.send();
  }, 1000 / 60);
  person.onLeave(() => clearInterval(timer));
}

/** A room that has finished one match, and whose players are seated for the next. */
async function afterOneMatch(arcade, { request, names, levels, crowd }) {
  const { code, people } = await seated(arcade, request, names, { ready: false });
  const [host] = people;
  if (levels)
    await arcade.http('PUT', `/api/rooms/${code}/levels`, levelSet(), { authorization: `Bearer ${keyOf(names[0])}` });
  for (const person of people) {
    play(person);
    await person.request('ready');
  }
  await until(() => host.state.phase === 'results' || host.state.world.tick > seconds(12));
  if (host.state.phase !== 'results') for (const person of people) await person.request('stand');
  await until(() => host.state.match.record === 'saved');
  for (const person of people) {
    await person.request('sit');
    await until(() => person.state.seats.some(({ sessionId }) => sessionId === person.sessionId));
  }
  if (crowd) {
    await (await arcade.join(code, { name: 'Cy', key: keyOf('Cy') })).request('sit');
    await host.request('remove', { sessionId: (await arcade.join(code, { key: keyOf('Eve') })).sessionId });
  }
  return { code, people };
}

/** Leaves the server stopped, with a second match in play in each room. Returns their codes. */
async function playEvening(arcade) {
  const rooms = await Promise.all(ROOMS.map((room) => afterOneMatch(arcade, room)));
  // Seats settle for 4 s after a result. Waiting that out lets all the matches start together.
  await sleep(5000);
  for (const { people } of rooms) for (const person of people) await person.request('ready');
  await Promise.all(
    rooms.map(({ people: [{ state }] }) =>
      until(
        () => state.phase === 'playing' && state.world.tick > 60,
        `the second match of ${state.game} ${state.mode}`,
      ),
    ),
  );
  await arcade.process.stop('SIGTERM');
  return rooms.map(({ code }) => code);
}

/** What release 1 itself finds in a fixture. */
async function recordContents(database, codes) {
  const arcade = await startOnFixture(database, {}, program);
  writeJson(`${database}.json`, {
    tables: await Promise.all(TABLES.map((query) => readTable(arcade, query))),
    rooms: await Promise.all(codes.map((code) => readRoom(arcade, code))),
  });
}

/** Sets every preference, scores, and sits down to beat that score. */
async function recordBrowser(arcade) {
  const browser = await openBrowser({ fewerFrames: true });
  const code = await arcade.create({ game: 'invaders', mode: 'solo', settings: SHORT });
  const page = await browser.person(`${arcade.url}/r/${code}`);
  await page.getByLabel('Your name').fill('Gus');
  await page.keyboard.press('Enter');
  await button(page, 'Mute (M)').click();
  await button(page, 'Menu (Esc)').click();
  await page.getByLabel('Auto-fire').click();
  await page.keyboard.press('Escape');
  await ready(page);
  await until(async () => (await arcade.room(code)).phase === 'results', 'the match to end', 180_000);
  await shows(page, 'A new personal best');
  await page.goto(`${arcade.url}/${await page.getByRole('link', { name: 'Watch the replay' }).getAttribute('href')}`);
  await button(page, 'Beat this').click();
  await button(page, 'Ready').waitFor();
  const storage = await page.evaluate('({ local: { ...localStorage }, session: { ...sessionStorage } })');
  writeJson('browser.json', { code: page.url().slice(-6), ...storage });
  // Left open, so that the seat is still held when the server stops.
}

async function recordSqlite() {
  const arcade = await startArcade({}, { program });
  await recordBrowser(arcade);
  const codes = await playEvening(arcade);
  cpSync(arcade.env.DATA_DIR, fixturePath('sqlite'), { recursive: true });
  await recordContents('sqlite', codes);
}

async function recordPostgres() {
  const DATABASE_URL = await (await startPostgres()).newDatabase();
  const codes = await playEvening(await startArcade({ DATABASE_URL }, { program }));
  const pgDump = join(dirname(realpathSync(findProgram('initdb'))), 'pg_dump');
  const dump = execFileSync(pgDump, ['--inserts', '--no-owner', DATABASE_URL], { encoding: 'utf8' });
  // Less comments and psql's own commands, so that any client can run it.
  writeFileSync(fixturePath('postgres.sql'), dump.replace(/^(--.*|\\.*|)\n/gm, ''));
  await recordContents('postgres', codes);
}

async function recordInterface() {
  const arcade = await startOnFixture('sqlite', { ADMIN_TOKEN }, program);
  for (const [name, list] of Object.entries(SECTIONS))
    writeFileSync(fixturePath(`interface/${name}.txt`), `${[...new Set(await list(arcade))].join('\n')}\n`);
}

function recordGoldenDigests() {
  const folder = join(checkout, 'tests/replay/golden');
  const line = (name) =>
    `${createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex')}  ${name}\n`;
  writeFileSync(fixturePath('golden.sha256'), readdirSync(folder).map(line).join(''));
}

mkdirSync(fixturePath('interface'), { recursive: true });
try {
  recordGoldenDigests();
  await Promise.all([recordPostgres(), recordSqlite()]);
  await recordInterface();
} finally {
  await cleanUp();
}
