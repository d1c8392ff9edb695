import { describe, expect, it } from 'vitest';
import { button, choose, phase, shows, watchFor } from '../support/browser.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';

/** Reaches a control by Tab alone, and presses it. */
async function tabTo(page, name) {
  await until(async () => {
    await page.keyboard.press('Tab');
    return page.evaluate(
      (text) => document.activeElement !== document.body && document.activeElement.textContent.startsWith(text),
      name,
    );
  }, name);
  await page.keyboard.press('Enter');
}

describe.skipIf(lacks('chromium'))('pages', () => {
  const given = withBrowser();

  it('make the front page usable within 100 KB, without Phaser, and ask no other host', async () => {
    const page = await given.browser.person();
    const [requests, held] = [[], []];
    page.on('requestfinished', (request) => requests.push(request));
    // Whatever the page asks for once it has its games is held back.
    await page.route(/\.js$/, (route) =>
      requests.some((request) => request.url().endsWith('/api/games')) ? held.push(route) : route.continue(),
    );
    await page.goto(given.arcade.url);
    await choose(page, 'Snake', 'Solo');
    await page.waitForURL(/\/r\//);
    const sizes = await Promise.all(requests.map((request) => request.sizes()));
    expect(sizes.reduce((total, { responseBodySize }) => total + responseBodySize, 0)).toBeLessThan(100_000);
    expect(requests.filter((request) => !request.url().startsWith(given.arcade.url))).toEqual([]);
  });

  it('take a keyboard from the front page through a match to its score, replay and challenge, and pass axe', async () => {
    const { arcade, browser } = given;
    const page = await browser.person(arcade.url, { name: 'Ann', lifelike: true });
    await page.locator('[data-moving="true"]').nth(3).waitFor();
    await expectAccessible(page);
    await page.getByRole('region', { name: 'Breakout' }).getByRole('button', { name: 'More ways to play' }).focus();
    await tabTo(page, 'More ways');
    await button(page, 'Solo').waitFor();
    await expectAccessible(page);
    await tabTo(page, 'Solo');
    await page.getByRole('region', { name: 'Lobby' }).getByRole('heading', { name: 'Snake' }).waitFor();
    await expectAccessible(page);
    await tabTo(page, 'Change game');
    await tabTo(page, 'More');
    await page.getByLabel('Endless').waitFor();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    const counted = await watchFor(page, '[aria-live="assertive"] *', /^[123]$/);
    await tabTo(page, 'Ready');
    await counted();
    await phase(page, 'playing');
    await page.keyboard.press('p');
    await phase(page, 'paused');
    await expectAccessible(page);
    const countdown = await watchFor(page, '[data-phase="countdown"]');
    await page.keyboard.press('p');
    await countdown();
    await page.keyboard.press('Escape');
    await phase(page, 'paused');
    await page.keyboard.press('Escape');
    await page
      .locator('[aria-live="assertive"]')
      .getByText(/Game over.*Ann/)
      .waitFor();
    await page.getByRole('link', { name: 'Score table' }).waitFor();
    expect(await page.getByText('Rank 1').count(), 'praise for a first loss').toBe(0);
    await expectAccessible(page);

    await page.goto(`${arcade.url}/${await page.getByRole('link', { name: 'Score table' }).getAttribute('href')}`);
    await page.getByRole('cell', { name: 'Ann' }).waitFor();
    await expectAccessible(page);
    await tabTo(page, 'Watch');
    await shows(page, 'Verified');
    await expectAccessible(page);
    await tabTo(page, 'Beat this');
    await shows(page, 'This match will not be ranked: the seed is chosen.');
    await tabTo(page, 'Ready');
    await page.getByTestId('hud').getByText('To beat: ').waitFor();
    await shows(page, /You did not beat .*Ann/);
    await shows(page, /not ranked: the seed was chosen/);
  });

  it('list a live match on the front page as it starts, and show bots on /tv until people play', async () => {
    const { arcade, browser } = given;
    const [front, tv] = [await browser.person(arcade.url), await browser.person(`${arcade.url}/tv`)];
    const bots = await arcade.create({ game: 'shooter', mode: 'coop', bots: 2 });
    const { roomId: watchCode } = await arcade.join(bots);
    await front.locator(`a[href="r/${watchCode}/watch"]`).getByText('Regular Bot 2').waitFor();
    await tv.getByTestId('hud').getByText('Regular Bot 2').waitFor();
    await front.close();
    const people = await arcade.create({ game: 'invaders', mode: 'solo', settings: { difficulty: 'easy' } });
    const star = await arcade.join(people, { name: 'Star' });
    star.send('ready');
    await tv.locator(`nav a:first-child[href="r/${star.roomId}/tv"]`).getByText('Live').waitFor();
    await tv.getByTestId('hud').getByText('Star').waitFor();
    await expectAccessible(tv);
    for (const path of [`/r/${bots}/tv`, `/r/${bots}/watch`, '/r/BBBBBB', '/nowhere', '/replay']) {
      await tv.goto(arcade.url + path);
      await tv
        .locator('[data-testid="field"] canvas')
        .or(tv.getByRole('heading', { name: /^No such|replay/i }))
        .first()
        .waitFor();
      await expectAccessible(tv);
    }
  });
});
