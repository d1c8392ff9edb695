// `bench frames --only arena`: frames a second in a live arena of bots at 150 ms, on a phone and on a big screen.
// The phone's rate is worked out from its main thread's CPU time, four times over, which other processes do not
// lengthen. What Chromium's own slowing gives is beside it, and holds only on a quiet machine.
import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_RATE } from '../../shared/core/units.ts';
import { startArcade } from '../support/arcade.ts';
import { openBrowser, PHONE, phase } from '../support/browser.ts';
import { delayingProxy } from '../support/proxy.ts';
import { keepBusy, traceFrames } from './frame-trace.ts';
import { atLeast, mean, median, percentile, row } from './report.ts';

const [WARM_UP_MS, MEASURED_MS] = [12_000, 6000];
const SLOWED = 4;
const SCREENS = [
  {
    name: 'phone',
    path: '',
    slowed: SLOWED,
    device: { ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 },
  },
  { name: 'big screen', path: '/tv', slowed: 1, device: { viewport: { width: 1920, height: 1080 } } },
];
const TARGETS = { phone: { 60: 60, 200: 50 }, 'big screen': { 60: 60, 200: 60 } };

async function countSlowedFrames(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
  await page.evaluate('window.drawn = 0; (function count() { drawn++; requestAnimationFrame(count); })()');
  await sleep(MEASURED_MS);
  return (1000 * (await page.evaluate('drawn'))) / MEASURED_MS;
}

export async function arenaFrames() {
  const [arcade, browser] = [await startArcade({}, { program: 'built' }), await openBrowser()];
  const proxy = await delayingProxy(arcade.env.PORT, { lag: 150 });
  const rows = [];
  for (const snakes of [60, 200]) {
    for (const { name, path, slowed, device } of SCREENS) {
      const code = await arcade.create({ game: 'snake', mode: 'arena', bots: snakes - 2, seed: 1 });
      const host = await arcade.join(code, { paced: true });
      const page = await browser.person(`${proxy.url}/r/${code}${path}`, device);
      await phase(page, 'lobby');
      await host.request('start');
      await phase(page, 'playing');
      await keepBusy(page);
      await sleep(WARM_UP_MS);
      const trace = await traceFrames(page, MEASURED_MS, 'bareLoop');
      const title = `arena of ${snakes}, ${name}`;
      const rate = Math.min(TICK_RATE, 1000 / (slowed * mean(trace['main thread'])));
      rows.push(
        row(`${title}: the bare loop, ms`, median(trace.loops)),
        row(`${title}: script, median, ms`, median(trace.script)),
        row(`${title}: main thread, mean, ms`, mean(trace['main thread'])),
        row(`${title}: main thread, 99th percentile, ms`, percentile(trace['main thread'], 99)),
        row(`${title}: frames a second that this allows`, rate, atLeast(TARGETS[name][snakes])),
      );
      if (slowed > 1) rows.push(row(`${title}: frames a second, slowed by Chromium`, await countSlowedFrames(page)));
      await browser.closePages();
      await host.leave();
    }
  }
  return rows;
}
