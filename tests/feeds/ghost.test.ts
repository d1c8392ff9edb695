import { expect, it } from 'vitest';
import { GhostFeed } from '../../client/feeds/ghost.ts';
import { LocalFeed } from '../../client/feeds/local.ts';
import { cardOf } from '../../client/games/index.ts';
import { seconds, TICK_MS } from '../../shared/core/units.ts';
import { latestRules } from '../../shared/match/game.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { defaultSettings } from '../../shared/match/ruleset.ts';
import { Log } from '../../shared/replay/log.ts';
import { fourGames } from '../support/fixture-games.ts';
import { stubPen } from '../support/pen.ts';

/** Lists what a view draws. */
function drawn(view, frame) {
  const calls = [];
  const note =
    (kind) =>
    (...given) =>
      calls.push(JSON.stringify([kind, ...given]));
  view.draw(stubPen({ sprite: note('sprite'), rect: note('rect'), text: note('text') }), frame);
  return calls;
}

it.each(fourGames.map(({ id }) => [id, cardOf(id)]))(
  'races a ghost in %s that is only drawn, under all that moves',
  async (_, card) => {
    const view = await card.view();
    const { game } = view;
    const rules = latestRules(game);
    const setup = {
      game: game.id,
      rules,
      mode: 'solo',
      seats: 1,
      seed: 3,
      settings: defaultSettings(game.rules[rules]),
    };
    const [earlier, log, scores] = [new Match(game, setup), new Log(1), []];
    const bot = new InputCollector(earlier);
    while (earlier.tick < seconds(20)) {
      const inputs = bot.inputs(() => 2);
      log.record(inputs);
      earlier.advance(inputs);
      scores[earlier.world.tick] ??= earlier.scores[0];
    }

    const [mine, alone] = [new Match(game, setup), new Match(game, setup)];
    const feed = new GhostFeed(new LocalFeed(mine, () => mine.advance([0]), 0), { game, setup, log });
    let frame = feed.frame(0);
    for (let now = 0; mine.tick < seconds(12); now += 3 * TICK_MS) frame = feed.frame(now);
    while (alone.tick < mine.tick) alone.advance([0]);
    expect(mine.hash()).toBe(alone.hash());
    expect([frame.ghost.world.tick, frame.ghost.world.players[0].score]).toEqual([
      frame.world.tick,
      scores[frame.world.tick],
    ]);

    // The ghost is one run of extra calls, and all before it is scenery: the same in either world.
    const [withGhost, without] = [drawn(view, frame), drawn(view, { ...frame, ghost: undefined })];
    const first = withGhost.findIndex((call, index) => call !== without[index]);
    expect(withGhost.length).toBeGreaterThan(without.length);
    expect(withGhost.toSpliced(first, withGhost.length - without.length)).toEqual(without);
    const inGhostsWorld = drawn(view, { ...frame.ghost, time: frame.time });
    if (frame.ghost.world.stage === frame.world.stage)
      expect(inGhostsWorld.slice(0, first)).toEqual(without.slice(0, first));
  },
);
