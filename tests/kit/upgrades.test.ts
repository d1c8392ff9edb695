import { expect, it } from 'vitest';
import { LocalFeed } from '../../client/feeds/local.ts';
import { cardOf } from '../../client/games/index.ts';
import { measureText } from '../../client/kit/font.ts';
import { InputCollector } from '../../shared/match/input-collector.ts';
import { Match } from '../../shared/match/match.ts';
import { isChoosing } from '../../shared/match/upgrades.ts';
import { setupFor } from '../support/matches.ts';
import { stubPen } from '../support/pen.ts';

/** What is drawn of the first offer of a team of `seats`. */
async function firstOffer(id, seats) {
  const view = await cardOf(id).view();
  const match = new Match(view.game, setupFor(view.game, 'coop', { seats }));
  const bots = new InputCollector(match);
  while (!isChoosing(match.world) || match.world.hold > 0) match.advance(bots.inputs(() => 2));
  const frame = new LocalFeed(match, () => {}).frame(0);
  const names = view.upgrades.map(({ name }) => name());
  const [labels, icons] = [[], []];
  const pen = stubPen({
    field: frame.config.field,
    text: (text, _x, _y, lettering) => names.includes(text) && labels.push(measureText(text, lettering)),
    sprite: (name, x, y) => name.startsWith('upgrade-') && icons.push({ x, y }),
  });
  view.draw(pen, frame);
  view.drawFront(pen, frame);
  return { frame, labels, icons };
}

it.each(['invaders', 'breakout', 'snake', 'shooter'])(
  'names the upgrades of %s large enough for a phone',
  async (id) => {
    const { labels } = await firstOffer(id, 2);
    expect(labels.length).toBeGreaterThanOrEqual(3);
    for (const { height } of labels) expect(height).toBeGreaterThanOrEqual(11);
  },
);

it.each(['invaders', 'breakout'])('offers the upgrades of %s where no piece can hide their pictures', async (id) => {
  const { frame, icons } = await firstOffer(id, 4);
  const highest = Math.min(...frame.world.players.map((_, player) => frame.at(player)?.y ?? Infinity));
  expect(icons).toHaveLength(3);
  for (const { y } of icons) expect(highest - y).toBeGreaterThan(48);
});
