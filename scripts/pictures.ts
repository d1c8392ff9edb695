// Takes the README's pictures: bots playing on a real server, as Chromium shows them to a spectator.
import { setTimeout as sleep } from 'node:timers/promises';
import { seconds } from '../shared/core/units.ts';
import { keyOf, startArcade } from '../tests/support/arcade.ts';
import { openBrowser } from '../tests/support/browser.ts';
import { cleanUp, until } from '../tests/support/processes.ts';

const SCENES = [
  { game: 'snake', mode: 'versus', seats: 4, seed: 4, at: 13 },
  { game: 'invaders', mode: 'coop', seats: 2, seed: 3, at: 21 },
  { game: 'breakout', mode: 'coop', seats: 2, seed: 3, at: 32 },
  { game: 'shooter', mode: 'coop', seats: 3, seed: 3, at: 36 },
];

const [arcade, browser] = [await startArcade({}, { program: 'built' }), await openBrowser()];
const codes: string[] = [];
for (const { at: _at, ...room } of SCENES) codes.push(await arcade.create({ ...room, bots: room.seats, skill: 2 }));
for (const code of codes) await arcade.join(code, { watch: true });

const pictures: string[] = [];
for (const [index, code] of codes.entries()) {
  const page = await browser.person(`${arcade.url}/r/${code}/watch`, { viewport: { width: 644, height: 700 } });
  await until(async () => (await arcade.room(code)).tick >= seconds(SCENES[index].at));
  await sleep(500);
  pictures.push((await page.locator('.game-panel').screenshot()).toString('base64'));
  await page.close();
}

const sheet = await browser.person(undefined, { viewport: { width: 1316, height: 1080 } });
const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture}">`).join('');
await sheet.setContent(
  `<body style="margin: 12px; background: #090b1a; display: grid; grid: auto / 1fr 1fr; gap: 4px 12px">${images}`,
);
await sheet.screenshot({ path: 'docs/games.png' });
await sheet.close();

const key = keyOf('organiser');
const { json: party } = await arcade.http('POST', '/api/parties', { key, bots: 30, games: ['invaders', 'snake'] });
const organiser = await arcade.join(party.code, { key, watch: true });
await organiser.request('start');
await until(() => organiser.state.stage === 'heat', 'the first heat', 120_000);
const [screen] = await Promise.all([
  browser.person(`${arcade.url}/r/${party.code}/tv`, { viewport: { width: 1280, height: 720 } }),
  sleep(38_000),
]);
await screen.screenshot({ path: 'docs/party.png' });
await cleanUp();
