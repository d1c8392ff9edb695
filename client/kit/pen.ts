import type { Size } from '../../shared/core/collision.ts';
import { wrap } from '../../shared/core/maths.ts';
import { type DrawList, Layer } from './draw-list.ts';
import { emsOf, fittedSize, GLYPH, isInAtlas } from './font.ts';
import type { Pen, SpriteOptions, TextOptions } from './view.ts';

const PLAIN = {};
const LEAD = { left: 0, centre: 0.5, right: 1 };
const TEXT_MARGIN = 8;

/** What a pen is told of the frame in hand, and what it tells of it. */
export type PenState = Pick<Pen, 'clock' | 'reducedMotion'> & { hasBanner: boolean };

/** A pen that draws into `list`. Given the `screen` pen, it is the one that draws upside down. */
export function penFor(list: DrawList, field: Size, state: PenState, screen?: Pen): Pen {
  const { sprites, glyphs, solid } = list.atlas;
  const flipped = screen !== undefined;
  const down = (y: number): number => (flipped ? field.height - y : y);
  const layers = new Map<string, Layer>();
  return {
    field,
    get clock() {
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
      const turned = flipped && !look.upright;
      list.add(
        cell,
        look.flash ? 'flash' : (look.colour ?? 'white'),
        x,
        down(y),
        look.flipX ? -width : width,
        turned !== (look.flipY ?? false) ? -height : height,
        look.alpha,
        ((turned ? -angle : angle) * Math.PI) / 180,
      );
    },
    rect(x, y, width, height, colour, alpha) {
      list.add(solid, colour, x + width / 2, down(y + height / 2), width, height, alpha);
    },
    text(text, x, y, lettering: TextOptions = PLAIN) {
      const { colour = 'white', alpha, align = 'centre', maxWidth = field.width - 2 * TEXT_MARGIN } = lettering;
      const size = fittedSize(text, lettering.size ?? GLYPH, maxWidth);
      if (!isInAtlas(text)) {
        const width = size * emsOf(text);
        list.addLine({ text, size }, colour, x + width * (0.5 - LEAD[align]), down(y), width, alpha);
        return;
      }
      const left = x - text.length * size * LEAD[align] + size / 2;
      for (let index = 0; index < text.length; index++) {
        const glyph = glyphs[text.charCodeAt(index)];
        if (glyph) list.add(glyph, colour, left + index * size, down(y), size, size, alpha);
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
      layer.update(inputs, (into) => draw(penFor(into, field, state, screen && penFor(into, field, state))));
      list.addLayer(layer);
    },
  };
}
