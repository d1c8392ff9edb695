import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { button, choose, phase, ready, shows, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';

const LONG = { game: 'invaders', mode: 'coop', settings: {} };

describe.skipIf(lacks('chromium'))('a room', () => {
  const given = withBrowser();
  const namesIn = async (code) =>
    (await given.arcade.room(code)).players.map(({ name, connected }) => (connected ? name : `(${name})`));

  it('opens from a mangled link or a typed code, and an unknown one offers a way on', async () => {
    const { arcade, browser } = given;
    const code = await arcade.create(LONG);
    const page = await browser.person(`${arcade.url}/r/BBBBBB`);
    await shows(page, 'No such room');
    await page.getByLabel('Got a code?').fill(code.toLowerCase().replace(/.../, '$& '));
    await page.keyboard.press('Enter');
    await button(page, 'Ready').waitFor();
    for (const ending of ['.', ')', '/', '?fbclid=x']) {
      await page.goto(`${arcade.url}/r/${code.toLowerCase()}${ending}`);
      await button(page, 'Ready').waitFor();
      expect(page.url()).toBe(`${arcade.url}/r/${code}`);
    }
    await shows(page, 'This link works only on this machine');
    expect(await namesIn(code)).toHaveLength(1);
  });

  it('makes a second tab a second player, and gives a closed tab its seat back', async () => {
    const { code, pages } = await given.roomWith(LONG, ['Ann']);
    const second = await given.browser.tab(pages[0].context(), pages[0].url());
    await ready(pages[0], second);
    await phase(second, 'playing');
    await second.close();
    await shows(pages[0], 'Reconnecting');
    await given.browser.tab(pages[0].context(), pages[0].url());
    await expect.poll(() => namesIn(code)).toEqual(['Ann', 'Ann 2']);
  });

  it('gives a duplicated tab the seat, and tells the first, which does not fight', async () => {
    const { code, pages } = await given.roomWith(LONG, ['Ann']);
    const [first] = pages;
    const [copy] = await Promise.all([
      first.context().waitForEvent('page'),
      first.evaluate(() => void open(location.href)),
    ]);
    await shows(first, 'You joined this room from another tab');
    await button(copy, 'Ready').click();
    await shows(copy, '✓ Ready');
    expect(await namesIn(code)).toEqual(['Ann']);
    await button(first, 'Play here instead').click();
    await shows(copy, 'You joined this room from another tab');
  });

  it('keeps names and chat as text, remembers a name, and lets the host remove someone', async () => {
    const { pages } = await given.roomWith(LONG, ['Ann', 'Bo']);
    const [ann, bo] = pages;
    await bo.getByLabel('Your name').fill('<b>ليلى</b>\u202e');
    await bo.keyboard.press('Enter');
    await bo.getByLabel('Say something').fill('<img src=x> hello');
    await bo.keyboard.press('Enter');
    await shows(ann, '<img src=x> hello');
    await expect
      .poll(() => ann.getByRole('list', { name: 'Seats' }).locator('bdi').allInnerTexts())
      .toEqual(['Ann', '<b>ليلى</b>']);
    const reacted = await watchFor(ann, '[data-testid="reactions"]', '🔥');
    await button(bo, '🔥').click();
    await reacted();
    await button(ann, 'Remove <b>ليلى</b>').first().click();
    await button(ann, 'Remove').click();
    await shows(bo, 'The host has removed you');
    await bo.goto(`${given.arcade.url}/r/${await given.arcade.create(LONG)}`);
    await shows(bo, '<b>ليلى</b>');
  });

  it('pairs two who ask for quick play, and offers a third a bot', async () => {
    const pages = [];
    for (const _ of range(3)) {
      const page = await given.browser.person(given.arcade.url);
      await choose(page, 'Snake', 'Quick play');
      await button(page, 'Ready').waitFor();
      pages.push(page);
    }
    expect(pages.map((page) => page.url() === pages[0].url())).toEqual([true, true, false]);
    for (const page of pages.slice(0, 2)) await page.close();
    await button(pages[2], 'Play a bot instead').click();
    await phase(pages[2], 'playing');
  });

  it('gets its picture back after losing WebGL, and its sound at the next touch', async () => {
    const code = await given.arcade.create({ game: 'shooter', mode: 'solo', bots: 1 });
    const page = await given.browser.person(undefined, { lifelike: true });
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audio = this;
        }
      };
    });
    await page.goto(`${given.arcade.url}/r/${code}?webgl`);
    await phase(page, 'playing');
    const field = page.locator('[data-testid="field"] canvas');
    // A blank picture compresses to next to nothing.
    const hasPicture = () =>
      field.evaluate(
        (canvas) => new Promise((done) => requestAnimationFrame(() => done(canvas.toDataURL().length > 15_000))),
      );
    await until(hasPicture);
    await field.evaluate(async (canvas) => {
      const context = (canvas.getContext('webgl') ?? canvas.getContext('webgl2')).getExtension('WEBGL_lose_context');
      const when = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
      await Promise.all([when('webglcontextlost'), context.loseContext()]);
      await Promise.all([when('webglcontextrestored'), context.restoreContext()]);
    });
    await until(hasPicture);
    await page.mouse.click(5, 300);
    await page.evaluate(() => window.audio.suspend());
    await page.mouse.click(5, 300);
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
  });

  it('holds no more canvases or listeners after 50 changes of game', async () => {
    const code = await given.arcade.create(LONG);
    const host = await given.arcade.join(code);
    const page = await given.browser.person(`${given.arcade.url}/r/${code}`, { lifelike: true });
    const devTools = await page.context().newCDPSession(page);
    async function after(changes) {
      for (const change of range(changes)) {
        const game = ['Snake', 'Shooter', 'Breakout', 'Invaders'][change % 4];
        await until(() => host.request('configure', { game: game.toLowerCase() }).then(() => true));
        await page.getByRole('heading', { name: game, exact: true }).waitFor();
        await page.locator('[data-testid="field"] canvas').waitFor();
      }
      await devTools.send('HeapProfiler.collectGarbage');
      const { result } = await devTools.send('Runtime.evaluate', { expression: 'HTMLCanvasElement.prototype' });
      const { objects } = await devTools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId });
      await devTools.send('Runtime.releaseObject', { objectId: objects.objectId });
      return {
        canvases: Number(objects.description.match(/\d+/)),
        listeners: (await devTools.send('Memory.getDOMCounters')).jsEventListeners,
      };
    }
    const [before, later] = [await after(4), await after(52)];
    // A leak would be at least one atlas for each change.
    expect(later.canvases - before.canvases).toBeLessThanOrEqual(20);
    expect(later.listeners - before.listeners).toBeLessThanOrEqual(5);
  });
});
