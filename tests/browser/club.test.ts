import { beforeAll, describe, expect, it } from 'vitest';
import { breakout } from '../../shared/games/breakout/index.ts';
import { latestRules } from '../../shared/match/game.ts';
import { keyOf, startArcade } from '../support/arcade.ts';
import { button, PHONE, shows } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks, scratchFolder } from '../support/processes.ts';
import { saveScore } from '../support/saved-score.ts';

describe.skipIf(lacks('chromium'))("a club's arcade", () => {
  const given = withBrowser({ server: false });
  const open = async (path, body) => (await given.arcade.http('POST', path, body, { 'x-arcade-password': 'Zoë' })).json;
  beforeAll(async () => {
    const DATA_DIR = scratchFolder();
    await saveScore(DATA_DIR, 'first', 'Rude');
    await saveScore(DATA_DIR, 'older', 'Olive', { rules: 1 });
    const club = { ARCADE_NAME: 'Hillside School Games Club', CREATE_PASSWORD: 'Zoë', ADMIN_TOKEN: 'secret' };
    given.arcade = await startArcade({ ...club, DATA_DIR });
  });

  it('asks a browser for the password once, plays saved walls, and lets the host choose the address', async () => {
    const { url } = await open('/api/levels', levelSet());
    const page = await given.browser.person(url, PHONE);
    await shows(page, '<b>Last</b>');
    expect(await page.title()).toBe('4 walls, by \u2068Zoë\u2069 · Hillside School Games Club');
    await button(page, 'Play together').click();
    const password = page.getByLabel('Password', { exact: true });
    await password.fill('wrong');
    await password.press('Enter');
    await shows(page, 'That is not the password');
    await expectAccessible(page);
    await password.fill('Zoë');
    await password.press('Enter');
    await page.waitForURL(/\/r\//);
    await page.setViewportSize({ width: 1200, height: 700 });
    await page.goto(url);
    await button(page, 'Play alone').click();
    await shows(page, /Loaded walls/);
    await button(page, 'Phones cannot connect?').click();
    await page.getByLabel('Another address').fill('http://192.168.1.20:1/');
    await button(page, 'Use it').click();
    await expect
      .poll(() => page.getByLabel('Link to this room').inputValue())
      .toBe(page.url().replace('127.0.0.1', '192.168.1.20'));
  });

  it('leads from a table to the scores that were made under earlier rules', async () => {
    const page = await given.browser.person(`${given.arcade.url}/scores?game=snake&length=quick`, PHONE);
    await button(page, 'Enter the password').click();
    await page.getByLabel('Password', { exact: true }).fill('Zoë');
    await button(page, 'Continue').click();
    await page.getByRole('link', { name: 'scores under rules 1' }).click();
    await page.getByRole('cell', { name: 'Olive' }).waitFor();
    expect(await page.getByText('scores under rules').count()).toBe(0);

    // Each game numbers its own rules, so another opens on its latest.
    await page.getByRole('radio', { name: 'Breakout' }).check();
    await page.waitForURL(/game=breakout/);
    expect(new URL(page.url()).searchParams.get('rules')).toBe(String(latestRules(breakout)));
  });

  it('names earlier rules on a phone, whose bar has no room for them', async () => {
    const { url } = await open('/api/rooms', { game: 'snake', mode: 'coop', rules: 1 });
    const page = await given.browser.person(url, PHONE);
    await page.getByRole('region', { name: 'Lobby' }).getByText('Rules 1').waitFor();
  });

  it('lets the admin send a notice, change a name, download the scores and close a party', async () => {
    const { url, code } = await open('/api/parties', { key: keyOf('host') });
    const screen = await given.browser.person(`${url}/tv`);
    const admin = await given.browser.person(`${given.arcade.url}/admin`);
    const urls = [];
    admin.on('request', (request) => urls.push(request.url()));
    await admin.getByLabel('Admin token').fill('secret');
    await button(admin, 'Sign in').click();
    await shows(screen, 'Scan to play');
    await admin.getByLabel('Notice to everyone').fill('The bell goes in five minutes');
    await button(admin, 'Send').click();
    await shows(screen, 'The bell goes in five minutes');
    await button(admin, 'Rename Rude').click();
    await admin.getByLabel('Name', { exact: true }).fill('Ruth');
    await button(admin, 'Save').click();
    await button(admin, 'Rename Ruth').and(admin.locator(':focus')).waitFor();
    await open('/api/levels', levelSet());
    const listed = admin.waitForResponse(/admin\/levels/);
    await admin.evaluate(() => dispatchEvent(new Event('focus')));
    await listed;
    await shows(admin, '4 walls');
    await expectAccessible(admin);
    const [download] = await Promise.all([
      admin.waitForEvent('download'),
      button(admin, 'Download scores (CSV)').click(),
    ]);
    expect(download.suggestedFilename()).toMatch(/^2up-scores-.*\.csv$/);
    await admin.setViewportSize(PHONE.viewport);
    expect(await admin.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await button(admin, `Close party ${code}`).click();
    await button(admin, 'Yes, close').click();
    await button(admin, `Close party ${code}`).waitFor({ state: 'detached' });
    expect((await given.arcade.http('GET', `/api/parties/${code}`)).status).toBe(404);
    expect(urls.filter((each) => each.includes('secret'))).toEqual([]);
  });
});
