import { describe, expect, it } from 'vitest';
import {
  button,
  canvasOf,
  choose,
  LAN_NAME,
  mash,
  phase,
  ready,
  showMore,
  shows,
  watchFor,
} from '../support/browser.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

const PLAYING = '[data-phase="playing"]';

const resultsOn = (page) => page.getByRole('region', { name: 'Results' });
const scoresOn = (page) => resultsOn(page).getByRole('list', { name: 'Scores' }).innerText();

/** How many colours the field's canvas shows. */
const coloursOn = (page) =>
  canvasOf(page).evaluate(
    (canvas) =>
      new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer))
        .size,
  );

describe.skipIf(lacks('chromium'))('in the browser', () => {
  const given = withBrowser();

  it('two friends play co-op Invaders from a link, over plain HTTP at 150 ms, while a third watches', async () => {
    const { browser, arcade } = given;
    const proxy = await delayingProxy(arcade.env.PORT, { lag: 150, jitter: 30 });
    const ann = await browser.person(`http://${LAN_NAME}:${proxy.port}/?debug`, { name: 'Ann' });
    await choose(ann, 'Invaders', 'Co-op');
    await button(ann, 'Change game').click();
    await showMore(ann);
    for (const setting of ['Quick', 'Easy']) await ann.getByLabel(setting).click();
    await button(ann, 'Done').click();
    expect(await ann.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
    await button(ann, 'Select').click();
    const link = await ann.evaluate(() => getSelection().toString());
    expect([link, await ann.getByText(/copied/i).count()]).toEqual([ann.url().replace('?debug=', ''), 0]);

    const bo = await browser.person(link, { name: 'Bo' });
    await button(bo, 'Ready').waitFor();
    const eve = await browser.person(`${link}/watch`, { name: 'Eve', lifelike: true });
    await phase(eve, 'lobby');
    const sightings = [await watchFor(bo, '[data-testid="badge"]', 'You are player 2'), await watchFor(eve, PLAYING)];
    // She starts under an alien, so a key that is already down scores however slow the machine is.
    const annStarts = await watchFor(ann, '[data-playing="true"]');
    await ready(ann, bo);
    await annStarts();
    await ann.keyboard.down('Space');
    for (const seen of sightings) await seen();
    await until(async () => (await coloursOn(eve)) > 10);
    await mash(ann, bo);
    await shows(ann, /^(You won!|Game over)$/);
    const scores = await scoresOn(ann);
    expect([await scoresOn(bo), await scoresOn(eve)]).toEqual([scores, scores]);
    expect((await arcade.room(link.slice(-6))).players.some(({ score }) => score > 0)).toBe(true);
    // They may have lost, and a first loss is recorded without praise.
    await expect.poll(() => ann.evaluate(() => localStorage['2up.bests'])).toContain('invaders coop');
    expect(await ann.getByTestId('debug').innerText()).toMatch(
      /round trip [1-9]\d\d+ ms\nserver \d+ ticks behind\ncorrections \d+\/s\n\d+ bytes\/s\n\d+ fps/,
    );

    const playsAgain = await watchFor(eve, PLAYING);
    await button(ann, 'Play again').click();
    await bo.keyboard.press('r');
    await playsAgain();
  });

  it.each([
    ['breakout', 'versus'],
    ['snake', 'versus'],
    ['shooter', 'coop'],
    ['invaders', 'versus'],
  ])('two people play %s %s to its end', async (game, mode) => {
    const { code, pages } = await given.roomWith({ game, mode }, ['Ann']);
    pages.push(await given.browser.person(pages[0].url(), { name: 'Bo', lifelike: true }));
    const playing = await watchFor(pages[1], PLAYING);
    await ready(...pages);
    await playing();
    await until(async () => (await coloursOn(pages[1])) > 10);
    await mash(...pages);
    for (const page of pages) await shows(page, /^(You won!|Game over|A draw)$/);
    if (game === 'invaders') await shows(pages[0], /^Rounds \d - \d$/);
    const scores = await scoresOn(pages[0]);
    expect(await scoresOn(pages[1])).toBe(scores);
    const { players } = await given.arcade.room(code);
    const shown = players.map(({ score }) => score.toLocaleString('en'));
    // Where the score is what decides a contest, it is said once, above the names.
    if (game === 'breakout' || game === 'snake')
      expect((await resultsOn(pages[0]).getByTestId('decider').locator('span').allInnerTexts()).sort()).toEqual(
        shown.sort(),
      );
    else
      for (const [seat, { name }] of players.entries()) expect(scores).toMatch(new RegExp(`${name}\\s+${shown[seat]}`));
  });
});
