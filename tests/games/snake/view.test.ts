import { expect, it } from 'vitest';
import { drawBanners, drawHints } from '../../../client/games/snake/banners.ts';
import { view } from '../../../client/games/snake/view.ts';
import { snake } from '../../../shared/games/snake/index.ts';
import { MAPS_2 } from '../../../shared/games/snake/maps-2.ts';
import { InputCollector } from '../../../shared/match/input-collector.ts';
import { Match } from '../../../shared/match/match.ts';
import { setupFor, table } from '../../support/matches.ts';
import { stubPen } from '../../support/pen.ts';
import { grid } from './board.ts';

/** A pen that notes the sprites that it is given, and how far left each text reaches. */
function recorder() {
  const [sprites, lefts] = [new Set(), []];
  const pen = stubPen({
    sprite: (name) => sprites.add(name),
    text: (text, x, _y, { size = 8 } = {}) => lefts.push(x - (text.length * size) / 2),
  });
  return { pen, sprites, lefts };
}

const frameOf = (world, { config, tuning }) => ({
  world,
  confirmed: world,
  config,
  tuning,
  time: world.tick,
  me: 0,
  seats: [0, 1, 2, 3],
  at() {},
});

it.each(MAPS_2)('has art for $name, and a title card that fits a cropped board', ({ name }) => {
  const game = table(snake, 'coop', { seats: 4, settings: { map: name } });
  const [whole, card] = [recorder(), recorder()];
  game.world.stage = 9;
  view.draw(whole.pen, frameOf(game.world, game));
  view.drawFront(whole.pen, frameOf(game.world, game));
  drawBanners(card.pen, frameOf(game.world, game));
  expect([...whole.sprites].filter((sprite) => !view.sprites[sprite])).toEqual([]);
  expect(card.lefts.length).toBeGreaterThan(2);
  expect(Math.min(...card.lefts)).toBeGreaterThan(grid.margin);
});

it.each([1, 2].flatMap((rules) => ['solo', 'coop', 'versus', 'heat'].slice(0, 2 + rules).map((mode) => [mode, rules])))(
  'keeps the status short, the intensity in range and every banner on the board in %s, rules %i',
  (mode, rules) => {
    const match = new Match(
      snake,
      setupFor(snake, mode, { rules, settings: mode === 'heat' ? {} : { length: 'quick' } }),
    );
    const [collector, { pen, lefts }] = [new InputCollector(match), recorder()];
    while (!match.result) {
      match.advance(collector.inputs(() => 1));
      if (match.tick % 30 > 0) continue;
      const { world, simulation } = match;
      for (const draw of [drawHints, drawBanners]) draw(pen, frameOf(world, simulation));
      expect(view.status(world, simulation).label.length).toBeLessThanOrEqual(24);
      expect(view.intensity(world, simulation)).toSatisfy((level) => level >= 0 && level <= 1);
    }
    expect(Math.min(...lefts)).toSatisfy((left) => left > grid.margin && left < Infinity);
  },
);
