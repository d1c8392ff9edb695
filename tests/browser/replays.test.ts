import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { GOLDEN } from '../replay/golden.ts';
import { startArcade } from '../support/arcade.ts';
import { button, LAN_NAME, PHONE, shows } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, scratchFolder, until } from '../support/processes.ts';
import { saveScore } from '../support/saved-score.ts';

const replayId = 'abcdefghijkl';

describe.skipIf(lacks('chromium'))('replay pages', () => {
  const given = withBrowser({ server: false });
  beforeAll(async () => {
    const DATA_DIR = scratchFolder();
    await saveScore(DATA_DIR, replayId, 'Ann');
    given.arcade = await startArcade({ DATA_DIR });
  });

  it('jump to a highlight, and save it as a clip with picture and sound, on plain HTTP', async () => {
    const { arcade, browser } = given;
    const page = await browser.person(`${arcade.url.replace('127.0.0.1', LAN_NAME)}/replay`, { lifelike: true });
    await page.locator('input[type=file]').setInputFiles(join(GOLDEN, 'snake-2-versus.2up'));
    const position = page.getByLabel('Position');
    await page.getByRole('button', { name: /The decider/ }).click();
    await until(async () => (await position.inputValue()) === (await position.getAttribute('max')));
    expect(await page.getByTestId('mark').count()).toBeGreaterThan(1);
    const saved = page.waitForEvent('download');
    await button(page, 'Save clip').click();
    const download = await saved;
    expect(download.suggestedFilename()).toBe('snake-clip.mp4');
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^....ftyp(?=.*vide)(?=.*soun)/s);
  });

  it('give the clip of an arena, which has no size of its own, a whole picture', async () => {
    const page = await given.browser.person(`${given.arcade.url}/replay`);
    await page.locator('input[type=file]').setInputFiles(join(GOLDEN, 'snake-3-arena.2up'));
    await button(page, 'Save clip').click();
    await expect.poll(() => page.getByRole('dialog').locator('canvas[width="960"]').count()).toBe(1);
  });

  it('let a replay be paused, stepped, sought, sped up, linked to, downloaded and opened again', async () => {
    const { arcade, browser } = given;
    const page = await browser.person(`${arcade.url}/replay/${replayId}).`, PHONE);
    const position = page.getByLabel('Position');
    await button(page, 'On one tick (.)').click();
    await position.fill('200');
    for (const name of ['On one tick (.)', 'On one tick (.)', 'Back one tick (,)']) await button(page, name).click();
    await expect.poll(() => position.inputValue()).toBe('201');
    await position.focus();
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => position.inputValue()).toBe('0');
    await page.keyboard.press('Space');
    await button(page, 'Pause (Space)').waitFor();
    await page.keyboard.press('Space');
    await position.fill('201');
    await button(page, 'Link to this moment').click();
    const link = await page.getByRole('textbox').inputValue();
    expect(link).toBe(`${arcade.url}/replay/${replayId}?t=3.35`);
    await page.goto(link);
    await button(page, 'Back one tick (,)').click();
    expect(Number(await position.inputValue())).toBeGreaterThanOrEqual(200);
    await page.getByLabel('Speed').selectOption('8');
    await button(page, 'Play (Space)').click();
    await until(async () => (await position.inputValue()) === (await position.getAttribute('max')));

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download' }).click(),
    ]);
    const file = readFileSync(await download.path(), 'utf8');
    const open = (text) =>
      page
        .getByLabel('Open a replay file')
        .setInputFiles({ name: 'a.2up', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await page.goto(`${arcade.url}/replay/${replayId}?t=4000`);
    await button(page, 'Play (Space)').waitFor();
    await open(file);
    // At the linked time it would be over already.
    await button(page, 'Pause (Space)').waitFor();
    for (const [text, answer] of [
      [file.slice(0, 99), /cut off/],
      [file, /^Verified/],
      [file.replace(/"scores":\[\d+/, '"scores":[777'), /claims 777/],
    ]) {
      await open(text);
      await shows(page, answer);
    }
  });

  it('reach in Chromium the hash that Node reached, for every game and mode, and can draw any moment of each', async () => {
    const page = await given.browser.person(`${given.arcade.url}/replay`, { lifelike: true });
    for (const name of readdirSync(GOLDEN).filter((each) => /-1-(solo|coop|versus|turns)\./.test(each))) {
      await page.getByLabel('Open a replay file').setInputFiles(join(GOLDEN, name));
      const { ticks } = JSON.parse(readFileSync(join(GOLDEN, name), 'utf8'));
      await page.locator(`input[max="${ticks}"]`).waitFor();
      expect(await page.locator('aside h2[data-tone]').innerText(), name).toBe('Verified');
      await page.locator('[data-testid="field"] canvas').waitFor();
      await page.getByLabel('Position').evaluate(async (slider) => {
        for (let part = 1; part <= 12; part++) {
          slider.value = (slider.max * part) / 12 - 2;
          slider.dispatchEvent(new Event('input', { bubbles: true }));
          await new Promise(requestAnimationFrame);
        }
      });
    }
  });
});
