import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it, vi } from 'vitest';
import { ReplayFeed } from '../../client/feeds/replay.ts';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { GOLDEN } from '../replay/golden.ts';
import { withModes } from '../support/fixture-games.ts';

const replay = readReplay(readFileSync(join(GOLDEN, 'snake-1-solo.2up')), games);

afterEach(() => vi.restoreAllMocks());

function slowDown() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
}

it('lets the page run while a slow device checks a replay, and reaches the same verdict', async () => {
  slowDown();
  const happened = [];
  const onProgress = () => happened.push('slice') && setTimeout(() => happened.push('page'));
  const feed = await ReplayFeed.open(replay, { onProgress });
  expect(happened.slice(0, 4)).toEqual(['slice', 'page', 'slice', 'page']);
  expect([feed.verdict.problem, feed.ticks, feed.match.tick]).toEqual([undefined, replay.log.ticks, 0]);
  expect(feed.scoresBySecond.at(-1)).toBe(replay.scores[0]);
});

it('stops checking when the page is left', async () => {
  slowDown();
  await expect(ReplayFeed.open(replay, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
});

it('checks to the end with a signal as Safari 15.0 has it', async () => {
  slowDown();
  const signal = Object.assign(new AbortController().signal, { throwIfAborted: undefined });
  expect((await ReplayFeed.open(replay, { signal })).ticks).toBe(replay.log.ticks);
});

it('plays a replay that cannot be simulated as far as it can be', async () => {
  const fail = (world) => {
    if (world.tick === 200) throw new Error('a level is missing');
  };
  const game = withModes(replay.game, ({ stages }) => ({ stages: [...stages, fail] }));
  const { verdict, ticks } = await ReplayFeed.open({ ...replay, game });
  expect([verdict.problem, ticks]).toEqual(['its match cannot be simulated past tick 379', 379]);
});
