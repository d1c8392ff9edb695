import type { Frame } from '../feeds/feed.ts';
import type { DrawList } from './draw-list.ts';
import { EffectsLayer } from './effects.ts';
import { penFor } from './pen.ts';
import type { Pen, View } from './view.ts';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Turns a game's frames into a draw list, effects included. It knows nothing of Phaser. */
export class Painter {
  readonly effects: EffectsLayer;
  /** Whether the last frame was drawn upside down. */
  flipped = false;
  private readonly penState = { clock: 0, reducedMotion: false };
  private readonly pen: Pen;
  private readonly flippedPen: Pen;

  constructor(
    private readonly view: View,
    readonly list: DrawList,
    silent: boolean,
  ) {
    this.effects = new EffectsLayer(view, silent);
    this.pen = penFor(list, this.penState);
    this.flippedPen = penFor(list, this.penState, this.pen);
    list.clear();
  }

  /** `now` is in milliseconds. The scenery moves on by `elapsedMs`. */
  paint(frame: Frame, now: number, elapsedMs: number): void {
    const { view, effects, penState } = this;
    this.flipped = frame.me >= 0 && (view.flipped?.(frame.me, frame) ?? false);
    penState.clock += elapsedMs / 1000;
    penState.reducedMotion = reducedMotion.matches;
    effects.begin(now / 1000, penState.reducedMotion, this.flipped, frame);
    // Read before the events, so that the frame which is held already shows the hit.
    const { frozen } = effects;
    for (const event of frame.events) view.events[event.kind](event, effects, frame);
    if (frozen) return;
    const pen = this.flipped ? this.flippedPen : this.pen;
    this.list.clear();
    view.draw(pen, frame);
    effects.draw(pen, frame);
    view.drawFront?.(pen, frame);
  }
}
