import { describe, expect, it } from 'vitest';
import { button, mash, PHONE, phase, ready, shows } from '../support/browser.ts';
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
    await phase(ann, 'countdown');
    bo.send('chat', 'good luck');
    await ann
      .locator('[data-testid="toast"]')
      .getByText(/Bo.+good luck/)
      .waitFor();
    await mash(ann);
    bo.send('ready');
    await shows(ann, /Bo. wants to play again/);
    await button(ann, 'Play again').click();
    await phase(ann, 'playing');
  });
});
