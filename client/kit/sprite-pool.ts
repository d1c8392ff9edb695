import type Phaser from 'phaser';
import { wrap } from '../../shared/core/maths.ts';
import { FIELD_HEIGHT } from '../../shared/core/units.ts';
import type { Colour } from './palette.ts';
import type { Cell, SpriteAtlas } from './sprite-atlas.ts';
import type { Pen, SpriteOptions, TextOptions } from './view.ts';

const PLAIN: SpriteOptions = {};
const LEAD = { left: 0, centre: 0.5, right: 1 };

/** Lets views draw afresh for every frame, on a pool of Phaser images that lasts. */
export class SpritePool {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly atlas: SpriteAtlas,
  ) {}

  /** Replaces the picture with whatever `draw` puts down. */
  redraw(flipped: boolean, clock: number, reducedMotion: boolean, draw: (pen: Pen) => void): void {
    const before = this.used;
    this.used = 0;
    const screen = this.pen(false, clock, reducedMotion);
    draw(flipped ? this.pen(true, clock, reducedMotion, screen) : screen);
    for (let index = this.used; index < before; index++) this.images[index].visible = false;
  }

  destroy(): void {
    for (const image of this.images) image.destroy();
  }

  private pen(flipped: boolean, clock: number, reducedMotion: boolean, screen?: Pen): Pen {
    const { atlas } = this;
    const down = (y: number): number => (flipped ? FIELD_HEIGHT - y : y);
    return {
      clock,
      reducedMotion,
      get screen(): Pen {
        return screen ?? this;
      },
      sprite: (name, x, y, look = PLAIN) => {
        const frames = atlas.sprites.get(name);
        if (!frames) throw new Error(`There is no sprite "${name}"`);
        const cell = frames[wrap(Math.floor(look.frame ?? 0), frames.length)];
        const { scale = 2, width = cell.width * scale, height = cell.height * scale, angle = 0 } = look;
        const turned = flipped && !look.upright;
        const colour = look.flash ? 'flash' : (look.colour ?? 'white');
        const image = this.put(cell, colour, x, down(y), width, height, look.alpha);
        if (angle !== 0) image.rotation = ((turned ? -angle : angle) * Math.PI) / 180;
        image.flipX = look.flipX ?? false;
        image.flipY = turned !== (look.flipY ?? false);
      },
      rect: (x, y, width, height, colour, alpha) => {
        this.put(atlas.solid, colour, x + width / 2, down(y + height / 2), width, height, alpha);
      },
      text: (text, x, y, { colour = 'white', alpha, size = 8, align = 'centre' }: TextOptions = {}) => {
        const left = x - text.length * size * LEAD[align] + size / 2;
        for (let index = 0; index < text.length; index++) {
          const glyph = atlas.glyphs.get(text[index]);
          if (glyph) this.put(glyph, colour, left + index * size, down(y), size, size, alpha);
        }
      },
    };
  }

  private put(
    cell: Cell,
    colour: Colour | 'flash',
    x: number,
    y: number,
    width: number,
    height: number,
    alpha = 1,
  ): Phaser.GameObjects.Image {
    this.images[this.used] ??= this.scene.add.image(0, 0, colour, cell.index);
    const image = this.images[this.used++];
    const frame = this.atlas.frame(cell, colour);
    if (image.frame !== frame) image.setFrame(frame);
    image.x = x;
    image.y = y;
    image.flipX = image.flipY = false;
    // These are setters that do work, and mostly an image is what it was in the last frame.
    if (image.scaleX !== width / cell.width) image.scaleX = width / cell.width;
    if (image.scaleY !== height / cell.height) image.scaleY = height / cell.height;
    if (image.alpha !== alpha) image.alpha = alpha;
    if (image.rotation !== 0) image.rotation = 0;
    if (!image.visible) image.visible = true;
    return image;
  }
}
