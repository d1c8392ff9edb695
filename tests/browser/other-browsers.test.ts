import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { GOLDEN } from '../replay/golden.ts';
import { startArcade, verifies } from '../support/arcade.ts';
import { openFirefox, openWebKit } from '../support/other-browsers.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';

const BROWSERS = [
  { name: 'Firefox', open: openFirefox, needs: ['firefox'], golden: 'shooter-1-versus.2up' },
  { name: 'WebKit', open: openWebKit, needs: ['webkit', 'xvfb'], golden: 'breakout-1-versus.2up' },
];

/** In the page. Returns whether there was such a button. */
function clickButton(label) {
  const found = [...document.querySelectorAll('button')].find(
    (button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === label,
  );
  found?.click();
  return found !== undefined;
}

for (const { name, open, needs, golden } of BROWSERS) {
  describe.skipIf(lacks(...needs))(`in ${name}`, () => {
    let [arcade, page] = [];
    const has = (selector) => page.evaluate(`document.querySelector(${JSON.stringify(selector)}) !== null`);
    const waitFor = (selector) => until(() => has(selector), selector);
    const click = (label) => until(() => page.evaluate(`(${clickButton})(${JSON.stringify(label)})`), label);
    beforeAll(async () => {
      [arcade, page] = await Promise.all([startArcade(), open()]);
    });
    afterAll(cleanUp);

    it('a person plays a match by keyboard, and its replay holds their presses and verifies', async () => {
      // A whole game: on a busy machine, a short one can be over before the first key arrives.
      const code = await arcade.create({ game: 'invaders', mode: 'solo' });
      const watcher = await arcade.join(code, { watch: true });
      await page.goto(`${arcade.url}/r/${code}`);
      await waitFor('main button[aria-keyshortcuts="R"]');
      await page.press('r');
      await waitFor('[data-playing="true"] [data-testid="field"] canvas');
      await until(() => page.press(' ').then(() => watcher.state.seats[0].score > 0), 'a shot to hit', 120_000);
      for (const label of ['Menu (Esc)', 'Give up, and watch', 'Yes, give up']) await click(label);
      await waitFor('[data-phase="results"]');
      const replayId = await until(() => watcher.state.match.replayId, 'the match to be saved');
      const { log } = readReplay(Buffer.from((await arcade.http('GET', `/api/replays/${replayId}`)).text), games);
      expect(range(log.ticks).some((tick) => unpack(log.at(tick)[0]).fire)).toBe(true);
      expect(await verifies(arcade, replayId)).toBe(true);
      expect(await page.evaluate('problems')).toEqual([]);
    });

    it('a golden replay reaches the hash that Node reached, and plays', async () => {
      await page.goto(`${arcade.url}/replay`);
      await waitFor('input[type=file]');
      await page.pickFile(join(GOLDEN, golden));
      await waitFor('main [data-testid="field"] canvas');
      expect(await page.evaluate(`document.querySelector('aside h2').textContent`)).toBe('Verified');
      await until(() => page.evaluate(`document.querySelector('input[type=range]').valueAsNumber > 10`));
      expect(await page.evaluate('problems')).toEqual([]);
    });
  });
}
