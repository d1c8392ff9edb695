import { describe, expect, it } from 'vitest';
import { bottomOf, button, PHONE, PHONE_SIDEWAYS, phase, ready, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

/** In the page: counts the music's notes, which have a sample rate of their own. */
function countNotes() {
  const { start } = AudioBufferSourceNode.prototype;
  window.notes = 0;
  AudioBufferSourceNode.prototype.start = function (...times) {
    if (this.buffer.sampleRate === 32_000) window.notes++;
    start.apply(this, times);
  };
}

describe.skipIf(lacks('chromium'))('a match', () => {
  const given = withBrowser();

  it('plays music, keeps its volume, and ends a quick loss with facts and an offer of Easy', async () => {
    const { arcade, browser } = given;
    const code = await arcade.create({ game: 'snake', mode: 'solo', settings: { length: 'endless' } });
    const page = await browser.person(undefined, { ...PHONE, lifelike: true });
    await page.addInitScript(countNotes);
    await page.goto(`${arcade.url}/r/${code}`);
    await button(page, 'Menu (Esc)').click();
    await button(page, 'Settings').click();
    await page.getByLabel('Music').fill('40');
    await button(page, 'Done').click();
    await page.keyboard.press('Escape');
    await expect.poll(() => page.evaluate('notes')).toBeGreaterThan(0);

    await ready(page);
    await phase(page, 'results');
    await page.reload();
    await page.getByRole('region', { name: 'Results' }).locator('dl').waitFor();
    await button(page, 'Menu (Esc)').click();
    await button(page, 'Settings').click();
    expect(await page.getByLabel('Music').inputValue()).toBe('40');
    await button(page, 'Done').click();
    await page.keyboard.press('Escape');
    for (const { viewport } of [PHONE, PHONE_SIDEWAYS]) {
      await page.setViewportSize(viewport);
      await expect.poll(() => bottomOf(button(page, 'Play again'))).toBeLessThan(viewport.height);
    }

    const playsAgain = await watchFor(page, '[data-phase="playing"]');
    await button(page, 'Try Easy').click();
    await playsAgain();
    expect((await arcade.join(code, { watch: true })).state.toJSON().settings).toContainEqual({
      name: 'difficulty',
      value: 'easy',
    });
  });
});
