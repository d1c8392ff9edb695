// What holds for each page outside a match. A new page is a new row.
import { beforeAll, describe, expect, it } from 'vitest';
import { openDatabase } from '../../server/store/database.ts';
import { saveResults } from '../../server/store/results.ts';
import { startArcade } from '../support/arcade.ts';
import { bottomOf, button, PHONE, PHONE_SIDEWAYS, shows } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks, scratchFolder } from '../support/processes.ts';
import { saveScore } from '../support/saved-score.ts';

const ADMIN_TOKEN = 'an-admin-token-for-the-test';
const ID = 'abcdefghijkl';
const NAME = 'Maximiliana Featherstone';
const DESKTOP = { width: 1400, height: 760 };

/** In the page: the controls on show. Tab stops at only the chosen one of a group of radio buttons. */
function markControls() {
  const controls = [
    ...(document.querySelector('dialog[open]') ?? document).querySelectorAll(
      'a[href], button, input, select, textarea, summary, [tabindex="0"]',
    ),
  ].filter((each) => each.checkVisibility() && !each.matches(':disabled, [type="radio"]:not(:checked)'));
  window.unreached = new Set(controls);
  window.onkeyup = () => document.activeElement.matches(':focus-visible') && unreached.delete(document.activeElement);
  return controls.length;
}

async function expectTabReachesAll(page) {
  // A date box has several stops.
  const most = (await page.evaluate(markControls)) + 6;
  for (let presses = 0; presses < most; presses++) await page.keyboard.press('Tab');
  expect(await page.evaluate(() => [...unreached].map((each) => each.outerHTML)), page.url()).toEqual([]);
}

async function expectUsable(page) {
  for (const viewport of [PHONE_SIDEWAYS.viewport, { width: 320, height: 600 }, DESKTOP]) {
    await page.setViewportSize(viewport);
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await expect.poll(width, { message: `${page.url()} scrolls sideways` }).toBe(viewport.width);
  }
  await expectAccessible(page);
  await expectTabReachesAll(page);
}

describe.skipIf(lacks('chromium'))('every page', () => {
  const given = withBrowser({ server: false });
  let walls: string;
  beforeAll(async () => {
    const DATA_DIR = scratchFolder();
    await saveScore(DATA_DIR, ID, NAME);
    const db = await openDatabase({ DATA_DIR });
    await saveResults(db, ID, {
      ...{ playedAt: new Date().toISOString(), heats: [{ game: 'snake' }], finalists: 0, finalReplayId: null },
      standings: [{ place: 1, name: NAME, bot: false, points: 10, heats: [{ score: 5, points: 10, replayId: ID }] }],
    });
    await db.destroy();
    given.arcade = await startArcade({ DATA_DIR, ADMIN_TOKEN });
    walls = (await given.arcade.http('POST', '/api/levels', Buffer.from(levelSet()))).json.id;
  });

  it('fits a phone, passes axe, can be crossed by Tab, and has its title where the others have', async () => {
    const page = await given.browser.person();
    const titles = new Map();
    for (const [path, text] of [
      ['', 'No scores yet'],
      ['scores?game=snake&length=quick', NAME],
      ['record', 'Armourer'],
      ['edit', 'Wall 1 of 1'],
      [`walls/${walls}`, 'Nothing here yet'],
      [`results/${ID}`, NAME],
      [`replay/${ID}`, 'Verified'],
      ['admin', 'Sign out'],
    ]) {
      await page.goto(`${given.arcade.url}/${path}`);
      if (path === 'admin') await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
      if (path === 'admin') await page.keyboard.press('Enter');
      await shows(page, text);
      await expectUsable(page);
      for (const title of await page.locator('main > h1').all())
        titles.set(await title.evaluate((h1) => `${h1.offsetLeft} ${getComputedStyle(h1).font}`), path);
    }
    expect([...titles]).toHaveLength(1);
  });

  it('says alike that there is no such thing, and offers another try when it could not be fetched', async () => {
    const page = await given.browser.person();
    for (const [path, thing] of [
      ['nowhere', 'page'],
      ['r/BBBBBB', 'room'],
      ['walls/nothing', 'walls'],
      ['results/nothing', 'results'],
      ['replay/nothing', 'replay'],
      ['race/nothing', 'replay'],
    ]) {
      await page.goto(`${given.arcade.url}/${path}`);
      await page.getByRole('heading', { name: `No such ${thing}` }).waitFor();
    }
    await page.route('**/api/results/*', (route) => route.abort(), { times: 1 });
    await page.goto(`${given.arcade.url}/results/${ID}`);
    await shows(page, 'Not loaded');
    await expectUsable(page);
    await button(page, 'Try again').click();
    await shows(page, NAME);
  });

  it('holds for a room’s lobby and its dialogs, whose last button needs no scrolling', async () => {
    const { pages } = await given.roomWith({ game: 'breakout', mode: 'versus' }, ['Ann']);
    const [page] = pages;
    await button(page, 'Ready').waitFor();
    await expectUsable(page);
    for (const [opener, text] of [
      ['Menu (Esc)', 'Settings'],
      ['People', 'Playing'],
      ['Change game', 'Difficulty'],
    ]) {
      await page.keyboard.press('Escape');
      if (opener !== 'Menu (Esc)') await button(page, opener).press('Enter');
      if (opener === 'Change game') await page.getByRole('dialog').getByText('More', { exact: true }).press('Enter');
      await page.getByRole('dialog').getByText(text).waitFor();
      await expectUsable(page);
    }
    await page.setViewportSize(PHONE.viewport);
    await page.getByRole('dialog').evaluate((dialog) => dialog.scrollTo(0, 0));
    await expect.poll(() => bottomOf(button(page, 'Done'))).toBeLessThan(PHONE.viewport.height);
  });
});
