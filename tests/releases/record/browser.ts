// Uses every part of the site that keeps something in the browser.
import { startArcade } from '../../support/arcade.ts';
import { button, openBrowser, phase, ready, shows } from '../../support/browser.ts';
import { until } from '../../support/processes.ts';
import { ADMIN_TOKEN } from '../probes/index.ts';

const PASSWORD = 'Zoë';

async function scoreAndGiveUp(page) {
  await ready(page);
  await phase(page, 'playing');
  await until(async () => {
    await page.keyboard.press('Space', { delay: 120 });
    return Number.parseInt(await page.locator('.scorers .score').first().innerText(), 10) > 0;
  });
  await button(page, 'Menu (Esc)').click();
  await button(page, 'Give up, and watch').click();
  await button(page, 'Yes, give up').click();
}

/** On the release's fixture server, in a world where the medal is all but won. It has the same port, and so the same storage. */
async function earnMedalAndSignIn(page, { PORT }, checkout) {
  const program = ['--import', 'tsx', 'tests/support/fixture-server.ts'];
  const arcade = await startArcade({ PORT, CREATE_PASSWORD: PASSWORD, ADMIN_TOKEN }, { program, cwd: checkout });
  const request = { game: 'invaders', mode: 'solo' };
  const { code } = (await arcade.http('POST', '/api/rooms', request, { 'x-arcade-password': PASSWORD })).json;
  const world = (await arcade.join(code, { watch: true })).state.world.toJSON();
  world.players[0].weaponsCaught = 12;
  await arcade.process.stop('SIGTERM');
  await arcade.start({ worlds: { invaders: world } });
  await page.goto(`${arcade.url}/r/${code}`);
  await page.getByLabel('Your name').fill('Gus');
  await page.keyboard.press('Enter');
  await scoreAndGiveUp(page);
  await until(() => page.evaluate(() => localStorage['2up.medals']), 'a medal');
  await page.goto(arcade.url);
  await button(page, 'Play Snake').click();
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/r\//);
  await page.goto(`${arcade.url}/admin`);
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await button(page, 'Sign in').click();
  await page.getByLabel('Notice to everyone').waitFor();
  await page.goto('about:blank');
  await arcade.process.stop();
}

/** Leaves a saved set, a draft, and an earlier draft that it replaced. */
async function drawWalls(page, { url }) {
  async function draw(name, from, to) {
    await page.locator(`#cell-${from}`).dragTo(page.locator(`#cell-${to}`));
    await page.getByLabel('Name').fill(name);
  }
  await page.goto(`${url}/edit`);
  await draw('Saved wall', 140, 146);
  await button(page, 'Save and share').click();
  await page.waitForURL(/\/walls\//);
  await page.goto(`${url}/edit`);
  await draw('Earlier draft', 112, 114);
  await button(page, 'New set').click();
  await draw('Zoë’s draft', 56, 60);
  await shows(page, '5 bricks to break');
}

async function hostParty(page, arcade) {
  await page.goto(arcade.url);
  await button(page, 'Host a party').click();
  await page.waitForURL(/\/tv$/);
  const code = page.url().split('/').at(-2);
  const { state } = await arcade.join(code, { name: 'Ann' });
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: '3', exact: true }).click();
  await button(page, 'Done').click();
  await button(page, 'Start').click();
  await until(() => state.stage === 'heat' && state.secondsLeft < 57, 'the heat to count');
  await button(page, 'End').click();
  await button(page, 'End the party').click();
  await until(() => page.evaluate(() => localStorage['2up.organisedResults']), 'the results');
  return code;
}

async function addLocalPlayer(page, arcade) {
  const code = await arcade.create({ game: 'invaders', mode: 'turns' });
  await page.goto(`${arcade.url}/r/${code}`);
  await button(page, 'Add player').click();
  await page
    .getByRole('button', { name: /^Rename / })
    .nth(1)
    .click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Kit');
  await button(page, 'Save').click();
  await page.getByLabel('Controls for Kit').selectOption('mouse');
  await page.getByLabel('Pass one controller round').check();
  return code;
}

/** Sets every preference, scores in the daily, and sits down to beat that score. */
async function playDaily(page, arcade) {
  await page.goto(`${arcade.url}/r/${await arcade.create({ game: 'invaders', mode: 'solo', daily: true })}`);
  await button(page, 'Menu (Esc)').click();
  await page.getByLabel('Music').fill('30');
  await page.getByLabel('Effects').fill('60');
  for (const name of ['Sound', 'Vibration', 'Auto-fire']) await page.getByLabel(name, { exact: true }).click();
  await page.keyboard.press('Escape');
  await scoreAndGiveUp(page);
  await page.goto(`${arcade.url}/${await page.getByRole('link', { name: 'Watch the replay' }).getAttribute('href')}`);
  await button(page, 'Beat this').click();
  await page.getByLabel('Show the ghost').uncheck();
  return page.url().slice(-6);
}

/** Returns the storage, with the codes that its keys are to. The seats are still held when it does. */
export async function useBrowser(arcade, checkout) {
  const browser = await openBrowser({ fewerFrames: true });
  const page = await browser.person(undefined, { viewport: { width: 1100, height: 760 }, lifelike: true });
  await arcade.process.stop('SIGTERM');
  await earnMedalAndSignIn(page, arcade.env, checkout);
  await arcade.start();
  await drawWalls(page, arcade);
  const partyCode = await hostParty(page, arcade);
  const code = await playDaily(page, arcade);
  const sofaCode = await addLocalPlayer(page, arcade);
  const storage = await page.evaluate('({ local: { ...localStorage }, session: { ...sessionStorage } })');
  await browser.closePages();
  return { code, sofaCode, partyCode, recordedAt: new Date().toISOString(), ...storage };
}
