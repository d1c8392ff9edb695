import { expect, it } from 'vitest';
import { LocalFeed } from '../../client/feeds/local.ts';
import { DrawList } from '../../client/kit/draw-list.ts';
import { Painter } from '../../client/kit/painter.ts';
import { SpriteAtlas } from '../../client/kit/sprite-atlas.ts';
import { Match } from '../../shared/match/match.ts';
import { fourGames } from '../support/fixture-games.ts';
import { setupFor } from '../support/matches.ts';
import { quadsOf, unguardedView } from '../support/screen.ts';

it.each(fourGames)('moves nothing in $id while its world stands still, under reduced motion', async (game) => {
  const view = await unguardedView(game.id);
  const frame = new LocalFeed(new Match(game, setupFor(game, 'versus')), () => {}).frame(0);
  const reducedMotion = { matches: true };
  const painter = new Painter(view, new DrawList(new SpriteAtlas(view.sprites)), { reducedMotion });
  const pictureAfter = (ms) => {
    painter.paint(frame, 0, ms);
    return JSON.stringify(quadsOf(painter).map(({ tile, ...quad }) => quad));
  };
  expect(pictureAfter(0) === pictureAfter(470)).toBe(true);
  reducedMotion.matches = false;
  expect(pictureAfter(0) === pictureAfter(470)).toBe(false);
});

it('does not count a sleep before the first frame as time on screen', async () => {
  const [game] = fourGames;
  let shownFor = Infinity;
  const view = { ...(await unguardedView(game.id)), draw: (pen) => (shownFor = pen.shownFor) };
  const painter = new Painter(view, new DrawList(new SpriteAtlas(view.sprites)), { reducedMotion: { matches: false } });
  painter.paint(new LocalFeed(new Match(game, setupFor(game, 'versus')), () => {}).frame(0), 0, 60_000);
  expect(shownFor).toBeLessThan(1);
});
