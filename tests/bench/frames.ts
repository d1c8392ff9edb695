// What prediction and drawing cost a slow browser: CPU slowed four times, at 250 ms, in each game's busiest scene.
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalFeed } from '../../client/feeds/local.ts';
import { cardOf } from '../../client/games/index.ts';
import { minutes, seconds } from '../../shared/core/units.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { startArcade } from '../support/arcade.ts';
import { openBrowser, phase, ready } from '../support/browser.ts';
import { setupFor } from '../support/matches.ts';
import { median, percentile, row, under } from './report.ts';

const MATCH = { mode: 'coop', seats: 4, seed: 1, settings: { length: 'endless', difficulty: 'hard' } };
const [WARM_UP_MS, MEASURED_MS] = [2000, 7000];

/** The world of a four-bot match a little before its view draws the most. */
async function busiest(game) {
  const view = await cardOf(game.id).view();
  const match = new Match(game, setupFor(game, MATCH.mode, MATCH));
  const collector = new InputCollector(match);
  const [worlds, drawn] = [[], []];
  const count = () => drawn[drawn.length - 1]++;
  const pen = { sprite: count, rect: count, text: count, clock: 0 };
  while (!match.result && match.tick < minutes(6)) {
    match.advance(collector.inputs(() => 2));
    if (match.tick % seconds(1) > 0) continue;
    worlds.push(match.simulation.copy(match.world));
    drawn.push(0);
    view.draw(Object.assign(pen, { screen: pen }), new LocalFeed(match, () => {}).frame(0));
  }
  return { ...worlds[Math.max(0, drawn.indexOf(Math.max(...drawn)) - 6)], lives: 50 };
}

/** In the page. The work never varies and allocates nothing, so whatever its time does is the machine's doing. */
function addControl() {
  window.control = [];
  window.sums = 1;
  setInterval(
    () =>
      requestAnimationFrame(() => {
        const began = performance.now();
        let sums = window.sums;
        for (let step = 0; step < 200_000; step++) sums = (Math.imul(sums, 31) + step) | 0;
        window.sums = sums & 0xffff;
        window.control.push(performance.now() - began);
      }),
    33,
  );
}

export async function run({ games }) {
  const worlds = Object.fromEntries(await Promise.all(games.map(async (game) => [game.id, await busiest(game)])));
  const [arcade, browser] = [await startArcade({}, { worlds }), await openBrowser()];
  const rows = [];
  const report = (name, spent, target?) =>
    rows.push(
      row(`${name}: 99th percentile of ${spent.length} frames, ms`, percentile(spent, 99), target),
      row(`${name}: median, ms`, median(spent), undefined, [percentile(spent, 10), percentile(spent, 90)]),
    );
  for (const game of games) {
    const code = await arcade.create({ game: game.id, ...MATCH, bots: 3, skill: 2 });
    const page = await browser.person(`${arcade.url}/r/${code}?lag=250&debug`, {
      viewport: { width: 420, height: 760 },
    });
    await ready(page);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await phase(page, 'playing');
    await page.evaluate(() => {
      window.spent = [];
      addEventListener('twoup:frames', ({ detail }) => window.spent.push(...detail));
      const codes = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
      let turn = 0;
      setInterval(() => {
        const type = turn % 2 ? 'keyup' : 'keydown';
        for (const code of ['Space', codes[(turn >> 1) % 4]]) dispatchEvent(new KeyboardEvent(type, { code }));
        turn++;
      }, 200);
    });
    async function measure(name, target?) {
      await sleep(WARM_UP_MS);
      await page.evaluate(() => window.spent.splice(0));
      await sleep(MEASURED_MS);
      report(`${game.id}${name}`, await page.evaluate(() => window.spent), target);
    }
    await measure('', under(4));
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    await measure(', not slowed');
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.evaluate(addControl);
    await sleep(WARM_UP_MS + MEASURED_MS);
    report(`${game.id}, a fixed sum beside it`, await page.evaluate(() => window.control.slice(30)));
    await browser.closePages();
  }
  return rows;
}
