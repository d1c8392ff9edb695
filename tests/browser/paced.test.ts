import { Protocol } from '@colyseus/sdk';
import { unpack } from 'msgpackr';
import { describe, expect, it } from 'vitest';
import { LATE } from '../../shared/core/input.ts';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { stepsOf } from '../../shared/match/world.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { seated, ticksOn } from '../support/arcade.ts';
import { button, mash, phase, ready } from '../support/browser.ts';
import { SHORT, servedGames } from '../support/fixture-games.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

const BATCH_HEADER = Buffer.from([Protocol.ROOM_DATA, 0xa6, ...Buffer.from('inputs')]);

describe.skipIf(lacks('chromium'))('inputs in batches', () => {
  const given = withBrowser();

  it('takes every input of a real browser on its own tick, through a line that stalls', async () => {
    const { arcade, browser } = given;
    const proxy = await delayingProxy(arcade.env.PORT, { lag: 40, stall: 1000, stallEvery: 2500 });
    const code = await arcade.create({ game: 'invaders', mode: 'solo' });
    const page = await browser.person();
    const batches = [];
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        if (payload.indexOf(BATCH_HEADER) === 0) batches.push(unpack(payload.subarray(BATCH_HEADER.length)));
      }),
    );
    // A machine can hold the page up for longer than the server waits. So the proof is an unbroken run of steps, long
    // enough to hold two stalls, in which the server never went on without the player.
    const run = { from: 0, to: 0, corrections: 0 };
    (await arcade.join(code, { watch: true })).onStateChange(({ world, pace }) => {
      run.to = stepsOf(world);
      if (pace.corrections !== run.corrections) Object.assign(run, { from: run.to, corrections: pace.corrections });
    });
    await page.goto(`${proxy.url}/r/${code}`);
    await ready(page);
    let round = 0;
    const { from, to } = await until(
      async () => {
        await page.keyboard.press(['ArrowLeft', 'Space', 'ArrowRight'][round++ % 3], { delay: 70 });
        return run.to - run.from >= seconds(7) && { ...run };
      },
      'seven seconds of play with no input lost',
      90_000,
    );
    await button(page, 'Menu (Esc)').click();
    await button(page, 'Give up, and watch').click();
    await button(page, 'Yes, give up').click();
    const replayId = await until(async () => (await arcade.room(code)).replayId);
    const { log } = readReplay(Buffer.from((await arcade.http('GET', `/api/replays/${replayId}`)).text), servedGames);

    const steps = range(to - from).map((index) => from + index);
    const sent = new Map(batches.flatMap(({ step, inputs }) => inputs.map((input, index) => [step + index, input])));
    const logged = steps.map((step) => log.at(step)[0]);
    expect(new Set(logged).size).toBeGreaterThanOrEqual(4);
    expect(logged).toEqual(steps.map((step) => sent.get(step)));
    const packets = batches.filter(({ step }) => step >= from && step < to).length;
    expect((packets * seconds(1)) / steps.length).toBeLessThan(6);
  });

  it('waits for a stalled teammate, to the end of a match whose replay verifies', async () => {
    const { arcade, browser } = given;
    const proxy = await delayingProxy(arcade.env.PORT, { lag: 40, stall: 1000, stallEvery: 2500 });
    const code = await arcade.create({ game: 'invaders', mode: 'coop', settings: SHORT });
    const pages = [await browser.person(`${arcade.url}/r/${code}`), await browser.person(`${proxy.url}/r/${code}`)];
    await ready(...pages);
    await mash(...pages);
    await phase(pages[1], 'results');
    const replayId = await until(async () => (await arcade.room(code)).replayId);
    const replay = readReplay(Buffer.from((await arcade.http('GET', `/api/replays/${replayId}`)).text), servedGames);
    expect(verify(replay).problem).toBeUndefined();
    // Presses that came late still count.
    expect(replay.log.lane(1).filter((input) => input > LATE).length).toBeGreaterThan(0);
  });

  it('refuses a malformed batch by name, and plays on', async () => {
    const [ann] = (await seated(given.arcade, {}, ['Ann'])).people;
    const batch = { stretch: ann.state.match.stretch, step: 0, inputs: [0] };
    for (const [change, field] of [
      [{ inputs: [] }, 'inputs'],
      [{ inputs: Array(257).fill(0) }, 'inputs'],
      [{ inputs: [0, 99_999] }, 'inputs.1'],
      [{ inputs: [0.5] }, 'inputs.0'],
      [{ step: -1 }, 'step'],
      [{ stretch: 'x' }, 'stretch'],
    ]) {
      const reason = { code: 'bad_request', message: expect.stringMatching(`^${field}: `) };
      await expect(ann.request('inputs', { ...batch, ...change })).rejects.toMatchObject({ reason });
    }
    await ticksOn(ann);
  });
});
