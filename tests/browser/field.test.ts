import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readTranslations } from '../../scripts/text/sources.js';
import { games } from '../../shared/games/index.ts';
import { GOLDEN } from '../replay/golden.ts';
import { button, canvasOf, LAN_NAME, phase, ready, shows, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';

const MAX_FIRST_LOAD_BYTES = 400_000;
const MAX_LANGUAGE_BYTES = 25_000;
const PHASER = /\/assets\/field-scene-/;

/** Holds back the page's requests for `pattern`, until the function that this returns is called. */
async function holdBack(page, pattern) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

describe.skipIf(lacks('chromium'))('the field', () => {
  const given = withBrowser();

  /** A new visitor's page over plain HTTP, and what has come over the wire for it so far. */
  async function weighed(path) {
    const page = await given.browser.person();
    const devTools = await page.context().newCDPSession(page);
    const load = { page, bytes: 0, encodings: new Set() };
    devTools.on('Network.loadingFinished', ({ encodedDataLength }) => (load.bytes += encodedDataLength));
    page.on('response', (response) => load.encodings.add(response.headers()['content-encoding']));
    await devTools.send('Network.enable');
    await page.goto(`http://${LAN_NAME}:${given.arcade.env.PORT}${path}`);
    return load;
  }

  it.each(games)('of $id is playable within 400 KB of a link, in the heaviest language', async ({ id }) => {
    const load = await weighed(`/r/${await given.arcade.create({ game: id, mode: 'solo' })}?lang=uk`);
    const countdown = await watchFor(load.page, '[data-testid="count"]');
    await canvasOf(load.page).waitFor({ state: 'attached' });
    await button(load.page, readTranslations().uk.lobby.steps.ready).click();
    await countdown();
    expect(load.encodings).toEqual(new Set([undefined, 'gzip']));
    expect(load.bytes).toBeGreaterThan(MAX_FIRST_LOAD_BYTES / 4);
    expect(load.bytes).toBeLessThanOrEqual(MAX_FIRST_LOAD_BYTES);
  });

  it('has an editor, the page with most words, to which the heaviest language adds at most 25 KB', async () => {
    const loads = [await weighed('/edit?lang=en'), await weighed('/edit?lang=uk')];
    for (const { page } of loads) {
      // The editor is shown once all its scripts and words are in. A slow page is also quiet between its loads.
      await page.locator('#grid-help').waitFor();
      await page.waitForFunction(() => document.fonts.status === 'loaded');
    }
    expect(loads[1].bytes - loads[0].bytes).toBeGreaterThan(MAX_LANGUAGE_BYTES / 2);
    expect(loads[1].bytes - loads[0].bytes).toBeLessThanOrEqual(MAX_LANGUAGE_BYTES);
  });

  it('has its canvas nowhere else in the page while it starts', async () => {
    const page = await given.browser.person(`${given.arcade.url}/replay`);
    const parents = await page.evaluateHandle(() => {
      const found = new Set();
      new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
          if ([...addedNodes].some(({ localName }) => localName === 'canvas')) found.add(target.localName);
      }).observe(document.body, { childList: true, subtree: true });
      return found;
    });
    await page.getByLabel('Open a replay file').setInputFiles(join(GOLDEN, 'snake-1-solo.2up'));
    await canvasOf(page).waitFor();
    expect(await parents.evaluate((found) => found.has('body'))).toBe(false);
  });

  it('must be there before a person can be ready, also after a change of game, and be played for until then', async () => {
    const { arcade, browser } = given;
    const code = await arcade.create({ game: 'invaders', mode: 'coop' });
    const host = await arcade.join(code);
    const page = await browser.person();
    async function cannotBeReady() {
      await page.locator('section progress').waitFor();
      await page.keyboard.press('r');
      await shows(page, 'The game is still loading.');
      expect([await button(page, 'Ready').count(), host.state.seats[1].ready]).toEqual([0, false]);
    }
    const releasePhaser = await holdBack(page, PHASER);
    await page.goto(`${arcade.url}/r/${code}`);
    await cannotBeReady();
    releasePhaser();
    await canvasOf(page).waitFor({ state: 'attached' });
    // Already, with no news from the room to draw the lobby again.
    expect(await button(page, 'Ready').count()).toBe(1);
    await ready(page);

    const releaseGame = await holdBack(page, /\/assets\//);
    await host.request('configure', { game: 'shooter' });
    await cannotBeReady();
    releaseGame();
    await ready(page);
    host.send('ready');
    await phase(page, 'playing');

    const releaseAgain = await holdBack(page, PHASER);
    await page.reload();
    await page.locator('[data-testid="glass"] progress').waitFor();
    await until(() => host.state.seats[1].connected && host.state.match.entrants[1].minded);
    releaseAgain();
    await until(() => !host.state.seats[1].away && !host.state.match.entrants[1].minded);
  });

  it('goes on drawing and sending inputs after frames that throw, and reports them once', async () => {
    const { arcade, roomWith } = given;
    const { code, pages } = await roomWith({ game: 'shooter', mode: 'solo', settings: {} }, ['Ann']);
    const [page] = pages;
    const watcher = await arcade.join(code, { watch: true });
    await ready(page);
    await phase(page, 'playing');
    const fault = await canvasOf(page).evaluateHandle((canvas) => {
      const seen = { frames: 0, reports: [] };
      const context = canvas.getContext('2d');
      console.error = (what) => seen.reports.push(what);
      // Each frame begins by setting this, and the first three fail.
      Object.defineProperty(context, 'imageSmoothingEnabled', {
        set() {
          if (++seen.frames <= 3) throw new Error('a fault');
        },
      });
      return seen;
    });
    await until(() => fault.evaluate(({ frames }) => frames > 6), 'more frames');
    const { y } = watcher.state.world.players[0];
    await page.keyboard.down('ArrowDown');
    await until(() => watcher.state.world.players[0].y > y, 'the ship to move');
    expect(await fault.evaluate(({ reports }) => reports)).toEqual(['2UP: rendering the field failed']);
  });

  it('keeps a first match’s hints off a banner', async () => {
    const { code, pages } = await given.roomWith({ game: 'snake', mode: 'versus', settings: {} }, ['Ann']);
    const [page] = pages;
    const bo = await given.arcade.join(code, { name: 'Bo' });
    const hinted = await watchFor(page, '[data-testid="hints"]');
    await ready(page);
    await bo.request('ready');
    await hinted();
    // Nobody steers, so the round ends in a crash.
    const overlap = await page.waitForFunction(() => {
      const hints = document.querySelector('[data-banner] ~ [data-testid="hints"]');
      return hints && { shown: hints.checkVisibility() };
    });
    expect(await overlap.jsonValue()).toEqual({ shown: false });
  });

  it('stands still in a paused replay, whose keys work from the seek bar, and a file ignores the link’s time', async () => {
    const { arcade, browser } = given;
    const page = await browser.person(undefined, { lifelike: true });
    const file = join(GOLDEN, 'shooter-1-solo.2up');
    await page.route('**/api/replays/linked', (route) => route.fulfill({ body: readFileSync(file) }));
    await page.goto(`${arcade.url}/replay/linked?t=20`);
    const position = page.getByLabel('Position');
    const tick = async () => Number(await position.inputValue());
    await until(async () => (await tick()) >= 1200);
    await position.click();
    await page.keyboard.press('Space');
    await button(page, 'Play (Space)').waitFor();
    const pausedAt = await tick();
    await page.keyboard.press('ArrowLeft');
    await expect.poll(tick).toBe(pausedAt - 300);
    const picture = () =>
      canvasOf(page).evaluate((canvas) => new Promise((done) => setTimeout(() => done(canvas.toDataURL()), 200)));
    await until(async () => new Set([await picture(), await picture()]).size === 1, 'the scenery to stop');

    await page.getByLabel('Open a replay file').setInputFiles(file);
    await button(page, 'Pause (Space)').waitFor();
    expect(await until(tick)).toBeLessThan(1200);
  });
});
