import type { Size } from '../../shared/core/maths.ts';
import type { Frame } from '../feeds/feed.ts';
import type { DrawList } from './draw-list.ts';
import { EffectsLayer, type Feedback } from './effects.ts';
import { penFor } from './pen.ts';
import type { Pen, View } from './view.ts';

/** Phaser counts all the time for which its loop slept into the first frame after it. */
const LONGEST_FRAME_MS = 500;

/** What a painter needs of the browser. */
export interface Surroundings {
  reducedMotion: { readonly matches: boolean };
  /** Left out for a silent field. */
  feedback?: Feedback;
}

/** Turns a game's frames into a draw list, effects included. It knows nothing of Phaser or the browser. */
export class Painter {
  readonly effects: EffectsLayer;
  /** Whether the last frame was drawn upside down. */
  flipped = false;
  /** Whether to draw the field turned a quarter. It may change between any two frames. */
  turned = false;
  /** The size to draw in, for a view that does not draw the ruleset's field. */
  size?: Size;
  private readonly penState = { clock: 0, reducedMotion: false, hasBanner: false };
  private pen?: Pen;

  constructor(
    private readonly view: View,
    readonly list: DrawList,
    private readonly surroundings: Surroundings,
  ) {
    this.effects = new EffectsLayer(view, surroundings.feedback);
    list.clear();
  }

  /** Whether the last frame was drawn with a banner across it. */
  get hasBanner(): boolean {
    return this.penState.hasBanner;
  }

  /** Starts the effects of a frame's events. `now` is in milliseconds. Returns whether the picture is to be held. */
  react(frame: Frame, now: number): boolean {
    const { view, effects, penState } = this;
    this.flipped = frame.me >= 0 && (view.flipped?.(frame.me, frame) ?? false);
    penState.reducedMotion = this.surroundings.reducedMotion.matches;
    effects.begin(now / 1000, penState.reducedMotion, this.penOn(this.size ?? frame.config.field), frame);
    // Read before the events, so that the frame which is held already shows the hit.
    const { frozen } = effects;
    for (const event of frame.events) view.events[event.kind](event, effects, frame);
    return frozen;
  }

  /** Reacts to a frame and draws it. The scenery moves on by `elapsedMs`. */
  paint(frame: Frame, now: number, elapsedMs: number): void {
    const { view, effects } = this;
    this.penState.clock += Math.min(elapsedMs, LONGEST_FRAME_MS) / 1000;
    if (this.react(frame, now)) return;
    const pen = this.penOn(this.size ?? frame.config.field);
    this.list.clear();
    this.penState.hasBanner = false;
    view.draw(pen, frame);
    effects.draw(pen, frame);
    view.drawFront?.(pen, frame);
  }

  /** A feed's next match may have another field, and a phone may be rotated. A new pen starts with no cached layers. */
  private penOn(field: Size): Pen {
    const { pen, flipped, turned } = this;
    if (pen?.field === field && pen.flipped === flipped && pen.turned === turned) return pen;
    this.pen = penFor(this.list, field, this.penState, { flipped, turned });
    return this.pen;
  }
}
