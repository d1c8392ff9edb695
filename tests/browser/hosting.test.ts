import { describe, expect, it } from 'vitest';
import { startArcade } from '../support/arcade.ts';
import { button, choose, LAN_NAME, phase, ready, shows, watchFor } from '../support/browser.ts';
import { startCluster } from '../support/cluster.ts';
import { withBrowser } from '../support/pages.ts';
import { freePort, lacks, until } from '../support/processes.ts';

describe.skipIf(lacks('chromium'))('open tabs', () => {
  const given = withBrowser({ server: false });

  it('rejoin by themselves after a kill, and reload once, to the same room, after an upgrade', async () => {
    const arcade = await startArcade();
    const code = await arcade.create({ game: 'invaders', mode: 'solo' });
    const page = await given.browser.person(`${arcade.url}/r/${code}`, { name: 'Ann' });
    let loads = 0;
    page.on('load', () => loads++);
    await ready(page);
    await until(async () => (await arcade.room(code)).tick > 300);
    for (const [signal, build, reloads] of [
      ['SIGKILL', undefined, 0],
      ['SIGTERM', 'newer', 1],
    ]) {
      await arcade.process.stop(signal);
      await shows(page, /Reconnecting|Trying again/);
      await arcade.start({ build });
      await until(async () => (await arcade.room(code)).phase === 'playing');
      await phase(page, 'playing');
      expect([loads, page.url()]).toEqual([reloads, `${arcade.url}/r/${code}`]);
    }
    expect((await arcade.room(code)).players).toMatchObject([{ name: 'Ann', connected: true }]);
  });

  it.skipIf(lacks('initdb', 'redis', 'nginx', 'openssl'))(
    'work through nginx with TLS at /arcade/, and follow a room to the other process',
    async () => {
      const port = await freePort();
      const PUBLIC_URL = `https://${LAN_NAME}:${port}/arcade`;
      const cluster = await startCluster({
        tls: true,
        prefix: '/arcade',
        port,
        settings: { PUBLIC_URL, LEASE_SECONDS: 4 },
      });
      const ann = await given.browser.person(PUBLIC_URL, { name: 'Ann' });
      const sockets = [];
      ann.on('websocket', (socket) => sockets.push(socket.url()));
      await choose(ann, 'Invaders', 'Versus');
      const link = await ann.getByLabel('Link to this room').inputValue();
      expect(link).toBe(`${PUBLIC_URL}/r/${link.slice(-6)}`);
      const bo = await given.browser.person(link, { name: 'Bo' });
      await ready(ann, bo);
      await phase(bo, 'playing');

      const [owner, other] = await cluster.holding(link.slice(-6));
      const told = await watchFor(ann, 'body *', /Reconnecting|Trying again/);
      await owner.process.stop('SIGKILL');
      await told();
      const paths = () =>
        [sockets[0], sockets.at(-1)].map((url) => url.match(/^wss:\/\/arcade.test:\d+\/arcade(\/p\d)\//)[1]);
      await expect.poll(paths).toEqual([owner.env.PROCESS_PATH, other.env.PROCESS_PATH]);
      await until(async () => (await other.room(link.slice(-6))).phase === 'playing');
      await bo.keyboard.press('Escape');
      await button(bo, 'Leave').click();
      await button(bo, 'Yes, leave').click();
      await shows(ann, 'You won!');
      await ann.goto(`${PUBLIC_URL}/${await ann.getByRole('link', { name: 'Watch the replay' }).getAttribute('href')}`);
      await shows(ann, 'Verified');
    },
  );
});
