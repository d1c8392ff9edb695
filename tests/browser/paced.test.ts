import { Protocol } from '@colyseus/sdk';
import { unpack } from 'msgpackr';
import { describe, expect, it } from 'vitest';
import { range } from '../../shared/core/maths.ts';
import { seconds } from '../../shared/core/units.ts';
import { BATCH_TICKS } from '../../shared/protocol/pacing.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { seated, ticksOn } from '../support/arcade.ts';
import { button, phase, ready } from '../support/browser.ts';
import { servedGames } from '../support/fixture-games.ts';
import { withBrowser } from '../support/pages.ts';
import { lacks, until } from '../support/processes.ts';
import { delayingProxy } from '../support/proxy.ts';

const BATCH_HEADER = Buffer.from([Protocol.ROOM_DATA, 0xa6, ...Buffer.from('inputs')]);

describe.skipIf(lacks('chromium'))('a world with one player', () => {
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
    await page.goto(`${proxy.url}/r/${code}`);
    await ready(page);
    await phase(page, 'countdown');
    for (let round = 0; batches.length * BATCH_TICKS < seconds(9); round++) {
      await page.keyboard.press(['ArrowLeft', 'Space', 'ArrowRight'][round % 3], { delay: 70 });
    }
    const sent = [...batches];
    await button(page, 'Menu (Esc)').click();
    await button(page, 'Give up, and watch').click();
    const replayId = await until(async () => (await arcade.room(code)).replayId);
    const { log } = readReplay(Buffer.from((await arcade.http('GET', `/api/replays/${replayId}`)).text), servedGames);
    const inputs = sent.flatMap((batch) => batch.inputs);
    expect(new Set(inputs).size).toBeGreaterThanOrEqual(4);
    expect(range(inputs.length).map((step) => log.at(sent[0].step + step)[0])).toEqual(inputs);
    expect(new Set(sent.map((batch) => batch.inputs.length))).toEqual(new Set([BATCH_TICKS]));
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
