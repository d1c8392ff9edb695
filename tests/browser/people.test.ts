import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { keyOf } from '../support/arcade.ts';
import { button, choose, phase, phaseOf, ready, setHidden, shows, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

const LONG = { game: 'invaders', mode: 'coop', settings: {} };

describe.skipIf(lacks('chromium'))('the people in a room', () => {
  const given = withBrowser();

  it('are offered nothing against the owner while they stand in, and see which of them is a program', async () => {
    const code = await given.arcade.create({ ...LONG, seats: 3, listed: false });
    const owner = await given.arcade.join(code, { name: 'Ann' });
    const bo = await given.browser.person(`${given.arcade.url}/r/${code}`, { name: 'Bo' });
    await shows(bo, 'Public: it goes with your score');
    await given.arcade.join(code, { name: 'Robo', bot: true });
    await owner.request('chat', 'bye');
    await owner.leave();
    await button(bo, /^Remove \W?Robo/).waitFor();
    await shows(bo, 'bye');
    await button(bo, /^Remove \W?Ann/).waitFor({ state: 'detached' });
    await button(bo, 'Menu (Esc)').click();
    await shows(bo, 'Lock the seats');
    expect(await bo.getByText('List on the front page').count()).toBe(0);
    await bo.keyboard.press('Escape');
    await button(bo, 'People').click();
    const panel = bo.getByRole('dialog');
    await shows(panel, 'Stand-in host');
    expect(await panel.locator('li', { hasText: 'Robo' }).getByText('Bot', { exact: true }).count()).toBe(1);
  });

  it('are searched, renamed, muted, removed, let back and made host from the People panel', async () => {
    const { code, pages } = await given.roomWith(LONG, ['Ann', 'Bo']);
    const [ann, bo] = pages;
    for (const each of range(8)) await given.arcade.join(code, { name: `Fan ${each}`, watch: true });
    // In one task, so that no answer can come in between.
    await bo.getByLabel('Say something').evaluate((box) => {
      box.value = 'buy my wares';
      box.form.requestSubmit();
      box.form.requestSubmit();
      box.value += 'and';
    });
    await shows(ann, 'buy my wares');
    await shows(bo, 'buy my wares');
    expect(await bo.getByLabel('Say something').inputValue()).toBe('and');
    await button(ann, 'People').click();
    const panel = ann.getByRole('dialog', { name: 'People (10)' });
    await panel.getByLabel('Search by name').fill('BO');
    await expect.poll(() => panel.locator('li bdi').allInnerTexts()).toEqual(['Bo']);
    await button(panel, 'Rename Bo').click();
    await panel.getByRole('textbox', { name: 'Name', exact: true }).fill('Bob');
    await ann.keyboard.press('Enter');
    await shows(bo, /The host has changed your name to .*Bob/);
    await button(panel, 'Mute Bob').click();
    await bo.getByLabel('Say something').waitFor({ state: 'detached' });
    await ann.getByText('buy my wares').waitFor({ state: 'detached' });

    await button(panel, 'Remove Bob').click();
    await button(ann, 'Remove').click();
    await shows(bo, 'The host has removed you');
    await button(ann, 'Let back in Bob').click();
    await button(ann, 'Let back in Bob').waitFor({ state: 'detached' });
    await bo.reload();
    await button(panel, 'Make host Bob').click();
    await button(ann, 'Make host').click();
    await button(bo, 'Change game').waitFor();
  });

  it('keep their draft and get the keys when play begins, and see who is reconnecting', async () => {
    const { code, pages } = await given.roomWith(LONG, ['Ann']);
    const [ann] = pages;
    const bo = await given.arcade.join(code, { name: 'Bo', key: keyOf('Bo') });
    await button(ann, 'Ready').click({ clickCount: 2, delay: 150 });
    await ann.getByLabel('Say something').fill('good lu');
    bo.send('ready');
    await phase(ann, 'playing');
    await ann.keyboard.down('KeyD');
    const { x } = bo.state.world.players[0];
    await expect.poll(() => bo.state.world.players[0].x).toBeGreaterThan(x);
    expect([await ann.getByLabel('Say something').inputValue(), await phaseOf(ann)]).toEqual(['good lu', 'playing']);
    bo.connection.close(4999);
    await ann.getByTestId('scorers').getByText('Reconnecting').waitFor();
  });

  it('see who is reconnecting on the results, as does a projector, in text that can be read from the back', async () => {
    const { code, pages } = await given.roomWith({ game: 'snake', mode: 'versus', settings: {} }, ['Ann']);
    const [ann] = pages;
    const bo = await given.arcade.join(code, { name: 'Bo', key: keyOf('Bo') });
    await ready(ann);
    bo.send('ready');
    await phase(ann, 'playing');
    await ann.keyboard.press('Escape');
    await button(ann, 'Give up, and watch').click();
    await button(ann, 'Yes, give up').click();
    await phase(ann, 'results');
    bo.connection.close(4999);
    await ann.getByRole('list', { name: 'Scores' }).getByText('Reconnecting').waitFor();

    await ann.goto(`${given.arcade.url}/r/${code}/tv`);
    await ann.getByRole('list', { name: 'Scores' }).getByText('Reconnecting').waitFor();
    const tooSmall = await ann
      .locator('[data-phase] :is(h1, h2, p, bdi, small, dt, dd, [data-testid="score"])')
      .evaluateAll((all) =>
        all
          .filter((each) => Number.parseFloat(getComputedStyle(each).fontSize) < 0.0299 * innerHeight)
          .map((each) => each.outerHTML),
      );
    expect(tooSmall).toEqual([]);
  });

  it('keep their chat through a storm of reactions, and see that the seats are locked', async () => {
    const { code, pages } = await given.roomWith({ ...LONG, seats: 3 }, ['Ann']);
    const [ann] = pages;
    await ann.getByLabel('Say something').fill('still here');
    await ann.keyboard.press('Enter');
    const fans = await Promise.all(range(20).map(() => given.arcade.join(code, { watch: true })));
    const summed = await watchFor(ann, '[data-testid="reactions"]', /🔥×\d\d/);
    await Promise.all(fans.flatMap((fan) => range(6).map(() => fan.request('react', '🔥'))));
    await summed();
    await shows(ann, 'still here');
    await button(ann, 'Menu (Esc)').click();
    await ann.getByLabel('Lock the seats').click();
    await ann.getByTestId('waiting').getByText('The host has locked the seats.').waitFor();
  });

  it('are offered a game of their own behind a solo match', async () => {
    const { code, pages } = await given.roomWith({ ...LONG, mode: 'solo' }, ['Ann']);
    await ready(pages[0]);
    const passerBy = await given.browser.person(`${given.arcade.url}/r/${code}`);
    await button(passerBy, 'Play your own game').click();
    await button(passerBy, 'Ready').waitFor();
    expect(passerBy.url()).not.toContain(code);
  });

  it('are paired again in quick play after a change of game, and called by the title of a hidden tab', async () => {
    const waitFor = async (game) => {
      const page = await given.browser.person(given.arcade.url);
      await choose(page, game, 'Quick play');
      await shows(page, 'Looking for someone');
      return page;
    };
    const [ann, bo] = [await waitFor('Breakout'), await waitFor('Shooter')];
    await setHidden(bo, true);
    await button(ann, 'Change game').click();
    await ann.getByRole('radio', { name: 'Shooter' }).click();
    await expect.poll(() => ann.url() === bo.url()).toBe(true);
    await expect.poll(() => bo.title()).toContain("You're up!");
  });
});
