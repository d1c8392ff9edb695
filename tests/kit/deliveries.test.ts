import { expect, it } from 'vitest';
import { LocalFeed } from '../../client/feeds/local.ts';
import { deliver } from '../../shared/match/deliveries.ts';
import { Match } from '../../shared/match/match.ts';
import { setupFor } from '../support/matches.ts';
import { stubPen } from '../support/pen.ts';
import { unguardedView } from '../support/screen.ts';

it.each(['invaders', 'breakout', 'snake', 'shooter'])('names an attacker over the darkness of %s', async (id) => {
  const view = await unguardedView(id);
  const match = new Match(view.game, setupFor(view.game, 'heat', { duration: 600, deliveries: true, twist: 'dark' }));
  deliver(match.world, { parcel: 'attack', sender: 0 });
  const frame = { ...new LocalFeed(match, () => {}).frame(0), senders: ['Ann'] };
  const drawn = [];
  const pen = stubPen({
    field: frame.config.field,
    text: (text) => text === 'Ann' && drawn.push('name'),
    rect: (_x, _y, _width, _height, colour, alpha) => colour === 'black' && alpha === 0.9 && drawn.push('darkness'),
  });
  view.draw(pen, frame);
  view.drawFront(pen, frame);
  expect(drawn.slice(-2)).toEqual(['darkness', 'name']);
});
