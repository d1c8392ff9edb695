// A spectator on the stock SDK reads what reached the server.

import { describe, expect, it } from 'vitest';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { FIELD_1 } from '../../shared/match/ruleset.ts';
import { ticksOn } from '../support/arcade.ts';
import {
  button,
  centreOf,
  fingersOn,
  PHONE,
  PHONE_SIDEWAYS,
  phase,
  phaseOf,
  running,
  setHidden,
  shows,
  watchFor,
} from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

describe.skipIf(lacks('chromium'))('controls', () => {
  const given = withBrowser();

  async function playing(
    game,
    device = {},
    { url, settings = {}, start = (page) => button(page, 'Ready').click() } = {},
  ) {
    const { code, pages } = await given.roomWith({ game, mode: 'solo', settings }, ['Ann'], device, url);
    const [page] = pages;
    const watcher = await given.arcade.join(code, { watch: true });
    const input = () => unpack(watcher.state.world.players[0].input);
    const sees = (wanted) => expect.poll(input).toEqual({ ...NEUTRAL, ...wanted });
    await page.locator('[data-testid="field"] canvas').waitFor({ state: 'attached' });
    await start(page);
    await running(page);
    return { page, watcher, input, sees };
  }

  it('stop the ship on Cmd, on leaving the window, and on losing the socket', async () => {
    const proxy = await delayingProxy(given.arcade.env.PORT);
    const { page, watcher, sees } = await playing('invaders', {}, { url: proxy.url });
    for (const interrupt of [
      () => page.keyboard.press('Meta'),
      () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    ]) {
      await page.keyboard.down('ArrowLeft');
      await sees({ x: -1 });
      await interrupt();
      await sees({});
    }
    await page.keyboard.down('ArrowRight');
    await sees({ x: 1 });
    const { sessionId } = watcher.state.seats[0];
    proxy.silence();
    await sees({});
    await until(() => watcher.state.seats[0].sessionId !== sessionId, 'the page to notice the silence and rejoin');
    await ticksOn(watcher, 60);
    await sees({});
  });

  it('can be remapped, and a key that steers is then no shortcut', async () => {
    async function start(page) {
      await button(page, 'Menu (Esc)').click();
      await button(page, 'Settings').click();
      await page.getByText('Change keys and buttons').click();
      for (const [key, answer] of [
        ['p', 'P is needed for something else.'],
        ['m', 'Left M'],
      ]) {
        await button(page, 'Left A').click();
        await page.keyboard.press(key);
        await shows(page, new RegExp(answer.replace(' ', '\\s*')));
      }
      await shows(page, 'M is no longer a shortcut while you play.');
      // Start, pressed to be remapped, is not also Ready.
      const holdStart = (pressed) =>
        page.evaluate((down) => {
          const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down && index === 9 }));
          navigator.getGamepads = () => [
            { index: 0, id: 'pad', connected: true, mapping: 'standard', buttons, axes: [0, 0] },
          ];
        }, pressed);
      await holdStart(false);
      await page.getByRole('button', { name: /^Fire A,/ }).click();
      await until(async () => {
        await holdStart(await page.evaluate(() => !navigator.getGamepads()[0].buttons[9].pressed));
        return button(page, 'Fire Start').isVisible();
      }, 'Start to be taken');
      await holdStart(false);
      await button(page, 'Done').first().click();
      await button(page, 'Done').click();
      await shows(page, 'M D move');
      await button(page, 'Close').click();
      await button(page, 'Ready').click();
    }
    const { page, sees } = await playing('invaders', {}, { start });
    await page.keyboard.down('a');
    await page.keyboard.down('m');
    await sees({ x: -1 });
    await page.keyboard.up('m');
    await sees({});
    expect(await button(page, 'Turn sound on (M)').count()).toBe(1);
  });

  it('go by key position, leave a text box alone, and never press a button with Space', async () => {
    const { page, watcher, input, sees } = await playing('invaders', { lifelike: true });
    const azerty = (type) =>
      page.evaluate(
        (name) => document.body.dispatchEvent(new KeyboardEvent(name, { key: 'q', code: 'KeyA', bubbles: true })),
        type,
      );
    await azerty('keydown');
    await sees({ x: -1 });
    await azerty('keyup');
    await sees({});

    const seen = new Set();
    watcher.onStateChange(() => seen.add(JSON.stringify(input())));
    await page.getByLabel('Say something').pressSequentially('w a s d pm', { delay: 60 });
    expect([await page.getByLabel('Say something').inputValue(), [...seen]]).toEqual([
      'w a s d pm',
      [JSON.stringify(NEUTRAL)],
    ]);

    await button(page, 'Mute (M)').click();
    await button(page, 'Turn sound on (M)').focus();
    await page.keyboard.down('Space');
    await sees({ fire: true });
    await page.keyboard.up('Space');
    await page.reload();
    await button(page, 'Turn sound on (M)').waitFor();
  });

  it('take a gamepad in the second slot, with Start for Ready and pause, and let go when it is unplugged', async () => {
    const set = (page, pad) =>
      page.evaluate((state) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: state?.down === index }));
        navigator.getGamepads = () => [
          null,
          state && { connected: true, mapping: 'standard', buttons, axes: [state.x ?? 0, 0] },
        ];
      }, pad);
    const { page, watcher, sees } = await playing('invaders', {}, { start: (lobby) => set(lobby, { down: 9 }) });
    await set(page, { x: 0.9, down: 0 });
    await sees({ x: 1, fire: true });
    await set(page, null);
    // The paused world keeps its last input, so letting go shows only once play goes on.
    await phase(page, 'paused');
    await until(() => watcher.state.match.unplugged, 'the pause to name the gamepad');
    await page.keyboard.press('p');
    await phase(page, 'playing');
    await sees({});
    await set(page, { down: 9 });
    await phase(page, 'paused');
  });

  it('pause a solo game on P and when the tab is hidden, and steer Breakout by the mouse until a key is used', async () => {
    const { page, input, sees } = await playing('breakout');
    const { x, y } = await centreOf(page, '[data-testid="field"]');
    await page.mouse.move(x, y);
    await expect.poll(() => Math.abs(input().aim - 180)).toBeLessThan(3);
    await page.keyboard.press('ArrowLeft');
    await sees({});
    await page.keyboard.press('p');
    await phase(page, 'paused');
    await page.keyboard.down('ArrowRight');
    await page.keyboard.press('p');
    await sees({ x: 1 });
    await running(page);
    await page.keyboard.up('ArrowRight');
    await page.keyboard.press('p');
    await phase(page, 'paused');
    const countdown = await watchFor(page, '[data-phase="countdown"]');
    await button(page, 'Resume').click();
    await countdown();
    await setHidden(page, true);
    await phase(page, 'paused');
    await setHidden(page, false);
    await phase(page, 'playing');
  });

  it.each([
    ['upright', PHONE],
    ['sideways', PHONE_SIDEWAYS],
  ])('play a whole match by touch, %s, with both thumbs off the field', async (_way, phone) => {
    const tap = (page) => button(page, 'Ready').tap();
    const { page, watcher, sees } = await playing('invaders', phone, {
      settings: { length: 'quick', difficulty: 'easy' },
      start: tap,
    });
    const fingers = await fingersOn(page);
    const [left, right, fire] = await Promise.all(
      [
        '[data-part="rocker"] [data-part="left"]',
        '[data-part="rocker"] [data-part="right"]',
        '[data-part="trigger"]',
      ].map((selector) => centreOf(page, selector)),
    );
    const [field, ...pads] = await Promise.all(
      ['[data-testid="field"]', '[data-part="rocker"] [data-part="right"]', '[data-part="trigger"]'].map((selector) =>
        page.locator(selector).boundingBox(),
      ),
    );
    for (const { x, y, width } of pads)
      expect(y >= field.y + field.height || x >= field.x + field.width || x + width <= field.x).toBe(true);
    await fingers.down(left, fire);
    await sees({ x: -1, fire: true });
    await fingers.cancel();
    await sees({});
    await until(async () => {
      // Towards the middle, as there may be nothing to hit from a corner.
      await fingers.down(watcher.state.world.players[0].x < FIELD_1.width / 2 ? right : left, fire);
      await fingers.up();
      return (await phaseOf(page)) === 'results';
    });
    await shows(page, /^(You won!|Game over)$/);
    await expect.poll(() => watcher.state.seats[0].score).toBeGreaterThan(0);
  });

  it.each([
    ['snake', { x: 0, y: 120 }, { y: 1 }],
    // Upright it is turned, so up is ahead.
    ['shooter', { x: 40, y: -40 }, { x: 1, y: 1, fire: true }],
    ['breakout', { x: 400, y: 0 }, { aim: 360 }],
  ])(
    'steer %s by thumb, with no scroll, zoom or selection, and keep all on screen through two rotations',
    async (game, by, input) => {
      const { page, sees } = await playing(game, PHONE);
      const fingers = await fingersOn(page);
      const from = await centreOf(page, '[data-part="zone"]');
      await fingers.down(from);
      // The thumb stays down through a pause.
      await page.keyboard.press('p');
      await phase(page, 'paused');
      for (const share of [0.5, 1]) await fingers.move({ x: from.x + by.x * share, y: from.y + by.y * share });
      await page.keyboard.press('p');
      await sees(input);
      await fingers.up();
      expect(await page.evaluate(() => [scrollY, visualViewport.scale, String(getSelection())])).toEqual([0, 1, '']);
      await button(page, 'Pause (P)').tap();
      for (const { viewport } of [PHONE_SIDEWAYS, PHONE]) {
        await page.setViewportSize(viewport);
        const onScreen = ({ x, y, width, height }) =>
          x >= 0 && y >= 0 && x + width <= viewport.width + 1 && y + height <= viewport.height + 1;
        for (const selector of [
          '[data-testid="glass"]',
          '[data-testid="hud"]',
          '[data-part="zone"]',
          '[aria-label="Menu (Esc)"]',
        ])
          await until(async () => onScreen(await page.locator(selector).first().boundingBox()), selector);
      }
    },
  );
});
