import { expect, it } from 'vitest';
import { ticksOn } from '../support/arcade.ts';
import { asRead, button, PHONE, shows } from '../support/browser.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { until } from '../support/processes.ts';
import { expectReadable, HD } from '../support/readable.ts';

const given = withBrowser();

/** The text of a list, in the order in which the browser gives it to a screen reader. */
async function readAloud(page, label) {
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  const read = ({ role, name, childIds }) =>
    role?.value === 'StaticText'
      ? name.value
      : childIds.map((id) => read(nodes.find(({ nodeId }) => nodeId === id))).join(' ');
  return nodes
    .filter(({ role, name }) => role?.value === 'list' && name.value === label)
    .map(read)
    .join();
}

it('runs a cup from a pad, takes a latecomer in, and ends on a podium with a results page', async () => {
  const { arcade, browser } = given;
  const code = await arcade.create({ game: 'invaders', mode: 'coop' });
  const link = `${arcade.url}/r/${code}`;
  const [screen, ann] = await Promise.all([
    browser.person(`${link}/tv`, { viewport: HD }),
    browser.person(`${link}/pad`, { name: 'Ann', ...PHONE }),
  ]);
  await button(ann, 'Start a cup').waitFor();
  const bo = await arcade.join(code, { name: 'Bo' });
  const { state } = bo;
  await button(ann, 'Start a cup').click();
  await shows(ann, /Ann.+Bo.+play/);
  await button(ann, 'Start the cup').and(ann.locator(':focus')).waitFor();
  // A room that plays co-op is offered a cup for one team.
  await ann.getByLabel('One team').and(ann.locator(':checked')).click();
  await button(ann, 'Start the cup').click();
  await shows(screen, 'Match 1 of');
  await shows(screen, 'Waiting for everyone to be ready');

  await button(ann, 'Even it up').click();
  await ann.getByLabel(asRead('Help for Bo')).selectOption('More help');
  await button(ann, 'Done').click();
  await shows(screen, 'Help for Bo');
  await expectReadable(screen);

  bo.send('ready');
  await button(ann, 'Ready').click();
  await bo.phase('playing');
  // A match that is given up before its first tick does not count.
  await ticksOn(bo);
  bo.send('stand');
  await until(() => state.cup.played === 1, 'Bo to give up');
  const cy = await browser.person(link, { name: 'Cy', ...PHONE });
  await shows(screen, 'Match 2 of');
  await shows(cy, 'Match 2 of');
  await button(cy, 'Ready').waitFor();
  await expect
    .poll(() => state.cup.players.map(({ name, points }) => `${name} ${points}`))
    .toEqual(['Ann 100', 'Bo 10', 'Cy 0']);
  await expectReadable(screen);
  await expectAccessible(cy);

  await button(ann, 'End the cup').click();
  await button(ann, 'Yes, end it').click();
  await shows(screen, /Ann.+wins the cup!/);
  await expectReadable(screen);
  await until(() => state.cup.resultsId, 'the results to be saved');
  const toResults = (page) => page.getByRole('link', { name: 'All results' });
  await toResults(screen).locator('svg').waitFor();
  await toResults(ann).waitFor();
  expect(await toResults(ann).locator('svg').count()).toBe(0);
  expect(await screen.getByTestId('tally').count()).toBe(0);
  await cy.goto(`${arcade.url}/results/${state.cup.resultsId}`);
  await cy.getByRole('row', { name: /Ann.*100/ }).waitFor();

  await button(ann, 'Back to the room').click();
  await until(() => state.cup.stage === '' && state.mode === 'coop', 'the room to be as it was');
});

it('shows the whole name of a bot on the podium, in any language, and never its number alone', async () => {
  const code = await given.arcade.create({ game: 'snake', mode: 'versus' });
  const ann = await given.arcade.join(code, { name: 'Ann' });
  const screen = await given.browser.person(`${given.arcade.url}/r/${code}/tv`, { viewport: HD });
  await ann.request('cup', { games: ['snake'], bots: 2 });
  ann.send('ready');
  await ann.phase('playing');
  await ticksOn(ann);
  ann.send('stand');
  const bots = screen.getByRole('list', { name: 'Podium' }).getByText(/Bot/);
  await bots.first().waitFor();
  const isWhole = (names) =>
    names.map((name) => {
      const text = document.createRange();
      text.selectNodeContents(name);
      const lastLine = [...text.getClientRects()].at(-1);
      return name.scrollWidth <= name.clientWidth && lastLine.width > lastLine.height;
    });
  await expect.poll(() => bots.evaluateAll(isWhole)).toEqual([true, true]);
  await expectReadable(screen);

  const results = await until(() => ann.state.cup.resultsId);
  const phone = await given.browser.person(`${given.arcade.url}/results/${results}?lang=uk`, PHONE);
  await expect.poll(() => phone.locator('[data-bot="true"] bdi').evaluateAll(isWhole)).toEqual([true, true]);
});

it('reads the standings to a screen reader in the order of their places', async () => {
  const code = await given.arcade.create({ game: 'snake', mode: 'versus' });
  const ann = await given.arcade.join(code, { name: 'Ann' });
  const bo = await given.arcade.join(code, { name: 'Bo' });
  const screen = await given.browser.person(`${given.arcade.url}/r/${code}/tv`, { viewport: HD });
  await ann.request('cup', { games: ['snake', 'invaders'] });
  for (const player of [ann, bo]) player.send('ready');
  await ann.phase('playing');
  await ticksOn(ann);
  ann.send('stand');
  await expect.poll(() => readAloud(screen, 'Standings')).toMatch(/Bo.*Ann/);
});
