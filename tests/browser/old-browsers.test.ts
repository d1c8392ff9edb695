import { expect, it } from 'vitest';
import { button, phase, ready } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';

const given = withBrowser();

/** In the page: takes away what Safari 15.0 does not have. */
function asSafari15() {
  for (const name of ['at', 'findLast', 'findLastIndex', 'toReversed', 'toSorted', 'toSpliced', 'with'])
    delete Array.prototype[name];
  for (const [owner, name] of [
    [String.prototype, 'at'],
    [AbortSignal, 'timeout'],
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
