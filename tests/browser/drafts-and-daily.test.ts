// What needs a real browser: two tabs on one storage, the focus, and pages that follow the server.
import { describe, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { snake } from '../../shared/games/snake/index.ts';
import { addDays } from '../../shared/protocol/daily.ts';
import { button, shows } from '../support/browser.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

describe.skipIf(lacks('chromium'))('in a browser', () => {
  const given = withBrowser();

  it('two tabs of the editor each keep their draft', async () => {
    const { arcade, browser } = given;
    const first = await browser.person(`${arcade.url}/edit`);
    await button(first, 'Save and share').click();
    await shows(first, 'Not saved');
    await first.locator('#cell-0').click();
    await first.getByText('Not saved').waitFor({ state: 'detached' });
    await first.getByLabel('Name').fill('Castle');

    const second = await browser.tab(first.context(), `${arcade.url}/edit`);
    await second.locator('#cell-1').click();
    await shows(first, 'Both versions are in your drafts');
    await Promise.all([first.reload(), second.reload()]);
    await shows(first, '1 brick to break');
    await shows(second, '2 bricks to break');

    await button(first, 'New set').click();
    await shows(first, 'nothing to break yet');
    expect(await first.getByLabel('Name').inputValue()).toBe('');
    await button(first, 'Delete the draft Castle').first().click();
    await button(first, 'Yes, delete it').click();
    await expect.poll(() => button(second, 'Delete the draft Castle').count()).toBe(1);
    await expectAccessible(second);

    await second.evaluate(() => {
      Storage.prototype.setItem = () => JSON.parse('full');
    });
    await second.locator('#cell-2').click();
    await shows(second, 'This browser is not keeping your draft');
  });

  it("a replay's keys work after a click on a button or the speed menu", async () => {
    const page = await given.browser.person(`${given.arcade.url}/replay`);
    const buffer = Buffer.from(recordBots(snake, setupFor(snake, 'solo'), 2, seconds(120)));
    await page.getByLabel('Open a replay file').setInputFiles({ name: 'a.2up', mimeType: 'text/plain', buffer });
    await button(page, 'On one tick (.)').click();
    await page.keyboard.press('Space');
    await button(page, 'Pause (Space)').waitFor();
    await page.getByLabel('Speed').focus();
    await page.getByLabel('Speed').selectOption('0.5');
    await page.keyboard.press('Space');
    await button(page, 'Play (Space)').waitFor();
    const position = async () => Number(await page.getByLabel('Position').inputValue());
    const before = await position();
    await page.keyboard.press('ArrowRight');
    await expect.poll(position).toBe(before + seconds(5));
    expect(await page.getByLabel('Speed').inputValue()).toBe('0.5');
  });

  it('a date that does not exist gets no daily', async () => {
    const page = await given.browser.person(`${given.arcade.url}/scores?game=snake&daily=2027-02-30`);
    await page.getByRole('heading', { name: 'No such day' }).waitFor();
    expect(await page.getByRole('heading', { name: 'Daily challenge' }).count()).toBe(0);
  });

  it('the daily card and the record do not link to a score that the server no longer has', async () => {
    const { arcade, browser } = given;
    const { day } = await arcade.get('/api/daily');
    const page = await browser.person(arcade.url);
    const bests = {
      [`snake solo 1 2 daily=${day}`]: { score: 70, match: 'A 1', replayId: 'removed' },
      [`snake solo 1 2 daily=${addDays(day, -1)}`]: { score: 9, match: 'A 2' },
    };
    await page.evaluate((text) => localStorage.setItem('2up.bests', text), JSON.stringify(bests));
    await page.reload();
    await button(page, 'Play: the Snake daily challenge').waitFor();
    expect(await button(page, 'Share your Snake score').count()).toBe(0);

    const parties = [{ id: 'p', playedAt: day, players: 12, place: 3, points: 140 }];
    await page.evaluate((text) => localStorage.setItem('2up.organisedResults', text), JSON.stringify(parties));
    await page.getByRole('link', { name: 'Record' }).click();
    await page.getByRole('region', { name: 'Snake' }).getByText('Removed').waitFor();
    expect(await page.getByRole('link', { name: 'Beat this' }).count()).toBe(0);
    const listed = page.getByRole('listitem').filter({ hasText: '3rd of 12, 140 points' });
    await listed.getByText('Removed').waitFor();
    expect(await listed.getByRole('link').count()).toBe(0);
  });
});
