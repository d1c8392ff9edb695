import { type Size, wrap } from '../../shared/core/maths.ts';
import { type DrawList, Layer } from './draw-list.ts';
import { emsOf, fittedSize, GLYPH, isInAtlas } from './font.ts';
import { type Orientation, sizeOnScreen } from './orientation.ts';
import type { Pen, SpriteOptions, TextOptions } from './view.ts';

const PLAIN = {};
const LEAD = { left: 0, centre: 0.5, right: 1 };
const TEXT_MARGIN = 8;
const QUARTER = Math.PI / 2;

/** What a pen is told of the frame in hand, and what it tells of it. */
export type PenState = Pick<Pen, 'clock' | 'reducedMotion'> & { hasBanner: boolean };

/** A pen that draws a `field` into `list`, lying as `orientation` says. */
export function penFor(list: DrawList, field: Size, state: PenState, orientation: Orientation = PLAIN): Pen {
  const { sprites, glyphs, solid } = list.atlas;
  const { flipped = false, turned = false } = orientation;
  const shown = sizeOnScreen(field, orientation);
  const screen = flipped || turned ? penFor(list, shown, state) : undefined;
  // As `onScreen`, which would make an object for every quad.
  const across = (x: number, y: number): number => (turned ? y : x);
  const down = (x: number, y: number): number => (turned ? field.width - x : flipped ? field.height - y : y);
  const layers = new Map<string, Layer>();
  return {
    field,
    flipped,
    turned,
    get clock() {
      return state.reducedMotion ? 0 : state.clock;
    },
    get shownFor() {
      return state.clock;
    },
    get reducedMotion() {
      return state.reducedMotion;
    },
    get screen(): Pen {
      return screen ?? this;
    },
    sprite(name, x, y, look: SpriteOptions = PLAIN) {
      const frames = sprites.get(name);
      if (!frames) throw new Error(`There is no sprite "${name}"`);
      const cell = frames.length === 1 ? frames[0] : frames[wrap(Math.floor(look.frame ?? 0), frames.length)];
      const { scale = 2, width = cell.width * scale, height = cell.height * scale, angle = 0 } = look;
      const mirrored = flipped && !look.upright;
      list.add(
        cell,
        look.flash ? 'flash' : (look.colour ?? 'white'),
        across(x, y),
        down(x, y),
        look.flipX ? -width : width,
        mirrored !== (look.flipY ?? false) ? -height : height,
        look.alpha,
        ((mirrored ? -angle : angle) * Math.PI) / 180 - (turned && !look.upright ? QUARTER : 0),
      );
    },
    rect(left, top, width, height, colour, alpha) {
      const x = left + width / 2;
      const y = top + height / 2;
      list.add(solid, colour, across(x, y), down(x, y), turned ? height : width, turned ? width : height, alpha);
    },
    text(text, x, y, lettering: TextOptions = PLAIN) {
      const { colour = 'white', alpha, align = 'centre', maxWidth = shown.width - 2 * TEXT_MARGIN } = lettering;
      const size = fittedSize(text, lettering.size ?? GLYPH, maxWidth);
      if (!isInAtlas(text)) {
        const width = size * emsOf(text);
        list.addLine({ text, size }, colour, across(x, y) + width * (0.5 - LEAD[align]), down(x, y), width, alpha);
        return;
      }
      const first = size / 2 - text.length * size * LEAD[align];
      for (let index = 0; index < text.length; index++) {
        const glyph = glyphs[text.charCodeAt(index)];
        if (!glyph) continue;
        const along = first + index * size;
        if (turned && lettering.isArt) list.add(glyph, colour, y, down(x + along, y), size, size, alpha, -QUARTER);
        else list.add(glyph, colour, across(x, y) + along, down(x, y), size, size, alpha);
      }
    },
    noteBanner() {
      state.hasBanner = true;
    },
    cached(name, inputs, draw) {
      let layer = layers.get(name);
      if (!layer) {
        layer = new Layer(list.atlas);
        layers.set(name, layer);
      }
      layer.update(inputs, (into) => draw(penFor(into, field, state, orientation)));
      list.addLayer(layer);
    },
  };
}
