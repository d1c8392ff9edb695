import { expect, it } from 'vitest';
import { unpack } from '../../shared/core/input.ts';
import { button, canvasOf, centreOf, fingersOn, PHONE, PHONE_SIDEWAYS, setHidden, shows } from '../support/browser.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { until } from '../support/processes.ts';

const given = withBrowser();

const padPhase = (page, name) => page.locator(`[data-testid="pad"][data-phase="${name}"]`).waitFor();
const fetched = (page) => page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
const isPhaser = (url) => /field-scene/.test(url);

/** In the page, because snakes that nobody steers can lose every life before a busy machine's next click lands. */
function pauseAtCountdownAndCrash() {
  const CRASH_BUZZ_MS = 160;
  const pause = () => document.querySelector('[aria-label="Pause (P)"]').click();
  navigator.vibrate = (ms) => ms === CRASH_BUZZ_MS && pause();
  const observer = new MutationObserver(() => {
    if (!document.querySelector('[data-testid="pad"][data-phase="countdown"]')) return;
    observer.disconnect();
    pause();
  });
  observer.observe(document.body, { subtree: true, attributes: true });
}

it('plays Snake on a big screen with two phones as controllers', async () => {
  const { arcade, browser } = given;
  const code = await arcade.create({ game: 'invaders', mode: 'coop' });
  const link = `${arcade.url}/r/${code}`;
  const { state } = await arcade.join(code, { watch: true });
  const [screen, ann] = await Promise.all([
    browser.person(`${link}/tv`, { lifelike: true }),
    browser.person(`${link}/pad`, { name: 'Ann', ...PHONE }),
  ]);
  // The host chooses on her pad.
  await ann.getByRole('radio', { name: 'Snake' }).click();
  await until(() => state.game === 'snake' && state.screens === 1, 'Snake, on a big screen');
  await expectAccessible(ann);
  // Nobody has touched the screen, so its browser keeps it silent.
  const silent = screen.getByText('Click or press a key for sound');
  await silent.waitFor();
  await screen.keyboard.press('x');
  await silent.waitFor({ state: 'detached' });

  // Bo scans the QR code, and takes his seat with him to the pad.
  const bo = await browser.person(link, { name: 'Bo', ...PHONE_SIDEWAYS });
  await button(bo, 'Use as a controller').click();
  await padPhase(bo, 'lobby');
  expect(bo.url()).toBe(`${link}/pad`);
  await until(() => state.seats.every(({ pad }) => pad), 'two pads');
  expect(state.seats.map(({ name }) => name)).toEqual(['Ann', 'Bo']);

  await ann.evaluate(pauseAtCountdownAndCrash);
  await canvasOf(screen).waitFor({ state: 'attached' });
  for (const pad of [ann, bo]) await button(pad, 'Ready').click();
  await padPhase(bo, 'paused');
  const { lives } = state.world;
  const presses = [
    { pad: ann, part: 'up', input: { x: 0, y: -1 } },
    { pad: bo, part: 'down', input: { x: 0, y: 1 } },
  ];
  // A thumb that is down through a pause and a countdown counts, and anyone on the sofa can resume.
  for (const { pad, part } of presses) await (await fingersOn(pad)).down(await centreOf(pad, `[data-part="${part}"]`));
  await button(bo, 'Resume').click();
  await until(() => state.world.players.every(({ input }) => input > 0), 'both turns');
  expect(state.world.players.map(({ input }) => unpack(input))).toMatchObject(presses.map(({ input }) => input));

  // Ann steers into the wall, and both feels it and sees what it cost.
  await until(() => state.world.lives < lives && state.phase === 'paused', 'Ann to feel a crash');
  await shows(bo, 'Ann paused.');
  await shows(screen, 'Paused');
  await ann.getByRole('img', { name: new RegExp(`^${state.world.lives} li`) }).waitFor();
  await expectAccessible(bo);

  expect((await fetched(screen)).some(isPhaser)).toBe(true);
  expect((await fetched(ann)).filter((url) => isPhaser(url) || /music|tunes/.test(url))).toEqual([]);

  await bo.reload();
  await padPhase(bo, 'paused');
  await button(bo, 'Menu').click();
  await button(bo, 'Show the game on this screen').click();
  await until(() => !state.seats[1].pad && state.seats[1].connected, 'Bo to be back on the ordinary page');
  expect(state.match.entrants[1]).toMatchObject({ name: 'Bo', out: false, sessionId: state.seats[1].sessionId });
});

it('shows the top seat of a duel which end is theirs, and moves it the way that the screen shows', async () => {
  const { arcade, browser } = given;
  const code = await arcade.create({ game: 'breakout', mode: 'versus' });
  const rival = await arcade.join(code, { name: 'Ann' });
  const [screen, pad] = await Promise.all([
    browser.person(`${arcade.url}/r/${code}/tv`),
    browser.person(`${arcade.url}/r/${code}/pad`, { name: 'Bo', ...PHONE }),
  ]);
  rival.send('ready');
  await button(pad, 'Ready').click();
  await shows(pad, 'You are at the top of the big screen');
  await screen.locator('[data-testid="duel-end"][data-end="top"]').getByText('Bo').waitFor();
  await (await fingersOn(pad)).down({ ...(await centreOf(pad, '[data-testid="slider"]')), x: 5 });
  await until(() => rival.state.world.players[1].x < 100, 'the top paddle to go left');

  // He cannot play on without the screen.
  await setHidden(screen, true);
  await shows(pad, 'No big screen is showing the game.');
  await rival.phase('paused');
  await setHidden(screen, false);
  await until(() => rival.state.phase !== 'paused', 'play to resume');

  // His own field has him at the bottom, so it says the same.
  await button(pad, 'Menu').click();
  await button(pad, 'Show the game on this screen').click();
  await pad.getByTestId('glass').locator('[data-testid="own-end"][data-end="top"]').waitFor();
});

it("takes a party's guest from /pad to the party", async () => {
  const { arcade, browser } = given;
  const { code } = (await arcade.http('POST', '/api/parties', { key: 'k'.repeat(20) })).json;
  const page = await browser.person(`${arcade.url}/r/${code}/pad`, PHONE);
  await shows(page, 'This is a party');
  await page.waitForURL(`${arcade.url}/r/${code}`);
});
