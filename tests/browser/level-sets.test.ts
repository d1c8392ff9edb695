import { describe, expect, it } from 'vitest';
import { button, phase, ready, shows, watchFor } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';

const wallsOn = (page) => page.getByRole('dialog').getByRole('list', { name: 'Walls' });

describe.skipIf(lacks('chromium'))('in a room with a level set', () => {
  const given = withBrowser();

  it('the host loads a level set, chooses a wall, and a late joiner sees it played and skipped', async () => {
    const { code, pages } = await given.roomWith({ game: 'breakout', mode: 'solo', settings: {} }, ['Ann']);
    const [ann] = pages;
    const pick = (text) =>
      ann
        .getByLabel('Load a level set')
        .setInputFiles({ name: 'Mine', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await pick(levelSet().slice(0, 900));
    await shows(ann, /Mine: line \d+/i);
    await pick(levelSet());
    await shows(ann, /will play differently/);
    expect(await wallsOn(ann).getByRole('listitem').allInnerTexts()).toMatchObject(
      [/First\W+by \W?Zoë/, /Walled in/, /Nothing to break/, /<b>Last<\/b>/].map((text) => expect.stringMatching(text)),
    );
    await ann.getByRole('button', { name: 'Walled in' }).click();
    await button(ann, 'Done').click();
    await shows(ann, 'Loaded walls: from Walled in');
    await ready(ann);
    const eve = await given.browser.person(`${given.arcade.url}/r/${code}/watch`);
    await shows(eve, 'WALL 1/2');
    const watcher = await given.arcade.join(code, { watch: true });
    await until(() => watcher.state.world.tick > 0 && watcher.state.world.hold === 0);
    await ann.keyboard.press('Escape');
    await button(ann, 'Skip this wall').click();
    await shows(eve, 'WALL 2/2');
  });

  it('a guest cannot choose a wall, reads its name in any script, and agrees while paused to skip the last', async () => {
    const { code, pages } = await given.roomWith({ game: 'breakout', mode: 'coop', settings: {} }, ['Ann', 'Bo']);
    const [ann, bo] = pages;
    const buffer = Buffer.from(levelSet().replace('<b>Last</b>', 'Крепость'));
    await ann.getByLabel('Load a level set').setInputFiles({ name: 'Mine', mimeType: 'text/plain', buffer });
    await ann.getByRole('button', { name: 'Крепость' }).click();
    await button(ann, 'Done').click();
    await bo.getByRole('button', { name: 'Loaded walls' }).click();
    await shows(bo, 'Walled in');
    expect(await wallsOn(bo).getByRole('button', { disabled: true }).count()).toBe(4);
    await button(bo, 'Done').click();
    const watcher = await given.arcade.join(code, { watch: true });
    const captioned = await watchFor(bo, '[data-testid="caption"]', 'Крепость');
    await ready(ann, bo);
    await captioned();
    await watcher.phase('playing');
    await ann.keyboard.press('p');
    await phase(bo, 'paused');
    await ann.keyboard.press('Escape');
    await button(ann, 'Skip this wall').click();
    await bo.getByRole('button', { name: 'wants to skip this wall' }).click();
    await until(() => watcher.state.match.skipped);
    await button(ann, 'Resume').click();
    await shows(bo, 'Skipped');
  });
});
