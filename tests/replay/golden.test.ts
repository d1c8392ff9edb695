import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { games } from '../../shared/games/index.ts';
import { readReplay } from '../../shared/replay/file.ts';
import { verify } from '../../shared/replay/verify.ts';
import { unguardedView } from '../support/screen.ts';
import { watch } from '../support/watch.ts';
import { GOLDEN, wanted } from './golden.ts';

it('has a golden replay of every game, mode and rules number ("npm run golden" records new ones)', () => {
  expect(wanted.map(({ path }) => path).filter((path) => !existsSync(path))).toEqual([]);
});

// One pass serves both ends, as simulating is most of the cost.
it.each(readdirSync(GOLDEN))('shows %s in its view, and still reaches its scores and hash', async (name) => {
  const replay = readReplay(readFileSync(join(GOLDEN, name)), games);
  const { playback } = watch(await unguardedView(replay.game.id, replay.setup.mode), replay);
  expect(verify(replay, playback).problem).toBeUndefined();
});

it('keeps the golden replays of released rules byte for byte', () => {
  const released = readFileSync(new URL('released.sha256', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  const digestOf = (name) =>
    createHash('sha256')
      .update(readFileSync(join(GOLDEN, name)))
      .digest('hex');
  const names = released.map((line) => line.split('  ')[1]);
  expect(names.map((name) => `${digestOf(name)}  ${name}`)).toEqual(released);
});
