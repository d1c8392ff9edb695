// What a player makes and keeps: walls, the daily habit and their record.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { breakout } from '../../shared/games/breakout/index.ts';
import { lbreakout2 } from '../../shared/games/breakout/levels/format.ts';
import { addDays } from '../../shared/protocol/daily.ts';
import { leaderboardKey } from '../../shared/protocol/leaderboard.ts';
import { button, centreOf, fingersOn, PHONE, phase, ready, setHidden, shows } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { recordBots, setupFor } from '../support/matches.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';

/** Fires until something has been hit, and gives up. */
async function scoreAndGiveUp(page) {
  await phase(page, 'playing');
  await until(async () => {
    await page.keyboard.press('Space', { delay: 120 });
    return (
      Number.parseInt(await page.locator('[data-testid="scorers"] [data-testid="score"]').first().innerText(), 10) > 0
    );
  });
  await button(page, 'Menu (Esc)').click();
  await button(page, 'Give up, and watch').click();
  await button(page, 'Yes, give up').click();
  await page.getByRole('link', { name: 'Score table' }).waitFor();
}

const keepBests = (page, bests) =>
  page.evaluate((text) => localStorage.setItem('2up.bests', text), JSON.stringify(bests));

/** A loss that tops a table is told its rank only if it beats a best of the player's own. Any score beats this one. */
const POOR_BEST = { score: 1, match: 'A 0' };

function roomsOpenedBy(page) {
  const opened = [];
  page.on(
    'request',
    (request) => request.method() === 'POST' && request.url().endsWith('/api/rooms') && opened.push(request),
  );
  return opened;
}

describe.skipIf(lacks('chromium'))('a player', () => {
  const given = withBrowser();

  it('builds walls by mouse and keys, tries and saves them, and has a table on them', async () => {
    const { arcade, browser } = given;
    const page = await browser.person(`${arcade.url}/edit`, { name: 'Ann', viewport: { width: 1100, height: 760 } });
    await page.getByLabel('Mirror').check();
    await page.locator('#cell-140').dragTo(page.locator('#cell-146'));
    await shows(page, '14 bricks to break');
    await page.getByLabel('Steel').check();
    await page.locator('#cell-154').dragTo(page.locator('#cell-160'));
    await shows(page, 'This wall cannot be finished: no ball can get to the 14 bricks');
    await expectAccessible(page);
    await page.keyboard.press('Control+z');
    await page.getByLabel('Laser capsule').check();
    await page.getByRole('grid').focus();
    for (const key of ['ArrowUp', 'Space', 'ArrowRight', 'Delete']) await page.keyboard.press(key);
    await shows(page, '12 bricks to break');
    await page.getByLabel('Name').pressSequentially('My <b> wal');
    // The last key is kept before the page has had time for another frame.
    const kept = await page.getByLabel('Name').evaluate(async () => {
      document.execCommand('insertText', false, 'l');
      await Promise.resolve();
      return Object.values(localStorage).join();
    });
    expect(kept).toContain('My <b> wall');
    await page.reload();
    await page.getByRole('gridcell', { name: 'Red brick, Laser capsule' }).first().waitFor();

    await button(page, 'Try it').click();
    await page.locator('[data-testid="field"] canvas').waitFor();
    await page.keyboard.press('Escape');
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    const { levels } = lbreakout2.read(readFileSync(await download.path()));
    expect(levels).toMatchObject([{ name: 'My <b> wall', bricks: 12 }]);

    await button(page, 'Save and share').dblclick();
    await page.waitForURL(/\/walls\//);
    const link = page.url();
    const id = link.split('/').at(-1);
    expect((await arcade.get(`/api/levels/${id}`)).levels).toEqual(levels);
    await keepBests(page, {
      [leaderboardKey(setupFor(breakout, 'solo', { settings: { length: 'endless' } }), { levels: id })]: POOR_BEST,
    });
    await button(page, 'Play alone').click();
    await ready(page);
    await scoreAndGiveUp(page);
    await shows(page, 'Rank 1 on these walls. Saved.');
    expect(await arcade.get('/api/scores?game=breakout')).toEqual([]);

    await page.goto(`${arcade.url}/record`);
    await page.getByRole('link', { name: 'My <b> wall' }).click();
    await page.waitForURL(link);

    const friend = await browser.person(link, PHONE);
    await friend.getByRole('cell', { name: 'Ann' }).waitFor();
    await expectAccessible(friend);
    await friend.getByRole('link', { name: 'Edit a copy' }).click();
    await shows(friend, '12 bricks to break');
    const finger = await fingersOn(friend);
    await finger.down(await centreOf(friend, '#cell-0'));
    await finger.move(await centreOf(friend, '#cell-42'));
    await finger.up();
    await shows(friend, '16 bricks to break');
  });

  it('plays the daily, keeps a streak and a record, and is raced by a friend in the same table', async () => {
    const { arcade, browser } = given;
    const { day } = await arcade.get('/api/daily');
    const { rules } = (await arcade.get('/api/games')).find(({ id }) => id === 'invaders');
    const page = await browser.person(arcade.url, {
      ...PHONE,
      name: 'Ann',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    // As release 1 stored them.
    const table = 'snake solo 1 1 difficulty=normal edges=walls length=standard map=open';
    const daily = `invaders solo 1 ${rules} difficulty=normal length=standard`;
    const bests = {
      [table]: { score: 470, match: 'A 1' },
      [`${table} daily=${addDays(day, -1)}`]: { score: 9, match: 'A 2' },
      [`${daily} daily=${addDays(day, -5)}`]: { score: 90_000, match: 'A 3' },
    };
    await keepBests(page, bests);
    await page.reload();
    await button(page, 'Your streak: 1 day. Play today’s challenge').click();
    await button(page, 'Play: the Invaders daily challenge').click();
    await page.getByRole('region', { name: 'Lobby' }).getByText('Daily challenge').waitFor();
    await ready(page);
    await scoreAndGiveUp(page);
    // The day's first run is no personal best if another day's was better.
    await shows(page, 'Your personal best is 90,000.');
    await shows(page, 'Your streak: 2 days.');
    expect(await page.getByRole('link', { name: 'Score table' }).getAttribute('href')).toContain(`daily=${day}`);
    const [{ score }] = await arcade.get(`/api/scores?game=invaders&daily=${day}`);
    await button(page, 'Next: Breakout').click();
    await page.getByRole('heading', { name: 'Breakout', level: 2 }).waitFor();
    await expect.poll(() => page.title()).toContain('Breakout · Daily challenge');

    await page.goto(arcade.url);
    await shows(page, 'Your streak: 2 days.');
    await shows(page, `${score} · 1st of 1`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    await button(page, 'Share your Invaders score').click();
    const text = await until(() => page.evaluate(() => navigator.clipboard.readText()));
    expect(text).toMatch(`I scored ${score} in the Invaders daily challenge`);
    await page.getByRole('link', { name: 'Record' }).click();
    await page.getByRole('region', { name: 'Snake' }).getByText('470').waitFor();
    await page.getByRole('link', { name: 'Watch' }).waitFor();
    await shows(page, 'Armourer');
    await expectAccessible(page);
    await page.goto(`${arcade.url}/scores?game=invaders&daily=${addDays(day, -1)}`);
    await shows(page, 'Nothing here yet');
    await button(page, 'The day after').click();
    await page.locator('[data-mine="true"]').getByRole('cell', { name: 'Ann' }).waitFor();

    const friend = await browser.person(text.match(/http\S+/)[0], { name: 'Bo' });
    await shows(friend, `To beat: ${score} (Ann)`);
    expect(await friend.getByText('will not be ranked').count()).toBe(0);
    await keepBests(friend, { [`${daily} daily=${addDays(day, -5)}`]: POOR_BEST });
    await ready(friend);
    await scoreAndGiveUp(friend);
    await shows(friend, /Rank [12] in the daily challenge\./);
    expect(await arcade.get(`/api/scores?game=invaders&daily=${day}`)).toHaveLength(2);
    await button(friend, 'Play again').click();
    await phase(friend, 'playing');
    await friend.getByTestId('hud').getByText(`To beat: ${score}`).waitFor();

    // A lobby that is open as the day changes.
    const late = await browser.person(text.match(/http\S+/)[0]);
    await shows(late, `To beat: ${score} (Ann)`);
    await late.route('**/api/daily*', (route) =>
      route.fulfill({ json: { day: addDays(day, 1), secondsLeft: 86_000, challenges: [] } }),
    );
    await setHidden(late, false);
    await late.getByText('To beat').first().waitFor({ state: 'detached' });
  });

  it('races a run on loaded walls in one room, with the walls that the run never reached', async () => {
    const { arcade, browser } = given;
    const list = lbreakout2.read(Buffer.from(levelSet())).levels.filter(({ bricks }) => bricks > 0);
    const setup = setupFor(breakout, 'solo', { levels: { count: list.length, list } });
    const file = recordBots(breakout, setup, 2, seconds(12));
    const page = await browser.person(`${arcade.url}/replay`);
    const opened = roomsOpenedBy(page);
    await page
      .getByLabel('Open a replay file')
      .setInputFiles({ name: 'a.2up', mimeType: 'text/plain', buffer: Buffer.from(file) });
    await button(page, 'Beat this').dblclick();
    await shows(page, 'Loaded walls');
    await shows(page, 'This match will not be ranked: the seed is chosen');
    expect(opened).toHaveLength(1);
    expect((await arcade.get(`/api/rooms/${page.url().split('/').at(-1)}/levels`)).levels).toEqual(list);

    await page.reload();
    await ready(page);
    await page
      .getByTestId('hud')
      .getByText(`To beat: ${JSON.parse(file).scores[0]}`)
      .waitFor();
    await page
      .locator('[data-testid="rival"] [data-testid="score"]')
      .getByText(/^You [+−]\d+$/)
      .waitFor();
  });

  it('is one click from playing, and gets one room from a double click', async () => {
    const page = await given.browser.person(given.arcade.url);
    const opened = roomsOpenedBy(page);
    await button(page, 'Play Snake').dblclick();
    await phase(page, 'playing');
    expect(opened).toHaveLength(1);
  });
});
