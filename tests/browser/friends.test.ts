import { describe, expect, it } from 'vitest';
import { button, mash, PHONE, ready, running, shows, watchFor } from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

describe.skipIf(lacks('chromium'))('a friend on a phone', () => {
  const given = withBrowser();

  it('sees the mode, what is said before and during a match, and who wants another', async () => {
    const { code, pages } = await given.roomWith({ game: 'breakout', mode: 'versus' }, ['Ann'], PHONE);
    const [ann] = pages;
    const bo = await given.arcade.join(code, { name: 'Bo' });
    await ann.getByRole('region', { name: 'Lobby' }).getByText('Versus').waitFor();
    await ann.getByRole('list', { name: 'Seats' }).getByText('Bo').waitFor();
    bo.send('chat', 'hello');
    const { y } = await ann.getByRole('log').getByText('hello').boundingBox();
    expect(y).toBeLessThan(PHONE.viewport.height);

    bo.send('ready');
    await ready(ann);
    await running(ann);
    const toasted = await watchFor(ann, '[data-testid="toast"]', /Bo.+good luck/);
    bo.send('chat', 'good luck');
    await toasted();
    await mash(ann);
    bo.send('ready');
    await shows(ann, 'Bo wants to play again');
    const playsAgain = await watchFor(ann, '[data-phase="playing"]');
    await button(ann, 'Play again').click();
    await playsAgain();
  });
});
