import { beforeAll, describe, expect, it } from 'vitest';
import { button, ready, shows } from '../support/browser.ts';
import { SHORT } from '../support/fixture-games.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';
import { startOnFixture } from './databases.ts';
import { RELEASES, readJson } from './fixtures.ts';

/** What release 2's browser was told to remember. */
const SECRETS = { CREATE_PASSWORD: 'Zoë', ADMIN_TOKEN: 'secret' };
/** Its room is a daily challenge, whose run to beat counts only on that day. */
const ON_THAT_DAY = {
  NODE_OPTIONS: `--import=${new URL('set-clock.js', import.meta.url)}`,
  CLOCK_STARTS_AT: readJson(2, 'browser').recordedAt,
};

describe.skipIf(lacks('chromium'))('a browser', () => {
  const given = withBrowser({ server: false });
  const arcades = {};
  beforeAll(() =>
    Promise.all(
      RELEASES.map(async (release) => {
        const settings = release === 2 ? { ...SECRETS, ...ON_THAT_DAY } : {};
        arcades[release] = await startOnFixture(release, 'sqlite', settings, 'fixture');
      }),
    ),
  );

  /** Opens a page with a release's `local` or `session` storage, or both. */
  async function open(release, path, places, { url } = arcades[release]) {
    const stored = readJson(release, 'browser');
    const page = await given.browser.person(`${url}/healthz`, { lifelike: true });
    for (const place of places)
      await page.evaluate(
        ([name, items]) => void Object.assign(window[name], items),
        [`${place}Storage`, stored[place]],
      );
    await page.goto(url + path);
    return page;
  }

  describe.each(RELEASES)('that used release %i', (release) => {
    const { code } = readJson(release, 'browser');
    const seatedGus = { players: [{ name: 'Gus', connected: true }] };

    it('gives a reloaded tab its seat, and the run that it was to beat', async () => {
      const page = await open(release, `/r/${code}`, ['session']);
      await ready(page);
      await shows(page, /to beat/i);
      await expect.poll(() => arcades[release].room(code)).toMatchObject(seatedGus);
    });

    it("gives a new tab a closed one's seat", async () => {
      const untouched = await startOnFixture(release, 'sqlite');
      await open(release, `/r/${code}`, ['local'], untouched);
      await expect.poll(() => untouched.room(code)).toMatchObject(seatedGus);
    });
  });

  it("keeps release 1's name, preferences and personal bests", async () => {
    const [{ score }] = Object.values(JSON.parse(readJson(1, 'browser').local['2up.bests']));
    const fresh = await arcades[1].create({ game: 'invaders', mode: 'solo', rules: 1, settings: SHORT });
    const page = await open(1, `/r/${fresh}`, ['local']);
    await button(page, 'Turn sound on (M)').waitFor();
    await ready(page);
    await shows(page, `Your personal best is ${score.toLocaleString('en')}.`);
    // No key was pressed, so any points are auto-fire's.
    expect((await arcades[1].room(fresh)).players).toMatchObject([{ name: 'Gus', score: expect.toSatisfy(Boolean) }]);
  });

  describe('that used release 2', () => {
    const { sofaCode, partyCode, recordedAt, local } = readJson(2, 'browser');
    const stored = (name) => JSON.parse(local[`2up.${name}`]);
    const links = (page) => page.getByRole('link').evaluateAll((all) => all.map(({ href }) => href).join(' '));

    it('keeps the record: matches, bests, medals, the streak and saved walls', async () => {
      const page = await open(2, '/healthz', ['local']);
      await page.clock.setFixedTime(recordedAt);
      await page.goto(`${arcades[2].url}/record`);
      await shows(page, 'Your streak: 1 day');
      await page.getByRole('listitem').filter({ hasText: 'Armourer, earned' }).waitFor();
      for (const { score } of Object.values(stored('bests')))
        await page
          .getByRole('list', { name: 'Personal bests' })
          .getByText(String(score), { exact: true })
          .first()
          .waitFor();
      expect(
        await page
          .getByRole('table')
          .getByRole('row', { name: /Invaders/ })
          .count(),
      ).toBe(2);
      expect(await links(page)).toContain(`replay/${stored('matches')[0].replayId}`);
      await page.getByRole('link', { name: 'Saved wall' }).click();
      await page.waitForURL(`**/walls/${stored('savedSets')[0].id}`);
      await button(page, 'Play alone').waitFor();
    });

    it("keeps the editor's draft, and the one that it replaced", async () => {
      const page = await open(2, '/edit', ['local']);
      await shows(page, '5 bricks to break');
      expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Zoë’s draft');
      await page.getByRole('button', { name: /^Earlier draft/ }).click();
      await shows(page, '10 bricks to break');
      expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Earlier draft');
    });

    it("keeps the preferences, and the local players' seats, names and controllers", async () => {
      const page = await open(2, `/r/${sofaCode}`, ['local', 'session']);
      await expect.poll(() => page.getByLabel('Controls for Kit').inputValue()).toBe('mouse');
      expect(await page.getByLabel('Pass one controller round').isChecked()).toBe(true);
      await button(page, 'Menu (Esc)').click();
      await button(page, 'Settings').click();
      const control = (name) => page.getByLabel(name, { exact: true });
      const volumes = await Promise.all(['Music', 'Effects'].map((name) => control(name).inputValue()));
      const switches = await Promise.all(['Sound', 'Vibration', 'Auto-fire'].map((name) => control(name).isChecked()));
      expect([...volumes, ...switches]).toEqual(['30', '60', false, false, true]);

      const request = { game: 'invaders', mode: 'coop' };
      const { json } = await arcades[2].http('POST', '/api/rooms', request, { 'x-arcade-password': 'Zoë' });
      await page.goto(json.url);
      await button(page, 'Add player').click();
      await expect
        .poll(() => arcades[2].room(json.code))
        .toMatchObject({ players: [{ name: 'Gus' }, { name: 'Kit' }] });
    });

    it("keeps the organiser's key and earlier results, the password and the admin's token", async () => {
      const page = await open(2, `/r/${partyCode}/tv`, ['local', 'session']);
      // Only an organiser has this button, and it needs the password.
      await button(page, 'New party').click();
      await button(page, 'Earlier results').click();
      await expect.poll(() => links(page)).toContain(`results/${stored('organisedResults')[0].id}`);
      await page.goto(`${arcades[2].url}/admin`);
      await page.getByLabel('Notice to everyone').waitFor();
    });
  });
});
