import { describe, expect, it } from 'vitest';
import { startArcade } from '../support/arcade.ts';
import { button, mash, PHONE, ready, shows } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks, scratchFolder, until } from '../support/processes.ts';
import { saveScore } from '../support/saved-score.ts';

describe.skipIf(lacks('chromium'))('a stranger', () => {
  const given = withBrowser();

  it('finds a match on the front page, watches it to the end, and can only start a game of their own', async () => {
    const { code, pages } = await given.roomWith({ game: 'invaders', mode: 'coop' }, ['Ann', 'Bo']);
    const [ann] = pages;
    const stranger = await given.browser.person(given.arcade.url, { name: 'Stan', ...PHONE });
    await ready(...pages);
    await stranger.getByRole('link', { name: /Invaders · Co-op/ }).click();
    await shows(stranger, 'You are watching');
    await mash(...pages);
    await stranger
      .getByTestId('callout')
      .getByText(/Victory|Game over/)
      .waitFor();
    const controls = await stranger.locator('main, aside').locator('a, button, input').allInnerTexts();
    expect(controls).toEqual(['Play your own game', 'All games']);
    expect(stranger.url() + (await stranger.content())).not.toContain(code);
    await expectAccessible(stranger);

    await button(ann, 'Menu (Esc)').click();
    await ann.getByLabel('List on the front page').click();
    await shows(stranger, 'This room is no longer public');
  });

  it('joins a room that its host has opened', async () => {
    const { code, pages } = await given.roomWith({ game: 'snake', mode: 'coop' }, ['Ann']);
    const [ann] = pages;
    await button(ann, 'Menu (Esc)').click();
    await ann.getByLabel('Let strangers join').click();
    await shows(ann, 'anyone can play and chat');
    const stranger = await given.browser.person(given.arcade.url, { name: 'Stan' });
    await stranger.getByRole('link', { name: /Snake.*Open to join/ }).click();
    await stranger.getByRole('button', { name: /seat/ }).first().click();
    await until(async () => (await given.arcade.room(code)).players[1]?.name === 'Stan');
  });

  it('is shown the scores of the featured match before its field has loaded, and is in no People list', async () => {
    const code = await given.arcade.create({ game: 'invaders', mode: 'coop', bots: 2, skill: 2, open: true });
    const owner = await given.arcade.join(code, { name: 'Owner', watch: true });
    await until(() => owner.state.seats.every(({ score }) => score > 0));
    const front = await given.browser.person();
    await front.route(/field-scene/, () => {});
    await front.goto(given.arcade.url);
    await front.locator('[data-testid="featured"] [data-testid="scorers"]').waitFor();
    expect(await front.locator('[data-testid="featured"] [data-testid="field"] canvas').count()).toBe(0);
    for (const score of await front
      .locator('[data-testid="featured"] :is([data-testid="score"], [data-testid="team"])')
      .allInnerTexts())
      expect(score).toMatch(/[1-9]/);
    expect((await owner.request('people')).people).toMatchObject([{ name: 'Owner' }]);

    const tv = await given.browser.person(`${given.arcade.url}/r/${owner.roomId}/tv`);
    await tv.getByTestId('scorers').waitFor();
    expect(await tv.content()).not.toContain(`>${code}<`);
    const watcher = await given.browser.person(`${given.arcade.url}/r/${owner.roomId}`);
    await button(watcher, 'Play your own game').click();
    await watcher.getByLabel('Link to this room').waitFor({ state: 'attached' });
  });

  it('is shown no list and asked nothing in an arcade with a password, until they choose to enter it', async () => {
    const DATA_DIR = scratchFolder();
    await saveScore(DATA_DIR, 'first', 'Olive');
    const arcade = await startArcade({ CREATE_PASSWORD: 'sesame', DATA_DIR });
    const { id } = (await arcade.http('POST', '/api/levels', levelSet(), { 'x-arcade-password': 'sesame' })).json;
    const page = await given.browser.person();
    const refused = [];
    page.on('response', (response) => response.status() === 401 && refused.push(response.url()));
    for (const [path, text] of [
      [`walls/${id}`, 'Playing them needs this arcade’s password'],
      ['race/first', 'Racing needs this arcade’s password'],
      ['tv', 'Bots are playing'],
      ['scores', 'only to those who have its password'],
      ['', 'A private arcade'],
    ]) {
      await page.goto(`${arcade.url}/${path}`);
      await shows(page, text);
      expect(await page.locator('dialog[open], [aria-label="On now"], #daily').count(), path).toBe(0);
    }
    expect(refused).toEqual([]);
    await button(page, 'Enter the password').click();
    await page.getByLabel('Password', { exact: true }).fill('sesame');
    await button(page, 'Continue').click();
    for (const text of ['Nobody is playing just now', 'Daily challenge']) await shows(page, text);
  });
});
