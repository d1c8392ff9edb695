// Takes the README's pictures: bots playing on a real server, as Chromium shows them. Arguments choose among them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { seconds } from '../shared/core/units.ts';
import { keyOf, startArcade } from '../tests/support/arcade.ts';
import { button, openBrowser, PHONE } from '../tests/support/browser.ts';
import { cleanUp, until } from '../tests/support/processes.ts';

const SCENES = [
  { game: 'snake', mode: 'versus', seats: 4, seed: 4, at: 13 },
  { game: 'invaders', mode: 'coop', seats: 2, seed: 3, at: 21 },
  { game: 'breakout', mode: 'coop', seats: 2, seed: 3, at: 32 },
  { game: 'shooter', mode: 'coop', seats: 3, seed: 3, at: 36 },
];
const PUBLIC_URL = 'https://arcade.example';
const SCREEN = { viewport: { width: 1280, height: 720 } };

const [arcade, browser] = [await startArcade({ PUBLIC_URL }, { program: 'built' }), await openBrowser()];

const reaches = (code: string, at: number): Promise<unknown> =>
  until(async () => (await arcade.room(code)).tick >= seconds(at));

/** Lays `pictures` out with the style sheet `css`. */
async function saveSheet(path: string, width: number, pictures: Buffer[], css: string): Promise<void> {
  const sheet = await browser.person(undefined, { viewport: { width, height: 100 } });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`);
  await sheet.setContent(`<style>body { margin: 12px; background: #090b1a } ${css}</style>${images.join('')}`);
  await sheet.screenshot({ path, fullPage: true });
}

async function games(): Promise<void> {
  const codes: string[] = [];
  for (const { at: _at, ...room } of SCENES) codes.push(await arcade.create({ ...room, bots: room.seats, skill: 2 }));
  for (const code of codes) await arcade.join(code, { watch: true });
  const pictures: Buffer[] = [];
  for (const [index, code] of codes.entries()) {
    const page = await browser.person(`${arcade.url}/r/${code}/watch`, { viewport: { width: 644, height: 700 } });
    await reaches(code, SCENES[index].at);
    await sleep(500);
    pictures.push(await page.getByTestId('cabinet').screenshot());
    await page.close();
  }
  await saveSheet('docs/games.png', 1316, pictures, 'body { display: grid; grid: auto / 1fr 1fr; gap: 4px 12px }');
}

async function sofa(): Promise<void> {
  const match = { game: 'shooter', mode: 'coop', seats: 4, bots: 2, skill: 2, seed: 3 };
  const code = await arcade.create({ ...match, settings: { difficulty: 'easy' } });
  const screen = await browser.person(`${arcade.url}/r/${code}/tv`, SCREEN);
  const openPad = (): Promise<Page> => browser.person(`${arcade.url}/r/${code}/pad`, PHONE);
  const [left, right] = [await openPad(), await openPad()];
  await screen.locator('[data-testid="field"] canvas').waitFor({ state: 'attached' });
  for (const pad of [left, right]) await button(pad, 'Ready').click();
  await reaches(code, 14);
  const pictures = await Promise.all([left, screen, right].map((page) => page.screenshot()));
  const css = `body { display: grid; grid: auto / 1fr 5fr 1fr; gap: 16px; align-items: end }
    img { width: 100%; box-sizing: border-box; border: 5px solid #3a4170; border-radius: 16px }`;
  await saveSheet('docs/sofa.png', 1316, pictures, css);
}

async function party(): Promise<void> {
  const key = keyOf('organiser');
  const { code } = (await arcade.http('POST', '/api/parties', { key, bots: 30, games: ['invaders', 'snake'] })).json;
  const organiser = await arcade.join(code, { key, watch: true });
  await organiser.request('start');
  await until(() => organiser.state.stage === 'heat', 'the first heat', 120_000);
  const [screen] = await Promise.all([browser.person(`${arcade.url}/r/${code}/tv`, SCREEN), sleep(38_000)]);
  await screen.screenshot({ path: 'docs/party.png' });
}

async function arena(): Promise<void> {
  const code = await arcade.create({ game: 'snake', mode: 'arena', bots: 40, skill: 1, seed: 3 });
  const host = await arcade.join(code, { name: 'Ann' });
  const screen = await browser.person(`${arcade.url}/r/${code}/tv`, { viewport: { width: 1920, height: 1080 } });
  await host.request('start');
  await until(async () => (await arcade.room(code)).tick >= seconds(50), 'a full board', 120_000);
  await screen.screenshot({ path: 'docs/arena.png' });
}

const wanted = process.argv.slice(2);
for (const take of [games, sofa, party, arena].filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  await take();
  await browser.closePages();
}
await cleanUp();
