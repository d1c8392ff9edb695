// Several people at one device. A spectator on the stock SDK reads what reached the server.
import { describe, expect, it } from 'vitest';
import { NEUTRAL, unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { asRead, button, canvasOf, centreOf, fingersOn, phase, ready, running, shows } from '../support/browser.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
const [A, START] = [0, 9];

/** Each pad is `{ id, x, y, down }`, or null if it is unplugged. */
const setPads = (page, pads) =>
  page.evaluate((list) => {
    navigator.getGamepads = () =>
      list.map((pad, index) => {
        const buttons = Array.from({ length: 16 }, (_, each) => ({ pressed: pad?.down === each }));
        return (
          pad && {
            index,
            id: pad.id ?? 'Pad',
            connected: true,
            mapping: 'standard',
            buttons,
            axes: [pad.x ?? 0, pad.y ?? 0],
          }
        );
      });
  }, pads);

const part = (end, name) => `[data-testid="pad-${end}"] [data-part="${name}"]`;

/** The lights that are on in a seat's row of the lobby. */
const lit = (page, seat) =>
  page
    .getByRole('list', { name: 'Seats' })
    .getByRole('listitem')
    .nth(seat)
    .locator('[data-on="true"]')
    .evaluateAll((all) => all.map((each) => each.dataset.light));

describe.skipIf(lacks('chromium'))('several players on one device', () => {
  const given = withBrowser();

  async function open(request, device?) {
    const { code, pages } = await given.roomWith({ settings: {}, ...request }, ['Ann'], device);
    const watcher = await given.arcade.join(code, { watch: true });
    const inputs = () => watcher.state.world.players.map(({ input }) => unpack(input));
    return {
      ...{ code, page: pages[0], watcher, inputs },
      names: () => watcher.state.seats.map(({ name }) => name),
      sees: (...wanted) => expect.poll(inputs).toEqual(wanted.map((input) => ({ ...NEUTRAL, ...input }))),
    };
  }

  it('play co-op Invaders on two halves of a keyboard with a third elsewhere, through a reload', async () => {
    const { code, page, watcher, names, sees } = await open({ game: 'invaders', mode: 'coop', seats: 3 });
    await button(page, 'Add player').dblclick();
    await page
      .getByRole('button', { name: /^Rename / })
      .nth(1)
      .click();
    await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Kit');
    await button(page, 'Save').click();
    const remote = await given.browser.person(`${given.arcade.url}/r/${code}`, { name: 'Bo' });
    await expect.poll(names).toEqual(['Ann', 'Kit', 'Bo']);

    for (const key of ['KeyA', 'ArrowRight', 'Enter']) await page.keyboard.down(key);
    await expect.poll(() => Promise.all([lit(page, 0), lit(page, 1)])).toEqual([['left'], ['right', 'fire']]);
    for (const key of ['KeyA', 'ArrowRight', 'Enter']) await page.keyboard.up(key);
    await expectAccessible(page);

    await ready(remote, page);
    await running(page);
    for (const key of ['KeyA', 'Space', 'ArrowRight']) await page.keyboard.down(key);
    await remote.keyboard.down('ArrowLeft');
    await sees({ x: -1, fire: true }, { x: 1 }, { x: -1 });

    await page.reload();
    await canvasOf(page).waitFor();
    await expect.poll(() => watcher.state.match.entrants.some(({ minded }) => minded)).toBe(false);
    for (const key of ['KeyD', 'Enter']) await page.keyboard.down(key);
    await sees({ x: 1 }, { fire: true }, { x: -1 });
    expect(names()).toEqual(['Ann', 'Kit', 'Bo']);
  });

  it('go from Solo to co-op in one click, and try their controls without working the page', async () => {
    const { page, watcher, names } = await open({ game: 'invaders', mode: 'solo' });
    await button(page, 'Add player').click();
    await button(page, 'Co-op').click();
    await expect.poll(() => names().length).toBe(2);

    // A list that has been chosen from gives the keys back.
    const list = page.getByLabel(asRead('Controls for Ann'));
    await list.dispatchEvent('pointerdown');
    await list.focus();
    await list.selectOption('arrows');
    await page.keyboard.down('ArrowLeft');
    await expect.poll(() => lit(page, 0)).toEqual(['left']);
    await page.keyboard.up('ArrowLeft');

    // A gamepad puts the focus on Ready, and Enter is still Ann's fire key.
    await setPads(page, [{ down: A }]);
    await expect.poll(() => names().length).toBe(3);
    // Menus ignore what a pad holds as it appears, so the stick is rocked until they notice.
    let rocks = 0;
    const rock = () => setPads(page, [{ y: rocks++ % 2 }]);
    await expect.poll(() => rock().then(() => page.locator('button:focus').count())).toBe(1);
    await page.keyboard.down('Enter');
    await expect.poll(() => lit(page, 0)).toEqual(['fire']);
    await page.keyboard.up('Enter');

    await page.getByRole('button', { name: asRead(`Remove ${names()[2]}`) }).click();
    await expect.poll(() => names().length).toBe(2);
    expect(watcher.state.phase).toBe('lobby');
  });

  it('try each end of a tablet', async () => {
    const { page } = await open({ game: 'snake', mode: 'versus' }, TABLET);
    await button(page, 'Add player').tap();
    await shows(page, 'Top end');
    const fingers = await fingersOn(page);
    for (const [seat, y] of [900, 200].entries()) {
      await fingers.down({ x: 30, y });
      await expect.poll(() => Promise.all([lit(page, seat), lit(page, 1 - seat)])).toEqual([['fire'], []]);
      await fingers.up();
    }
  });

  it('play Breakout versus with a thumb at each end of a tablet', async () => {
    const { page, watcher, inputs } = await open({ game: 'breakout', mode: 'versus' }, TABLET);
    await button(page, 'Add player').tap();
    await shows(page, 'Top end');
    await ready(page);
    await running(page);
    const fingers = await fingersOn(page);
    const [near, far] = [await centreOf(page, part('near', 'zone')), await centreOf(page, part('far', 'zone'))];
    const field = await page.getByTestId('field').boundingBox();
    const at = (point, share) => ({ x: field.x + field.width * share, y: point.y });
    await fingers.down(near, far);
    // Each paddle goes to its own thumb.
    await fingers.move(at(near, 0.25), at(far, 0.75));
    await expect.poll(() => inputs().map(({ aim }) => Math.round(aim / 10))).toEqual([9, 27]);
    await phase(page, 'playing');
    await expect.poll(() => watcher.state.world.players.map(({ x }) => Math.round(x / 10))).toEqual([9, 27]);
  });

  it("move the top player's ship the way that their upside-down arrows point", async () => {
    const { page, sees } = await open({ game: 'invaders', mode: 'versus' }, TABLET);
    await button(page, 'Add player').tap();
    await shows(page, 'Top end');
    await ready(page);
    await running(page);
    const fingers = await fingersOn(page);
    const under = (...parts) => Promise.all(parts.map((each) => centreOf(page, each)));
    await fingers.down(...(await under(part('near', 'left'), part('far', 'left'), part('far', 'trigger'))));
    await sees({ x: -1 }, { x: 1, fire: true });
  });

  it('get one seat for a gamepad that is listed twice, and keep theirs whichever wakes first', async () => {
    const { page, names } = await open({ game: 'snake', mode: 'versus' });
    const [sony, remapped, nintendo] = ['Sony', 'Xbox', 'Nintendo'].map((id) => ({ id }));
    await setPads(
      page,
      [sony, remapped].map((pad) => ({ ...pad, down: A })),
    );
    await expect.poll(() => page.evaluate(() => sessionStorage['2up.controllers'])).toContain('pad0');
    await setPads(page, [sony, remapped, { ...nintendo, down: A }]);
    await page
      .getByLabel(/^Controls for/)
      .nth(1)
      .waitFor();

    await page.reload();
    await setPads(page, [{ ...nintendo, x: 1 }, ...[sony, remapped].map((pad) => ({ ...pad, x: -1 }))]);
    await expect.poll(() => Promise.all([lit(page, 0), lit(page, 1)])).toEqual([['left'], ['right']]);
    expect(names()).toHaveLength(2);
  });

  it('play Snake with four gamepads, and wait for one that is unplugged', async () => {
    const { page, watcher, names, sees } = await open({ game: 'snake', mode: 'versus' });
    await canvasOf(page).waitFor({ state: 'attached' });
    const idle = range(4).map(() => ({}));
    // The first press is the first player's own. The other three come at once.
    await setPads(page, idle.with(0, { down: A }));
    await expect.poll(() => page.evaluate(() => sessionStorage['2up.controllers'])).toContain('pad0');
    await setPads(page, [{}, { down: A }, { down: A }, { down: A }]);
    await expect.poll(() => names().filter(Boolean).length).toBe(4);
    await page.getByLabel(asRead(`Controls for ${names()[3]}`)).waitFor();
    await setPads(page, idle.with(2, { down: START }));
    await running(page);

    const ways = [{ y: -1 }, { y: 1 }, { x: -1 }, { x: 1 }];
    await setPads(page, ways);
    await sees(...ways);
    await setPads(page, ways.with(2, null));
    await shows(page, `${names()[2]}’s gamepad is unplugged.`);
    await expect.poll(() => watcher.state.match.toJSON()).toMatchObject({ pausedBy: 2, unplugged: true });
    await setPads(page, ways);
    await running(page);
    await sees(...ways);

    // Two sleep, and the fourth player's wakes first, in the third's place.
    await setPads(page, [{}, {}]);
    await phase(page, 'paused');
    await setPads(page, [{}, {}, {}]);
    await shows(page, 'Whose gamepad is this?');
    await setPads(page, idle);
    await button(page.getByRole('dialog'), asRead(names()[3])).click();
    await running(page);
    await setPads(page, ways);
    await sees(ways[0], ways[1], ways[3], ways[2]);
  });
});
