import { describe, expect, it } from 'vitest';
import { unpack } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { asRead, button, centreOf, fingersOn, PHONE, phase, running, shows } from '../support/browser.ts';
import { expectAccessible, withBrowser } from '../support/pages.ts';
import { lacks } from '../support/processes.ts';

describe.skipIf(lacks('chromium'))('the arena', () => {
  const given = withBrowser();

  it('fills a phone, whose thumb can sprint and turn at once', async () => {
    const code = await given.arcade.create({ game: 'snake', mode: 'arena', bots: 3, teams: 2 });
    const host = await given.arcade.join(code, { name: 'Ann' });
    const page = await given.browser.person(`${given.arcade.url}/r/${code}`, { ...PHONE, name: 'Bo' });
    await phase(page, 'lobby');
    await expectAccessible(page);
    await host.request('start');
    await running(page);
    const { width, height } = await page.getByTestId('glass').boundingBox();
    expect(width).toBe(PHONE.viewport.width);
    expect(height).toBeGreaterThan(0.7 * PHONE.viewport.height);

    const seat = host.state.seats.findIndex(({ name }) => name === 'Bo');
    const [fingers, trigger] = [await fingersOn(page), await centreOf(page, '[data-part="trigger"]')];
    await fingers.down(trigger);
    await fingers.move({ x: trigger.x, y: trigger.y - 30 });
    await expect.poll(() => unpack(host.state.world.players[seat].input)).toMatchObject({ y: -1, fire: true });
  });

  it('lets a host on a phone change a team, and moves a thirteenth pad to its own screen', async () => {
    const code = await given.arcade.create({ game: 'snake', mode: 'arena', teams: 2 });
    const page = await given.browser.person(`${given.arcade.url}/r/${code}`, { ...PHONE, name: 'Ann' });
    await phase(page, 'lobby');
    const pads = [];
    for (const at of range(12)) pads.push(await given.arcade.join(code, { name: `Pad${at}`, pad: true }));
    const seatOf = (name) => pads[0].state.seats.find((seat) => seat.name === name)?.toJSON();
    await page.getByRole('button', { name: 'Pad0' }).click();
    await page.getByRole('dialog').getByTitle(asRead('Change the team of Pad0')).click();
    await expect.poll(() => seatOf('Pad0').team).toBe(0);

    await given.browser.person(`${given.arcade.url}/r/${code}/pad`, { ...PHONE, name: 'Bo' });
    await expect.poll(() => seatOf('Bo')).toMatchObject({ pad: false });
  });

  it('tells someone too many that it is full, and then lets them in and warns what leaving costs', async () => {
    const code = await given.arcade.create({ game: 'snake', mode: 'arena', seats: 2, bots: 0 });
    const host = await given.arcade.join(code, { name: 'Ann' });
    const bo = await given.arcade.join(code, { name: 'Bo' });
    await host.request('start');
    const page = await given.browser.person(`${given.arcade.url}/r/${code}`, { ...PHONE, name: 'Cy' });
    await expect.poll(() => page.getByTestId('waiting').allTextContents()).toEqual(['Every seat is taken.']);
    expect(await page.getByTestId('queue').count()).toBe(0);
    bo.send('stand');
    await button(page, 'Take a seat').click();
    await expect.poll(() => host.state.seats[1].name).toBe('Cy');
    await button(page, 'Menu (Esc)').click();
    await button(page, 'Leave').click();
    await shows(page, 'you start again from 0');
  });
});
