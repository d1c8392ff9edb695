import { describe, expect, it } from 'vitest';
import { unpack } from '../../shared/core/input.ts';
import { bottomOf, button, centreOf, fingersOn, PHONE, phase, shows } from '../support/browser.ts';
import { SHORT } from '../support/fixture-games.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

const SIZES = [{ width: 320, height: 568 }, { width: 667, height: 375 }, { width: 844, height: 340 }, PHONE.viewport];

const PAUSE_BUTTON = 'button[aria-label$="(P)"]';

const scrolls = (page) =>
  page.evaluate(
    () => document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth,
  );

/** Whether all of it is on screen, unclipped, and under nothing else. */
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [left + 2, y],
      [right - 2, y],
      [x, top + 2],
      [x, bottom - 2],
    ];
    return edges.every((point) => element.contains(document.elementFromPoint(...point)));
  });

/** In the page: what Chrome does to translate it, now and whenever it changes. Here the language is capitals. */
function translate() {
  const run = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || !text.parentElement.translate || text.parentElement.closest('font')) continue;
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
    }
  };
  run();
  setInterval(run, 50);
}

/** In the page: an iPhone gives a wake lock only during a gesture, and has an audio session. */
function actAsIPhone() {
  const request = async () => {
    if (!window.event?.isTrusted || window.event.type === 'visibilitychange')
      throw new DOMException('', 'NotAllowedError');
    window.screenStaysOn = true;
    return { released: false, release() {} };
  };
  Object.defineProperties(navigator, { wakeLock: { value: { request } }, audioSession: { value: { type: 'auto' } } });
}

describe.skipIf(lacks('chromium'))('a phone', () => {
  const given = withBrowser();

  it('is a console at every size, through a weak line, a pause and the end of the match', async () => {
    const line = await delayingProxy(given.arcade.env.PORT, { stall: 800, stallEvery: 4000 });
    const code = await given.arcade.create({ game: 'snake', mode: 'solo', settings: { difficulty: 'easy' } });
    const page = await given.browser.person(undefined, { name: 'Ann', ...PHONE, lifelike: true });
    await page.addInitScript(actAsIPhone);
    await page.goto(`${line.url}/r/${code}`);
    await button(page, 'Ready').waitFor();
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect.poll(() => bottomOf(button(page, 'Ready'))).toBeLessThanOrEqual(size.height);
      await expect.poll(() => scrolls(page)).toBe(false);
    }
    await button(page, 'Ready').tap();
    await page.getByTestId('hints').waitFor();
    const pause = await centreOf(page, PAUSE_BUTTON);
    await page.touchscreen.tap(pause.x, pause.y);
    await phase(page, 'paused');
    expect(await centreOf(page, PAUSE_BUTTON)).toEqual(pause);
    expect(await page.evaluate(() => [window.screenStaysOn, navigator.audioSession.type])).toEqual([true, 'playback']);
    await shows(page, 'Weak connection');
    async function board() {
      const { width, height } = await page.getByTestId('glass').boundingBox();
      return [Math.round(width), Math.round(height), await scrolls(page)];
    }
    for (const size of SIZES) {
      await page.setViewportSize(size);
      // An emulated phone's window can be a pixel larger than was asked for.
      const side = await until(async () => {
        const shorter = await page.evaluate(() => Math.min(innerWidth, innerHeight));
        return Math.abs(shorter - Math.min(size.width, size.height)) <= 1 && shorter;
      }, 'the window to take its size');
      await expect.poll(board).toEqual([side, side, false]);
      for (const name of ['Mute (M)', 'Resume (P)', 'Menu (Esc)'])
        await expect.poll(() => isInView(button(page, name)), { message: name }).toBe(true);
    }

    const watcher = await given.arcade.join(code, { watch: true });
    const fingers = await fingersOn(page);
    await button(page, 'Resume').tap();
    await page.getByTestId('hints').waitFor();
    const up = await centreOf(page, '[data-part="zone"] [data-part="up"]');
    await fingers.down(up);
    await fingers.move({ x: up.x, y: up.y - 40 });
    await expect.poll(() => unpack(watcher.state.world.players[0].input).y).toBe(-1);
    await fingers.up();
    expect(await page.evaluate(() => localStorage['2up.used.snake'])).toBe('{"move":true}');
    await page.getByTestId('hints').waitFor({ state: 'detached' });

    // Timed in the page, as a slow machine would let the shield expire before it looked.
    const underThumb = page.evaluate(
      ({ x, y }) =>
        new Promise((resolve) => {
          new MutationObserver(() => resolve(document.elementFromPoint(x, y).dataset.testid)).observe(
            document.querySelector('[data-thumbs]'),
            { attributeFilter: ['data-thumbs'] },
          );
        }),
      up,
    );
    await button(page, 'Menu (Esc)').tap();
    await button(page, 'Give up, and watch').tap();
    await button(page, 'Yes, give up').tap();
    expect(await underThumb).toBe('tap-shield');
    await page.getByLabel('Say something').tap();
  });

  it('has the link’s button whole in a lobby, as a small laptop has the name box', async () => {
    const { pages } = await given.roomWith({ game: 'snake', mode: 'versus' }, ['Ann'], PHONE);
    const [page] = pages;
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await expect.poll(() => isInView(button(page, 'Copy')), { message: JSON.stringify(size) }).toBe(true);
    }
    const [laptop] = (
      await given.roomWith({ game: 'snake', mode: 'versus' }, ['Bo'], { viewport: { width: 1280, height: 720 } })
    ).pages;
    expect(await isInView(laptop.getByLabel('Your name'))).toBe(true);
  });

  it('shows "You’re up" under long results, at every size', async () => {
    const code = await given.arcade.create({ game: 'snake', mode: 'versus', seats: 2, settings: SHORT });
    const players = [await given.arcade.join(code, { name: 'Ann' }), await given.arcade.join(code, { name: 'Bo' })];
    const page = await given.browser.person(`${given.arcade.url}/r/${code}`, { name: 'Cy', ...PHONE });
    await button(page, 'Join the queue').first().tap();
    await page.getByTestId('queue').getByText('Cy').waitFor();
    for (const player of players) await player.request('ready');
    const { seats } = players[0].state;
    await until(() => seats.some(({ name }) => name === 'Cy'), 'Cy to be seated');
    await players.find(({ sessionId }) => seats.some((seat) => seat.sessionId === sessionId)).request('ready');
    await shows(page, "You're up!");
    for (const size of SIZES) {
      await page.setViewportSize(size);
      for (const part of [page.getByTestId('waiting'), page.locator('[aria-keyshortcuts="R"]')])
        await expect.poll(() => isInView(part), { message: JSON.stringify(size) }).toBe(true);
    }
  });

  it('keeps updating while translated, and shows a rival’s pause in the menu', async () => {
    const phone = { ...PHONE, lifelike: true };
    const { code, pages } = await given.roomWith({ game: 'invaders', mode: 'coop', settings: {} }, ['Ann'], phone);
    const [page] = pages;
    await button(page, 'Ready').waitFor();
    const sizes = await page
      .locator('input, select')
      .evaluateAll((boxes) => boxes.map((box) => Number.parseFloat(getComputedStyle(box).fontSize)));
    expect(Math.min(...sizes)).toBe(16);
    await page.evaluate(translate);
    const bob = await given.arcade.join(code, { name: 'Bob' });
    const text = (selector) => expect.poll(() => page.locator(selector).first().textContent());
    await button(page, 'READY').tap();
    await text('[data-testid="waiting"]').toMatch(/^WAITING FOR \W?Bob\W?…$/);
    await bob.request('ready');
    await phase(page, 'playing');
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor();
    await bob.request('pause');
    await text('dialog p').toMatch(/^\W?Bob\W? PAUSED\. PLAY RESUMES IN \d+ S\.$/);
    await text('dialog p').not.toBe(await page.locator('dialog p').first().textContent());
    expect(
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /resume/i })
        .count(),
    ).toBe(0);
    expect(await page.locator('dialog').textContent()).not.toMatch(/P pause/i);
    await page.keyboard.press('m');
    await expect.poll(() => page.evaluate(() => localStorage['2up.muted'])).toBe('true');
    await bob.request('resume');
    await page.locator('dialog').waitFor({ state: 'detached' });
    await page.keyboard.press('Escape');
    await page.locator('dialog').waitFor();
    await page.keyboard.press('p');
    await button(page.getByRole('dialog'), 'RESUME').waitFor();
    await page.keyboard.press('p');
    await phase(page, 'playing');

    await bob.request('pause');
    await phase(page, 'paused');
    await page.keyboard.press('p');
    const [toast, field] = await Promise.all(
      ['[data-testid="toast"] p', '[data-testid="glass"]'].map((part) => page.locator(part).boundingBox()),
    );
    expect(toast.y + toast.height).toBeLessThanOrEqual(field.y);
  });
});
