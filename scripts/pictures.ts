// Takes the README's pictures: bots playing on a real server, as Chromium shows them. Arguments choose among them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { seconds } from '../shared/core/units.ts';
import { keyOf, startArcade } from '../tests/support/arcade.ts';
import { button, canvasOf, openBrowser, PHONE } from '../tests/support/browser.ts';
import { cleanUp, until } from '../tests/support/processes.ts';

/** Bots play a seed the same way each time, and `at` is a second at which partners are doing something together. */
const SCENES = [
  { game: 'invaders', seats: 2, at: 49.8 },
  { game: 'breakout', seats: 2, at: 59.6 },
  { game: 'snake', seats: 3, at: 17 },
  { game: 'shooter', seats: 3, at: 29 },
];
const ACES = { mode: 'coop', skill: 2, seed: 3 };
const LOADING_SECONDS = 10;
const PUBLIC_URL = 'https://arcade.example';
const SCREEN = { viewport: { width: 1280, height: 720 } };

const [arcade, browser] = [await startArcade({ PUBLIC_URL }, { program: 'built' }), await openBrowser()];

const reaches = (code: string, at: number): Promise<unknown> =>
  until(async () => (await arcade.room(code)).tick >= seconds(at), `second ${at}`, 120_000);

/** A key is pressed, or the screen would ask for one before it plays sound. */
async function openScreen(code: string, device = SCREEN): Promise<Page> {
  const screen = await browser.person(`${arcade.url}/r/${code}/tv`, device);
  await screen.getByRole('banner').waitFor();
  await screen.keyboard.press('x');
  return screen;
}

/** Lays `pictures` out with the style sheet `css`. */
async function saveSheet(path: string, width: number, pictures: Buffer[], css: string): Promise<void> {
  const sheet = await browser.person(undefined, { viewport: { width, height: 100 } });
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`);
  await sheet.setContent(
    `<!doctype html><style>body { margin: 0; padding: 12px; background: #090b1a } ${css}</style>${images.join('')}`,
  );
  await sheet.screenshot({ path, fullPage: true });
}

async function fieldAt({ at, ...room }: (typeof SCENES)[number]): Promise<Buffer> {
  const code = await arcade.create({ ...ACES, ...room, bots: room.seats });
  await arcade.join(code, { watch: true });
  await reaches(code, at - LOADING_SECONDS);
  const page = await browser.person(`${arcade.url}/r/${code}/watch`, PHONE);
  await reaches(code, at);
  // A screenshot would take long enough to miss the moment.
  const url = await canvasOf(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await page.close();
  return Buffer.from(url.split(',')[1], 'base64');
}

async function games(): Promise<void> {
  // Snake has its square board alone, as it does under a player's thumbs.
  const css = `body { display: flex; gap: 12px }
    img { width: 360px; height: 480px; object-fit: cover; border-radius: 8px } img:nth-of-type(3) { width: 480px }`;
  await saveSheet('docs/games.png', 1620, await Promise.all(SCENES.map(fieldAt)), css);
}

async function sofa(): Promise<void> {
  const code = await arcade.create({ ...ACES, game: 'shooter', seats: 4, bots: 2, settings: { difficulty: 'easy' } });
  const screen = await openScreen(code);
  const openPad = (): Promise<Page> => browser.person(`${arcade.url}/r/${code}/pad`, PHONE);
  const [left, right] = [await openPad(), await openPad()];
  await canvasOf(screen).waitFor({ state: 'attached' });
  for (const pad of [left, right]) await button(pad, 'Ready').click();
  await reaches(code, 32);
  const pictures = await Promise.all([left, screen, right].map((page) => page.screenshot()));
  const css = `body { display: grid; grid: auto / 1fr 5fr 1fr; gap: 16px; align-items: end }
    img { width: 100%; box-sizing: border-box; border: 5px solid #3a4170; border-radius: 16px }`;
  await saveSheet('docs/sofa.png', 1316, pictures, css);
}

async function party(): Promise<void> {
  const key = keyOf('organiser');
  const request = { key, bots: 32, teams: 4, games: ['shooter', 'invaders', 'breakout', 'snake'] };
  const { code } = (await arcade.http('POST', '/api/parties', request)).json;
  const organiser = await arcade.join(code, { key, watch: true });
  await organiser.request('start');
  await until(() => organiser.state.stage === 'heat', 'the first heat', 120_000);
  const [screen] = await Promise.all([openScreen(code), sleep(33_000)]);
  await screen.screenshot({ path: 'docs/party.png', animations: 'disabled' });
}

async function arena(): Promise<void> {
  const code = await arcade.create({ game: 'snake', mode: 'arena', bots: 40, skill: 1, seed: 3 });
  const host = await arcade.join(code, { name: 'Ann' });
  const screen = await openScreen(code, { viewport: { width: 1920, height: 1080 } });
  await host.request('start');
  await reaches(code, 50);
  await screen.screenshot({ path: 'docs/arena.png', animations: 'disabled' });
}

const wanted = process.argv.slice(2);
for (const take of [games, sofa, party, arena].filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  await take();
  await browser.closePages();
}
await cleanUp();
