import { describe, it } from 'vitest';
import { startArcade } from '../support/arcade.ts';
import { button, shows } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { withBrowser } from '../support/pages.ts';
import { freePort, lacks } from '../support/processes.ts';
import { startNginx } from '../support/services.ts';

describe.skipIf(lacks('chromium', 'nginx'))('behind a proxy that has its own login', () => {
  const given = withBrowser({ server: false });

  it("takes the arcade's password, a host's key and the admin's token, also after wrong ones", async () => {
    const arcade = await startArcade({ CREATE_PASSWORD: 'Zoë', ADMIN_TOKEN: 'secret', TRUST_PROXY: 1 });
    const [port, server] = [await freePort(), `127.0.0.1:${arcade.env.PORT}`];
    await startNginx(
      { TWOUP_P1: server, TWOUP_P2: server, TWOUP_PREFIX: '', TWOUP_RESOLVER: '127.0.0.1' },
      { port, login: { username: 'staff', password: 'door' } },
    );
    const { id } = (await arcade.http('POST', '/api/levels', levelSet(), { 'x-arcade-password': 'Zoë' })).json;
    // The login is given once. Playwright's `httpCredentials` would give it again whenever the browser forgot it.
    const page = await given.browser.person(`http://staff:door@127.0.0.1:${port}/healthz`);
    async function enter(label, wrong, refusal, right) {
      const box = page.getByLabel(label, { exact: true });
      await box.fill(wrong);
      await box.press('Enter');
      await shows(page, refusal);
      await box.fill(right);
      await box.press('Enter');
    }

    await page.goto(`http://127.0.0.1:${port}/walls/${id}`);
    await button(page, 'Play together').click();
    await enter('Password', 'guess', 'That is not the password', 'Zoë');
    const buffer = Buffer.from(levelSet().replace('<b>Last</b>', 'Behind the door'));
    await page.getByLabel('Load a level set').setInputFiles({ name: 'Mine', mimeType: 'text/plain', buffer });
    await shows(page, 'Behind the door');

    await page.goto(`http://127.0.0.1:${port}/admin`);
    await enter('Admin token', 'guess', 'That is not the token', 'secret');
    await page.getByLabel('Notice to everyone').waitFor();
  });
});
