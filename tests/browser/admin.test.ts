import { describe, expect, it } from 'vitest';
import { startArcade } from '../support/arcade.ts';
import { button, shows } from '../support/browser.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks, scratchFolder } from '../support/processes.ts';
import { saveScore } from '../support/saved-score.ts';

describe.skipIf(lacks('chromium'))('the admin page', () => {
  const given = withBrowser({ server: false });

  it('warns of a full disk, and finds a score or a room by its link', async () => {
    const DATA_DIR = scratchFolder();
    await saveScore(DATA_DIR, 'first', 'Élodie');
    await saveScore(DATA_DIR, 'second', 'Bo');
    given.arcade = await startArcade({ DATA_DIR, ADMIN_TOKEN: 'secret', DATABASE_DISK_MB: 50, KEEP_DAYS: 30 });
    const { url, create } = given.arcade;
    const [code, otherCode] = [
      await create({ game: 'snake', mode: 'coop' }),
      await create({ game: 'snake', mode: 'coop' }),
    ];
    const page = await given.browser.person(`${url}/admin`);
    await page.getByLabel('Admin token').fill('secret');
    await button(page, 'Sign in').click();
    await shows(page, 'The disk is nearly full');
    await shows(page, 'Scores and results are kept for 30 days.');
    await button(page, 'Rename Bo').waitFor();

    await page.getByLabel('Search scores').fill(`${url}/race/first?fbclid=${'x'.repeat(100)}`);
    await page.getByLabel('Search rooms and parties').fill(`${url}/r/${(await given.arcade.room(code)).watchCode}/tv`);
    for (const name of ['Rename Bo', `Close room ${otherCode}`])
      await button(page, name).waitFor({ state: 'detached' });
    for (const name of ['Rename Élodie', `Close room ${code}`]) expect(await button(page, name).count()).toBe(1);
    await expectAccessible(page);
  });
});
