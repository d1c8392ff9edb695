import { describe, expect, it } from 'vitest';
import { button, phase, ready, shows, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

describe.skipIf(lacks('chromium'))('with more people than can play at once', () => {
  const given = withBrowser();

  it('three people take turns to the end', async () => {
    const { pages } = await given.roomWith({ game: 'snake', mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy']);
    const sightings = await Promise.all([
      watchFor(pages[2], '[data-testid="badge"]', 'Bo is up'),
      watchFor(pages[2], '[data-testid="hud"] *', /you next/i),
      watchFor(pages[2], '[data-testid="badge"]', 'Your turn'),
    ]);
    await ready(...pages);
    for (const seen of sightings) await seen();
    for (const page of pages) await phase(page, 'results');
    expect((await pages[0].getByRole('list', { name: 'Scores' }).innerText()).match(/Ann|Bo|Cy/g).sort()).toEqual([
      'Ann',
      'Bo',
      'Cy',
    ]);
  });

  it('the winner stays, with four in the room and a projector showing the queue and the tally', async () => {
    const { code, pages } = await given.roomWith(
      { game: 'invaders', mode: 'versus', rotation: 'winner', settings: {} },
      ['Ann', 'Bo', 'Cy', 'Di'],
    );
    const [ann, bo, cy, di] = pages;
    await button(cy, 'Join the queue').click();
    await shows(cy, 'You are number 1 in the queue');
    await button(di, 'Join the queue').click();
    await shows(di, 'You are number 2 in the queue');
    await di.reload();
    await shows(di, 'You are number 2 in the queue');
    await ready(ann, bo);
    await phase(bo, 'playing');
    await bo.keyboard.press('Escape');
    await button(bo, 'Give up, and watch').click();
    await button(bo, 'Yes, give up').click();
    await shows(ann, 'You won!');
    await expect.poll(() => cy.title()).toBe("▶ You're up! · 2UP");
    await button(cy, 'Ready').click();
    await button(ann, 'Play again').click();
    await phase(di, 'playing');
    const tv = await given.browser.person(`${given.arcade.url}/r/${code}/tv`);
    await shows(tv, '1 win');
    expect(await tv.getByTestId('queue').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringContaining('Di'),
    ]);
    expect(await given.arcade.room(code)).toMatchObject({ players: [{ name: 'Ann' }, { name: 'Cy' }], queued: 1 });
  });
});
