import type { World } from '../../shared/match/world.ts';
import type { Frame } from '../feeds/feed.ts';
import type { Pen } from './view.ts';

const GHOST_ALPHA = 0.3;

type Layer<W extends World, T> = (pen: Pen, frame: Frame<W, T>) => void;

/** Draws pale, faint and without words. */
function ghostPen(pen: Pen): Pen {
  const faint: Pen = Object.create(pen);
  faint.sprite = (name, x, y, look) =>
    pen.sprite(name, x, y, { ...look, flash: true, alpha: (look?.alpha ?? 1) * GHOST_ALPHA });
  faint.rect = (x, y, width, height, _, alpha = 1) => pen.rect(x, y, width, height, 'white', alpha * GHOST_ALPHA);
  faint.text = () => {};
  faint.cached = (_name, _inputs, draw) => draw(faint);
  return Object.defineProperty(faint, 'screen', { value: pen.screen === pen ? faint : ghostPen(pen.screen) });
}

/**
 * A layer that draws `layers` from the frame of the run that is being raced, if there is one. A view puts it straight
 * after its backdrop, so that the ghost can hide nothing.
 */
export const ghostOf =
  <W extends World, T>(...layers: Layer<W, T>[]): Layer<W, T> =>
  (pen, { ghost }) => {
    if (!ghost) return;
    const faint = ghostPen(pen);
    for (const layer of layers) layer(faint, ghost);
  };
