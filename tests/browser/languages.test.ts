import { expect, it } from 'vitest';
import { readTranslations } from '../../scripts/text/sources.js';
import { startArcade } from '../support/arcade.ts';
import { button } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';

const given = withBrowser({ server: false });
const words = readTranslations();

/** Waits for the page to be in a language, by its tag and by the name of its sound button. */
const isIn = (page, tag) => button(page.locator(`html[lang="${tag}"]`), words[tag].ui.unmute).waitFor();

it("takes a language from the address, the menu, the browser or the arcade, and a big screen's stays its own", async () => {
  const arcade = await startArcade({ ARCADE_LANGUAGE: 'es' });
  const code = await arcade.create({ game: 'snake', mode: 'versus' });
  const preview = async (query, wanted) =>
    (await arcade.http('GET', `/r/${code}${query}`, undefined, { 'Accept-Language': wanted })).text;
  const invitation = (tag) => words[tag].previews.join.replace('{code}', code);
  expect(await preview('', '*')).toContain(invitation('es'));
  expect(await preview('?lang=tlh', 'sv, en;q=0.2, ja;q=0.8')).toContain(invitation('ja'));
  expect(await preview('?lang=zh_CN', 'ja')).toContain(invitation('zh-Hans'));

  const page = await given.browser.person(`${arcade.url}/r/${code}`, { locale: 'ja-JP' });
  await isIn(page, 'ja');
  const { state } = await arcade.join(code, { watch: true });
  await expect.poll(() => state.seats[0].name).toMatch(/^[^a-z]+$/i);

  await page.goto(`${arcade.url}/?lang=fr`);
  await isIn(page, 'fr');
  await page.getByRole('combobox').selectOption('ar');
  await isIn(page, 'ar');
  expect([page.url(), await page.locator('html').getAttribute('dir')]).toEqual([`${arcade.url}/`, 'rtl']);

  // A remote control steps through the list, and only where it stops is chosen.
  const screen = await given.browser.tab(page.context(), `${arcade.url}/r/${code}/tv`);
  await isIn(screen, 'ar');
  await button(screen, words.ar.room.menu.open).click();
  await button(screen.getByRole('dialog'), words.ar.common.settings).click();
  const stoppedAt = await screen.getByRole('combobox').evaluate(async (list) => {
    list.focus();
    for (let step = 0; step < 3; step++) {
      list.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return list.value;
  });
  await screen.locator(`html[lang="${stoppedAt}"][data-big-screen]`).waitFor();
  expect(new URL(screen.url()).searchParams.get('lang')).toBe(stoppedAt);
  await page.reload();
  await isIn(page, 'ar');
});
