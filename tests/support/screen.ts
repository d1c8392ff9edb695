// A game's real view, pen and effects, without a browser.
import { DrawList } from '../../client/kit/draw-list.ts';
import { Painter } from '../../client/kit/painter.ts';
import { SpriteAtlas } from '../../client/kit/sprite-atlas.ts';
import type { View } from '../../client/kit/view.ts';

const atlases = new WeakMap<object, SpriteAtlas>();

/** A game's own view, which throws. The one that the pages get is guarded. */
export const unguardedView = async (id: string, mode?: string): Promise<View> =>
  (
    await (mode === 'arena'
      ? import('../../client/games/snake/arena/view.ts')
      : import(`../../client/games/${id}/view.ts`))
  ).view;

export function painterFor(view: View, feedback?): Painter {
  if (!atlases.has(view.sprites)) atlases.set(view.sprites, new SpriteAtlas(view.sprites));
  return new Painter(view, new DrawList(atlases.get(view.sprites)), { reducedMotion: { matches: false }, feedback });
}

export function quadsOf({ list }: Painter) {
  const quads = [];
  list.forEachQuad((quad) => quads.push({ ...quad }));
  return quads;
}
