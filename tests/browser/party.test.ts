import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seconds } from '../../shared/core/units.ts';
import { startArcade, verifies } from '../support/arcade.ts';
import { bottomOf, button, canvasOf, openBrowser, PHONE, shows, watchFor } from '../support/browser.ts';
import { expectAccessible } from '../support/pages.ts';
import { cleanUp, lacks, until } from '../support/processes.ts';

const stage = (page, name) => page.locator(`[data-stage="${name}"]`).waitFor();

const codeOf = (screen) => screen.url().split('/').at(-2);

/** Text on the page that is smaller than 3% of its height. */
const smallTextOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[data-stage] *')]
      .filter(
        (element) =>
          element.checkVisibility() && [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()),
      )
      .filter(
        (element) =>
          element.clientWidth !== 1 && Number.parseFloat(getComputedStyle(element).fontSize) < innerHeight * 0.0299,
      )
      .map((element) => element.outerHTML),
  );

describe.skipIf(lacks('chromium'))('a party', () => {
  let arcade: Awaited<ReturnType<typeof startArcade>>;
  let browser: Awaited<ReturnType<typeof openBrowser>>;
  beforeAll(async () => {
    // The test skips ahead when it has seen enough.
    const timeouts = {
      practice: seconds(120),
      standings: seconds(120),
      finalCall: seconds(6),
      finalResults: seconds(1),
      results: seconds(1),
    };
    [arcade, browser] = await Promise.all([startArcade({}, { timeouts }), openBrowser({ fewerFrames: true })]);
  });
  afterAll(cleanUp);

  it('goes from the front page to a new party, through a reload, a hold, the arena, a second scan and a removal', async () => {
    const screen = await browser.person(arcade.url);
    const look = async (name) => {
      await stage(screen, name);
      expect(await smallTextOn(screen)).toEqual([]);
    };
    await button(screen, 'Host a party').dblclick();
    await look('lobby');
    expect(await arcade.metric('twoup_rooms')).toBe(1);
    const code = codeOf(screen);
    await shows(screen, code);
    await button(screen, 'Settings').click();
    for (const game of ['Breakout', 'Snake', 'Shooter']) {
      await button(screen, `Leave out ${game}`).click();
      await button(screen, `Leave out ${game}`).waitFor({ state: 'detached' });
    }
    for (const [name, choice] of Object.entries({ Length: '180 s', Bots: '3', Teams: '2' }))
      await screen.getByRole('group', { name }).getByRole('radio', { name: choice, exact: true }).click();
    await button(screen, 'Done').click();

    const ann = await browser.person(`${arcade.url}/r/${code.toLowerCase()}.`, {
      name: 'Ann',
      ...PHONE,
      viewport: { width: 320, height: 568 },
    });
    await shows(screen, 'Ann');
    await ann.getByRole('radio', { name: 'Moons' }).click();
    await screen.getByRole('listitem').filter({ hasText: 'Ann' }).getByLabel('Moons').waitFor();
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
    await canvasOf(ann).waitFor({ state: 'attached' });
    await button(ann, 'Menu (Esc)').click();
    await shows(ann, 'How to play');
    await button(ann, 'Settings').click();
    await ann.getByLabel('Auto-fire').check();
    await button(ann, 'Done').click();
    await button(ann, 'Close').click();
    await screen.keyboard.press('ArrowRight');

    const score = async () => Number((await ann.getByTestId('score').textContent()).replace(',', ''));
    const foreseen = await until(score, 'Ann to score by auto-fire');
    // A phone is a few steps ahead of the server, which must get as far before the hold stops its clock.
    const clock = async () => Number(await screen.getByRole('timer').textContent());
    const scoredAt = await clock();
    await until(async () => (await clock()) < scoredAt - 1, 'a second to pass');
    await canvasOf(screen).nth(3).waitFor({ state: 'attached' });
    await look('heat');
    await screen.keyboard.press('PageUp');
    await shows(ann, 'On hold');
    // On a slow machine her inputs come too late, and the server corrects what her phone foresaw.
    const scored = Math.max(1, Math.min(foreseen, await score()));
    await ann.reload();
    await expect.poll(score, { timeout: 30_000 }).toBeGreaterThanOrEqual(scored);
    await screen.keyboard.press('PageDown');
    await button(screen, 'Hold').waitFor();
    await screen.keyboard.press('PageDown');
    await button(screen, 'Skip the rest of the heat').waitFor();
    await screen.keyboard.press('PageDown');
    await shows(ann, /\+\d+ points/);
    await look('standings');
    expect(await ann.locator('h1').evaluate((h1) => h1.scrollWidth - h1.clientWidth)).toBe(0);
    await expectAccessible(ann);

    const sightings = [
      await watchFor(ann, '#app :is(h1, h2, p, strong)', 'Everyone on one board!'),
      await watchFor(ann, '[data-testid="own"]'),
      await watchFor(screen, '[data-testid="hud"]', /\d:\d\d/),
    ];
    // The focus goes back to a button that was only clicked, and Space must not press that again.
    await button(screen, 'Settings').click();
    await button(screen, 'Done').click();
    await screen.keyboard.press('Space');
    for (const seen of sightings) await seen();
    await look('final');
    await button(screen, 'End').click();
    await button(screen, 'End the party').click();
    await look('podium');

    // She scans the code again, is removed by mistake, and is let back.
    const second = await browser.tab(ann.context(), `${arcade.url}/r/${code}`);
    await shows(ann, 'In another tab');
    await stage(second, 'podium');
    await button(screen, 'People').click();
    await screen.getByRole('button', { name: /^Remove .?Annie/ }).click();
    await button(screen, 'Remove').last().click();
    await shows(second, 'Out of the room');
    await screen.getByRole('button', { name: /^Let/ }).click();
    await screen.keyboard.press('Escape');
    await screen.locator('dialog').waitFor({ state: 'detached' });
    await button(second, 'Join again').click();
    await shows(second, 'Your best heat');

    const results = await second.getByLabel('Link to the results').inputValue();
    await ann.goto(`${arcade.url}/record`);
    await ann.locator(`a[href$="${results.split('/').at(-1)}"]`).click();
    await ann.getByRole('rowheader', { name: 'Moons Annie' }).waitFor();
    await shows(ann, '4 players');
    await expectAccessible(ann);
    const { standings } = await arcade.get(`/api/results/${(await arcade.get(`/api/parties/${code}`)).resultsId}`);
    const { heats, points } = standings.find(({ name }) => name === 'Annie');
    const [heat] = heats;
    await shows(second, `${points} points`);
    expect([heat.score >= scored, await verifies(arcade, heat.replayId)]).toEqual([true, true]);

    await screen.setViewportSize({ width: 1024, height: 768 });
    const buttonsTop = async () => (await button(screen, 'Again').boundingBox()).y;
    await until(async () => (await bottomOf(screen.getByLabel('Podium'))) <= (await buttonsTop()), 'a clear podium');

    const key = await screen.evaluate((of) => JSON.parse(localStorage['2up.organiserKeys'])[of], code);
    const phone = await browser.person(`${arcade.url}/r/${code}/watch#organiser=${key}`, PHONE);
    await button(phone, 'Again').waitFor();
    await button(screen, 'New party').click();
    await screen.getByRole('list', { name: 'Players' }).getByText('Annie').waitFor();
    await button(phone, 'Start').waitFor();
    expect(second.url()).toBe(`${arcade.url}/r/${codeOf(screen)}`);
    expect(await arcade.get(`/api/parties/${codeOf(screen)}`)).toMatchObject({ heats: 1, guests: 1 });
    await button(screen, 'Earlier results').click();
    expect(await screen.getByRole('link', { name: /4 players/ }).evaluate(({ href }) => href)).toBe(results);
    await browser.closePages();
  });
});
