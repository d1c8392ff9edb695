import { expect, it } from 'vitest';
import { keyOf } from '../support/arcade.ts';
import { button, phase, running, shows } from '../support/browser.ts';
import { SHORT } from '../support/fixture-games.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { until } from '../support/processes.ts';
import { expectReadable, HD } from '../support/readable.ts';

const given = withBrowser();

const BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
const WIDE_NAMES = ['W', '東', 'ش', '😀', 'M', '한', 'Ш', '@', 'O', 'Q', 'G', 'H'].map((letter) => letter.repeat(16));

/** In the page. A press lasts longer than the time between two looks at the pads. */
function plugInGamepad() {
  const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
  navigator.getGamepads = () => [{ index: 0, id: 'Test', connected: true, mapping: 'standard', buttons, axes: [0, 0] }];
  window.pressPad = async (index) => {
    for (const pressed of [true, false]) {
      buttons[index].pressed = pressed;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
  };
}

/** In the page: the arrow that someone would press to get to `target`, or nothing once it has the focus. */
function arrowTowards(target) {
  if (target === document.activeElement) return undefined;
  const [from, to] = [document.activeElement, target].map((each) => each.getBoundingClientRect());
  if (to.top >= from.bottom - 4) return 'Down';
  if (to.bottom <= from.top + 4) return 'Up';
  return to.left > from.left ? 'Right' : 'Left';
}

/** Works menus with `press` alone. */
function remote(press) {
  async function reach(target) {
    const pressed = [];
    for (let arrow = await target.evaluate(arrowTowards); arrow; arrow = await target.evaluate(arrowTowards)) {
      if (pressed.push(arrow) > 15) throw new Error(`${pressed} did not reach ${target}`);
      await press(arrow);
    }
  }
  return { press, reach, choose: (target) => reach(target).then(() => press('A')) };
}

const gamepadAt = (page) => remote((name) => page.evaluate((index) => pressPad(index), BUTTONS[name]));
const keysAt = (page) => remote((name) => page.keyboard.press({ A: 'Enter', B: 'Escape' }[name] ?? `Arrow${name}`));
const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const codeOf = (page) => page.url().split('/').at(-2);

async function screenAt(path, device = {}) {
  const page = await given.browser.person(undefined, { viewport: HD, ...device });
  await page.addInitScript(plugInGamepad);
  await page.goto(given.arcade.url + path);
  return page;
}

it('runs an evening from the front page by a gamepad and the arrow keys alone', async () => {
  const page = await screenAt('/', { lifelike: true });
  const [pad, keys] = [gamepadAt(page), keysAt(page)];
  const codeBox = page.getByRole('textbox');
  await keys.reach(codeBox);
  await page.keyboard.type('BD');
  await keys.press('Left');
  await page.keyboard.type('C');
  expect(await codeBox.inputValue()).toBe('BCD');
  await pad.choose(button(page, 'On this screen'));
  await phase(page, 'lobby');
  const watcher = await given.arcade.join(codeOf(page), { watch: true });
  const { state } = watcher;

  // A pad that moves the focus is a remote control, and takes no seat until it asks for one.
  await pad.choose(radio(page, 'Breakout'));
  await until(() => state.game === 'breakout', 'the game to change');
  await keys.choose(radio(page, 'Versus'));
  await until(() => state.mode === 'versus', 'the mode to change');
  expect(state.seats.map(({ name }) => name)).toEqual(['', '']);
  await pad.choose(button(page, 'Add player'));
  await shows(page, 'Gamepad 1');
  await pad.choose(button(page, 'Add a bot'));

  await pad.choose(page.getByRole('button', { name: /Regular Bot/ }));
  await pad.choose(page.getByLabel(/^Help for/));
  await until(() => state.seats[1].handicap === 1, 'the bot to get help');
  await pad.press('B');
  await keys.choose(button(page, 'Settings'));
  await keys.choose(radio(page, 'Quick'));
  await until(() => state.settings.some(({ value }) => value === SHORT.length), 'the setting');
  await expectReadable(page);
  await keys.press('B');

  await page.reload();
  await shows(page, 'Gamepad 1');
  await pad.choose(button(page, 'Ready'));
  await running(page);
  await pad.press('Left');
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('body');
  await pad.press('Start');
  await phase(page, 'paused');
  await expectReadable(page);

  await keys.press('B');
  await pad.choose(button(page.getByRole('dialog'), 'Settings'));
  await pad.reach(page.getByLabel('Music'));
  await pad.press('Left');
  expect(await page.getByLabel('Music').inputValue()).toBe('65');
  await expectReadable(page);
  await pad.press('B');
  await pad.choose(page.getByRole('button', { name: /^Give up/ }));
  await pad.choose(button(page, 'Yes, give up'));
  await phase(page, 'results');
  await keys.choose(button(page, 'Change game'));
  await phase(page, 'lobby');

  await given.arcade.join(codeOf(page), { name: WIDE_NAMES[0] });
  await pad.choose(button(page, 'Start a cup'));
  await pad.choose(button(page, 'Start the cup'));
  await shows(page, 'Match 1 of');
  await expectReadable(page);
});

it('fits a full house with the widest names, and lets any other screen only watch', async () => {
  const { arcade } = given;
  const code = await arcade.create({ game: 'invaders', mode: 'turns', seats: 8, organiserKey: keyOf('screen') });
  const organiser = await arcade.join(code, { watch: true, organiserKey: keyOf('screen') });
  const page = await screenAt(`/r/${code}/tv`);
  const people = [];
  for (const name of WIDE_NAMES) people.push(await arcade.join(code, { name }));
  async function playAndGiveUp(players, look) {
    for (const each of players) each.send('ready');
    await phase(page, 'playing');
    await look?.();
    for (const each of players) await each.request('stand');
    await phase(page, 'results');
    for (const each of players) await each.request('sit');
  }
  for (const each of people.slice(8)) each.send('sit');
  await shows(page, 'And 1 more');
  await expectReadable(page);
  await expectAccessible(page);
  await gamepadAt(page).press('A');
  expect(await radio(page, 'Snake').isDisabled()).toBe(true);

  await playAndGiveUp(people.slice(0, 8), () => expectReadable(page));
  await expectReadable(page);
  await organiser.request('configure', { game: 'snake', mode: 'versus', seats: 4 });
  await until(() => organiser.state.seats.length === 4, 'four seats');
  const seated = people.filter(({ sessionId }) => organiser.state.seats.some((seat) => seat.sessionId === sessionId));
  await playAndGiveUp(seated, () => expectReadable(page));
  await page.getByTestId('tally').getByRole('listitem').nth(9).waitFor();
  await expectReadable(page);
  const { seats, queue } = organiser.state;
  expect([...seats, ...queue].filter(({ name }) => name && !WIDE_NAMES.includes(name))).toEqual([]);
});

it("runs a party's screen by a gamepad, readable at each stage", async () => {
  const page = await screenAt('/');
  const pad = gamepadAt(page);
  const stage = async (name) => {
    await page.locator(`[data-stage="${name}"]`).waitFor();
    await expectReadable(page);
  };
  await pad.choose(button(page, 'Host a party'));
  await shows(page, 'Scan to play');
  for (const name of WIDE_NAMES.slice(0, 3)) await given.arcade.join(codeOf(page), { name });
  await stage('lobby');
  await pad.choose(button(page, 'Start'));
  await pad.choose(button(page, 'Skip'));
  await stage('heat');
  await page.getByTestId('call').waitFor({ state: 'detached' });
  await pad.choose(button(page, 'End'));
  await pad.choose(button(page, 'End the party'));
  await stage('podium');
});
