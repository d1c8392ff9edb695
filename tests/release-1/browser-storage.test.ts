import { beforeAll, describe, expect, it } from 'vitest';
import { button, ready, shows } from '../support/browser.ts';
import { SHORT } from '../support/fixture-games.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';
import { readFixture, startOnFixture } from './fixtures.ts';

const { code, local, session } = JSON.parse(readFixture('browser.json'));

describe.skipIf(lacks('chromium'))('what release 1 left in a browser', () => {
  const given = withBrowser({ server: false });
  let arcade: Awaited<ReturnType<typeof startOnFixture>>;
  beforeAll(async () => {
    arcade = await startOnFixture('sqlite', {}, 'fixture');
  });

  async function open(server, roomCode, storage) {
    const page = await given.browser.person(`${server.url}/healthz`);
    await page.evaluate(({ local, session }) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
    }, storage);
    await page.goto(`${server.url}/r/${roomCode}`);
    return page;
  }

  it('gives a reloaded tab its seat, and the run that it was to beat', async () => {
    const page = await open(arcade, code, { local: {}, session });
    await ready(page);
    await shows(page, 'to beat');
    expect((await arcade.room(code)).players).toMatchObject([{ name: 'Gus', connected: true }]);
  });

  it("gives a new tab a closed one's seat", async () => {
    const untouched = await startOnFixture('sqlite');
    await open(untouched, code, { local, session: {} });
    await expect.poll(() => untouched.room(code)).toMatchObject({ players: [{ name: 'Gus', connected: true }] });
  });

  it('keeps the name, the preferences and the personal bests', async () => {
    const [{ score }] = Object.values(JSON.parse(local['2up.bests']));
    const fresh = await arcade.create({ game: 'invaders', mode: 'solo', rules: 1, settings: SHORT });
    const page = await open(arcade, fresh, { local, session: {} });
    await button(page, 'Turn sound on (M)').waitFor();
    await ready(page);
    await shows(page, `Your personal best is ${score.toLocaleString('en')}.`);
    // No key was pressed, so any points are auto-fire's.
    expect((await arcade.room(fresh)).players).toMatchObject([{ name: 'Gus', score: expect.toSatisfy(Boolean) }]);
  });
});
