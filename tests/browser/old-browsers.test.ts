import { expect, it } from 'vitest';
import { button, PHONE, phase, ready, shows, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';

const given = withBrowser();

/** In the page: takes away what Safari 15.0 does not have. */
function asSafari15() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
    delete Array.prototype[name];
  for (const [owner, name] of [
    [String.prototype, 'at'],
    [AbortSignal, 'timeout'],
    [AbortSignal.prototype, 'throwIfAborted'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [HTMLDialogElement.prototype, 'showModal'],
    [HTMLDialogElement.prototype, 'close'],
    [window, 'structuredClone'],
  ])
    delete owner[name];
}

it('plays, and opens and closes dialogs, without what Safari 15 and Chrome 109 lack', async () => {
  const code = await given.arcade.create({ game: 'snake', mode: 'solo' });
  const page = await given.browser.person(undefined);
  await page.addInitScript(asSafari15);
  await page.goto(`${given.arcade.url}/r/${code}`);
  await ready(page);
  await phase(page, 'playing');
  await page.keyboard.press('ArrowUp');
  await button(page, 'Menu (Esc)').click();
  await button(page, 'Give up, and watch').click();
  await button(page, 'Yes, give up').click();
  await button(page, 'Play again').waitFor();
  expect(await page.locator('dialog').count()).toBe(0);
});

it('tells an older one so without a script, and lets it try the same address', async () => {
  const link = `${given.arcade.url}/?from=%22%3E%3Cscript%3E`;
  const page = await given.browser.person(`${link}#top`, { userAgent: 'Mozilla/5.0 Chrome/108.0 Safari/537.36' });
  await shows(page, 'Safari 15, Chrome 109');
  expect(await page.locator('script').count()).toBe(0);
  await button(page, 'Try anyway').click();
  await button(page, 'Host a party').waitFor();
  expect(page.url()).toBe(`${link}&anyway=#top`);
});

/** In the page: refuses what a school's policy can. Sockets are refused until `allowSockets` is called. */
function lockDown() {
  const refuse = () => {
    throw new DOMException('Not allowed', 'SecurityError');
  };
  for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get: refuse });
  for (const name of Object.getOwnPropertyNames(window))
    if (/^Audio|Node$/.test(name) && name !== 'Node') delete window[name];
  navigator.getGamepads = refuse;
  Element.prototype.requestFullscreen = async () => refuse();
  let allowed = history.state !== null;
  window.allowSockets = () => (allowed = true);
  window.WebSocket = new Proxy(WebSocket, {
    construct: (...what) => (allowed ? Reflect.construct(...what) : refuse()),
  });
}

/** In the page: refuses what a phone can. The clipboard is refused until `allowCopying` is called. */
function lockDownPhone() {
  const refuse = () => Promise.reject(new DOMException('Not allowed', 'NotAllowedError'));
  navigator.share = navigator.clipboard.writeText = navigator.wakeLock.request = refuse;
  navigator.vibrate = () => false;
  window.allowCopying = () => (navigator.clipboard.writeText = async () => {});
}

it("names what a phone refuses, and keeps that clear of a pad's buttons", async () => {
  const code = await given.arcade.create({ game: 'snake', mode: 'versus' });
  const page = await given.browser.person(undefined, PHONE);
  await page.addInitScript(lockDownPhone);
  await page.goto(`${given.arcade.url}/r/${code}`);
  const share = page.getByRole('button', { name: /^Share/ }).first();
  const refused = await watchFor(page, '[data-testid="toast"]', /blocks sharing.*blocks copying/);
  await share.tap();
  await refused();
  await page.evaluate(() => allowCopying());
  const copied = await watchFor(page, '[data-testid="toast"]', /copied/i);
  // A second tap could come soon enough to be a double tap, which counts once.
  await share.click();
  await copied();

  await page.goto(`${given.arcade.url}/r/${code}/pad`);
  const named = await watchFor(page, '[data-testid="toast"]', /will not keep the screen on/);
  await button(page, 'Ready').tap();
  await named();
  const pad = page.getByTestId('pad');
  const [menu, toast] = [
    await pad.getByRole('button').first().boundingBox(),
    await pad.getByTestId('toast').boundingBox(),
  ];
  expect(toast.x).toBeGreaterThanOrEqual(menu.x + menu.width);
});

it('names what a locked-down browser refuses, and lets it host a party through a reload', async () => {
  const page = await given.browser.person(undefined, { lifelike: true });
  await page.addInitScript(lockDown);
  await page.goto(given.arcade.url);
  await shows(page, /storage is blocked.*blocks gamepads/);
  await button(page, 'Full screen (F)').click();
  await shows(page, 'blocks full screen');
  await button(page, 'Host a party').click();
  await shows(page, 'blocks WebSockets');
  await page.evaluate(() => allowSockets());
  await button(page, 'Settings').first().waitFor();
  await page.reload();
  await shows(page, 'blocks sound');
  await page.getByRole('button', { name: /^Start/ }).waitFor();
});
