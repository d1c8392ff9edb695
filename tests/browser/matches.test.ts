import { describe, expect, it } from 'vitest';
import { button, choose, LAN_NAME, mash, phase, ready, shows, watchFor } from '../support/browser.ts';
import { levelSet } from '../support/level-set.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

const PLAYING = '.room[data-phase="playing"]';

const resultsOn = (page) => page.getByRole('region', { name: 'Results' });
const scoresOn = async (page) =>
  (await resultsOn(page).getByRole('list', { name: 'Scores' }).waitFor()) ??
  resultsOn(page).locator('.standings').innerText();

/** How many colours the field's canvas shows. */
const coloursOn = (page) =>
  page
    .locator('.field canvas')
    .evaluate(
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
    for (const setting of ['Quick', 'Easy']) await ann.getByLabel(setting).click();
    await button(ann, 'Done').click();
    expect(await ann.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);
    await button(ann, 'Select').click();
    const link = await ann.evaluate(() => getSelection().toString());
    expect([link, await ann.getByText(/copied/i).count()]).toEqual([ann.url().replace('?debug=', ''), 0]);

    const bo = await browser.person(link, { name: 'Bo' });
    await button(bo, 'Ready').waitFor();
    const eve = await browser.person(link, { name: 'Eve' });
    await button(eve, 'Join the queue').waitFor();
    const sightings = [await watchFor(bo, '.badge', 'You are player 2'), await watchFor(eve, PLAYING)];
    // She starts under an alien, so a key that is already down scores however slow the machine is.
    const annStarts = await watchFor(ann, '.room[data-playing="true"]');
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
    await shows(ann, /A new personal best/);
    expect(await ann.locator('.debug').innerText()).toMatch(
      /round trip [1-9]\d\d+ ms\nqueue depth \d+\ncorrections \d+\/s\n\d+ bytes\/s\n\d+ fps/,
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
    const { code, pages } = await given.roomWith({ game, mode }, ['Ann', 'Bo']);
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
    if (game === 'breakout')
      expect((await resultsOn(pages[0]).locator('.decider span').allInnerTexts()).sort()).toEqual(shown.sort());
    else
      for (const [seat, { name }] of players.entries()) expect(scores).toMatch(new RegExp(`${name}\\s+${shown[seat]}`));
  });

  it('the host loads a level set, chooses a wall, and a late joiner sees it played and skipped', async () => {
    const { code, pages } = await given.roomWith({ game: 'breakout', mode: 'solo', settings: {} }, ['Ann']);
    const [ann] = pages;
    const pick = (text) =>
      ann
        .getByLabel('Load a level set')
        .setInputFiles({ name: 'Mine', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await pick(levelSet().slice(0, 900));
    await shows(ann, /Mine: line \d+/i);
    await pick(levelSet());
    await shows(ann, /will play differently/);
    expect(await ann.locator('.gallery li').allInnerTexts()).toMatchObject(
      [/First\s+by Zoë/, /Walled in/, /Nothing to break/, /<b>Last<\/b>/].map((text) => expect.stringMatching(text)),
    );
    await ann.getByRole('button', { name: 'Walled in' }).click();
    await button(ann, 'Done').click();
    await shows(ann, 'Loaded walls: from Walled in');
    await ready(ann);
    const eve = await given.browser.person(`${given.arcade.url}/r/${code}/watch`);
    await shows(eve, 'WALL 1/2');
    const watcher = await given.arcade.join(code, { watch: true });
    await until(() => watcher.state.world.tick > 0 && watcher.state.world.hold === 0);
    await ann.keyboard.press('Escape');
    await button(ann, 'Skip this wall').click();
    await shows(eve, 'WALL 2/2');
  });

  it('a guest cannot choose a wall, reads its name in any script, and agrees while paused to skip the last', async () => {
    const { code, pages } = await given.roomWith({ game: 'breakout', mode: 'coop', settings: {} }, ['Ann', 'Bo']);
    const [ann, bo] = pages;
    const buffer = Buffer.from(levelSet().replace('<b>Last</b>', 'Крепость'));
    await ann.getByLabel('Load a level set').setInputFiles({ name: 'Mine', mimeType: 'text/plain', buffer });
    await ann.getByRole('button', { name: 'Крепость' }).click();
    await button(ann, 'Done').click();
    await bo.getByRole('button', { name: 'Loaded walls' }).click();
    await shows(bo, 'Walled in');
    expect(await bo.locator('.gallery button:enabled').count()).toBe(0);
    await button(bo, 'Done').click();
    const watcher = await given.arcade.join(code, { watch: true });
    const captioned = await watchFor(bo, '.field-caption', 'Крепость');
    await ready(ann, bo);
    await captioned();
    await watcher.phase('playing');
    await ann.keyboard.press('p');
    await phase(bo, 'paused');
    await ann.keyboard.press('Escape');
    await button(ann, 'Skip this wall').click();
    await bo.getByRole('button', { name: 'wants to skip this wall' }).click();
    await until(() => watcher.state.match.skipped);
    await button(ann, 'Resume').click();
    await shows(bo, 'Skipped');
  });

  it('three people take turns to the end', async () => {
    const { pages } = await given.roomWith({ game: 'snake', mode: 'turns', seats: 3 }, ['Ann', 'Bo', 'Cy']);
    const sightings = await Promise.all([
      watchFor(pages[2], '.badge', 'Bo is up'),
      watchFor(pages[2], '.hud *', /you next/i),
      watchFor(pages[2], '.badge', 'Your turn'),
    ]);
    await ready(...pages);
    for (const seen of sightings) await seen();
    for (const page of pages) await phase(page, 'results');
    expect((await scoresOn(pages[0])).match(/Ann|Bo|Cy/g).sort()).toEqual(['Ann', 'Bo', 'Cy']);
  });

  it('the winner stays, with four in the room and a projector showing the queue and the tally', async () => {
    const { code, pages } = await given.roomWith(
      { game: 'invaders', mode: 'versus', rotation: 'winner', settings: {} },
      ['Ann', 'Bo', 'Cy', 'Di'],
    );
    const [ann, bo, cy, di] = pages;
    await button(cy, 'Join the queue').click();
    await shows(cy, 'You are number 1 in the queue');
    await button(di, 'Join the queue').click();
    await shows(di, 'You are number 2 in the queue');
    await di.reload();
    await shows(di, 'You are number 2 in the queue');
    await ready(ann, bo);
    await phase(bo, 'playing');
    await bo.keyboard.press('Escape');
    await button(bo, 'Give up, and watch').click();
    await button(bo, 'Yes, give up').click();
    await shows(ann, 'You won!');
    await expect.poll(() => cy.title()).toBe("▶ You're up! · 2UP");
    await button(cy, 'Ready').click();
    await button(ann, 'Play again').click();
    await phase(di, 'playing');
    const tv = await given.browser.person(`${given.arcade.url}/r/${code}/tv`);
    await shows(tv, '1 win');
    expect(await tv.locator('.queue li').allInnerTexts()).toEqual([expect.stringContaining('Di')]);
    expect(await given.arcade.room(code)).toMatchObject({ players: [{ name: 'Ann' }, { name: 'Cy' }], queued: 1 });
  });
});
