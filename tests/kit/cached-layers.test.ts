// A cached layer that reads something which is not among its inputs would show a stale picture.
import { expect, test } from 'vitest';
import { LocalFeed } from '../../client/feeds/local.ts';
import { seconds } from '../../shared/core/units.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { fourGames } from '../support/fixture-games.ts';
import { setupFor } from '../support/matches.ts';
import { stubPen } from '../support/pen.ts';
import { unguardedView } from '../support/screen.ts';

const LONGEST = seconds(150);
const DRAWN_EVERY = 11;

function callsOf(draw, clock) {
  const calls = [];
  const note = (...given) => calls.push(given);
  draw(stubPen({ sprite: note, rect: note, text: note, clock }));
  return JSON.stringify(calls);
}

/** All of the Shooter's scenery moves. */
const cases = fourGames
  .filter(({ id }) => id !== 'shooter')
  .flatMap((game) => ['solo', 'coop', 'versus'].map((mode) => [game.id, mode, game]));

test.each(cases)('a cached layer in %s %s changes only with its inputs', async (id, mode, game) => {
  const view = await unguardedView(id);
  const match = new Match(game, setupFor(game, mode));
  const collector = new InputCollector(match);
  const layers = new Map();
  let reused = 0;
  const pen = stubPen();
  pen.cached = (name, inputs, draw) => {
    const [last, calls] = [layers.get(name), callsOf(draw, pen.clock)];
    expect(last?.clock, `"${name}" is used twice in a frame`).not.toBe(pen.clock);
    if (last?.inputs.length === inputs.length && inputs.every((input, index) => input === last.inputs[index])) {
      expect(calls, `"${name}" at tick ${match.tick}`).toBe(last.calls);
      reused++;
    }
    layers.set(name, { inputs: [...inputs], calls, clock: pen.clock });
  };
  while (!match.result && match.tick < LONGEST) {
    match.advance(collector.inputs(() => 2));
    if (match.tick % DRAWN_EVERY > 0) continue;
    pen.clock = match.tick / seconds(1);
    const frame = new LocalFeed(match, () => {}, 0).frame(0);
    view.draw(pen, frame);
    view.drawFront?.(pen, frame);
  }
  expect(reused).toBeGreaterThan(0);
});
