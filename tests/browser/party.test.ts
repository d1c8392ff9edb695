import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { startArcade, verifies } from '../support/arcade.ts';
import { button, openBrowser, PHONE, shows, watchFor } from '../support/browser.ts';
import { expectAccessible } from '../support/pages.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';

const stage = (page, name) => page.locator(`[data-stage="${name}"]`).waitFor();

/** Text on the page that is smaller than 3% of its height. */
const smallTextOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('.show *')]
      .filter(
        (element) =>
          element.checkVisibility() && [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
      )
      .filter(
        (element) =>
          !element.closest('.unseen') && Number.parseFloat(getComputedStyle(element).fontSize) < innerHeight * 0.0299,
      )
      .map((element) => element.outerHTML),
  );

describe.skipIf(lacks('chromium'))('a party', () => {
  let arcade: Awaited<ReturnType<typeof startArcade>>;
  let browser: Awaited<ReturnType<typeof openBrowser>>;
  beforeAll(async () => {
    // The test skips ahead when it has seen enough.
    const timeouts = { practice: seconds(120), standings: seconds(120), finalCall: seconds(6), results: seconds(1) };
    [arcade, browser] = await Promise.all([startArcade({}, { timeouts }), openBrowser({ fewerFrames: true })]);
  });
  afterAll(cleanUp);

  it('goes from the front page to its results, through a reload, a hold and a final', async () => {
    const screen = await browser.person(arcade.url, { reducedMotion: 'reduce' });
    const look = async (name) => {
      await stage(screen, name);
      expect(await smallTextOn(screen)).toEqual([]);
    };
    await button(screen, 'Host a party').dblclick();
    await look('lobby');
    expect(await arcade.metric('twoup_rooms')).toBe(1);
    const code = await screen.locator('.door .code').textContent();
    await button(screen, 'Settings').click();
    for (const game of ['Breakout', 'Snake', 'Shooter']) {
      await button(screen, `Leave out ${game}`).click();
      await button(screen, `Leave out ${game}`).waitFor({ state: 'detached' });
    }
    for (const choice of ['180 s', '3']) await screen.getByRole('radio', { name: choice, exact: true }).click();
    await button(screen, 'Done').click();

    const ann = await browser.person(`${arcade.url}/r/${code.toLowerCase()}.`, {
      name: 'Ann',
      reducedMotion: 'reduce',
      ...PHONE,
    });
    await shows(screen, 'Ann');
    for (const page of [screen, ann]) await expectAccessible(page);

    // The organiser loses the page, and hosts again.
    await screen.goto(arcade.url);
    await button(screen, 'Host a party').click();
    await screen.getByRole('link', { name: 'Back to your party of 4 players' }).click();
    await shows(screen, code);

    await ann.getByLabel('Your name').fill('An');
    await button(screen, 'Start').dblclick();
    await look('practice');
    await shows(ann, 'It has started!');
    await ann.keyboard.type('nie');
    await button(ann, 'Join in').click();
    await ann.locator('.field canvas').waitFor({ state: 'attached' });
    await button(screen, 'Skip').click();

    const score = async () => Number((await ann.locator('.my-score').textContent()).replace(',', ''));
    // Read before the hold, which reaches a phone a few steps after it has stopped the server's clock.
    const scored = await until(() => ann.keyboard.press('Space', { delay: 60 }).then(score), 'Ann to score');
    await screen.locator('.boards canvas').nth(3).waitFor({ state: 'attached' });
    await look('heat');
    await button(screen, 'Hold').click();
    await shows(ann, 'On hold');
    await ann.reload();
    await until(async () => (await score()) >= scored, 'Ann to have her score back');
    await button(screen, 'Skip').click();
    await button(screen, 'Skip the rest of the heat').click();
    await shows(ann, /\+\d+ points/);
    await look('standings');
    await expectAccessible(ann);

    const sightings = [
      await watchFor(ann, '#app :is(h1, h2, p, strong)', 'You are in the final!'),
      await watchFor(ann, '.badge', /You are player \d/),
    ];
    await button(screen, 'Skip').click();
    for (const seen of sightings) await seen();
    await look('final');
    await button(screen, 'End').click();
    await button(screen, 'End the party').click();
    await look('podium');
    await ann.goto(await ann.getByLabel('Link to the results').inputValue());
    await shows(ann, '4 players');
    await expectAccessible(ann);
    const { standings } = await arcade.get(`/api/results/${(await arcade.get(`/api/parties/${code}`)).resultsId}`);
    const [heat] = standings.find(({ name }) => name === 'Annie').heats;
    expect([heat.score >= scored, await verifies(arcade, heat.replayId)]).toEqual([true, true]);

    await button(screen, 'New party').click();
    await button(screen, 'Earlier results').click();
    expect(await screen.getByRole('link', { name: /4 players/ }).evaluate(({ href }) => href)).toBe(ann.url());
    const another = await screen.locator('.door .code').textContent();
    expect(await arcade.get(`/api/parties/${another}`)).toMatchObject({ heats: 1, guests: 0 });
    await browser.closePages();
  });

  it('keeps a guest through a second scan, a removal by mistake and a new party', async () => {
    const screen = await browser.person(arcade.url, { reducedMotion: 'reduce' });
    await button(screen, 'Host a party').click();
    const link = `${arcade.url}/r/${await screen.locator('.door .code').textContent()}`;
    const first = await browser.person(link, { name: 'Ann', reducedMotion: 'reduce', ...PHONE });
    await screen.locator('.arrivals').getByText('Ann').waitFor();
    await button(screen, 'Start').click();
    await button(screen, 'Skip').click();
    const score = async () => Number((await first.locator('.my-score').textContent()).replace(',', ''));
    await until(() => first.keyboard.press('Space', { delay: 60 }).then(score), 'Ann to score');
    await button(screen, 'End').click();
    await button(screen, 'End the party').click();

    const second = await first.context().newPage();
    await second.goto(link);
    await shows(first, 'In another tab');
    await shows(second, 'You are the champion!');

    await button(screen, 'People').click();
    await screen.getByRole('button', { name: /^Remove/ }).click();
    await button(screen, 'Remove').last().click();
    await shows(second, 'Out of the room');
    await screen.getByRole('button', { name: /^Let/ }).click();
    await screen.locator('[aria-label="Podium"]').getByText('Ann').waitFor({ state: 'attached' });
    await button(second, 'Join again').click();
    await shows(second, 'You are the champion!');

    await screen.keyboard.press('Escape');
    await button(screen, 'New party').click();
    await screen.locator('.arrivals').getByText('Ann').waitFor();
    expect(second.url()).toBe(`${arcade.url}/r/${await screen.locator('.door .code').textContent()}`);
    await browser.closePages();
  });
});
