import type { Line } from './font.ts';
import type { Cell, SpriteAtlas, Tile, Tint } from './sprite-atlas.ts';

/** One picture, by its centre. A negative width or height mirrors it. */
export class Quad {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  alpha = 0;
  radians = 0;
  /** Text to show in place of the cell. */
  line: Line | undefined = undefined;

  constructor(
    public cell: Cell,
    public tile: Tile,
  ) {}
}

/** A layer, already drawn for a plain canvas. Its place is in that canvas's pixels. */
export interface Picture {
  canvas: HTMLCanvasElement;
  left: number;
  top: number;
  zoom: number;
}

/** A run of quads that is kept from frame to frame, for as long as what it was drawn from stays the same. */
export class Layer {
  readonly list: DrawList;
  /** How many frames have shown it since it last changed. */
  age = 0;
  picture?: Picture;
  private inputs?: readonly unknown[];

  constructor(atlas: SpriteAtlas) {
    this.list = new DrawList(atlas);
  }

  /** Keeps its quads if they were drawn from these same inputs, and otherwise has `draw` fill it again. */
  update(inputs: readonly unknown[], draw: (list: DrawList) => void): void {
    if (this.inputs?.length === inputs.length && this.inputs.every((input, index) => input === inputs[index])) {
      this.age++;
      return;
    }
    // Set last, so that a layer which a throw left half drawn is not kept.
    this.inputs = undefined;
    this.age = 0;
    this.picture = undefined;
    this.list.clear();
    draw(this.list);
    this.inputs = [...inputs];
  }
}

/** What a frame draws, from back to front. */
export class DrawList {
  /** The first `count` are in use. */
  readonly items: (Quad | Layer)[] = [];
  count = 0;
  /** Reused from frame to frame. */
  private readonly pool: Quad[] = [];

  constructor(readonly atlas: SpriteAtlas) {}

  clear(): void {
    this.count = 0;
  }

  add(cell: Cell, tint: Tint, x: number, y: number, width: number, height: number, alpha = 1, radians = 0): void {
    if (!(alpha > 0)) return;
    const tile = this.atlas.tiles.get(tint);
    if (!tile) throw new Error(`There is no colour "${tint}"`);
    while (this.pool.length <= this.count) this.pool.push(new Quad(cell, tile));
    const quad = this.pool[this.count];
    quad.cell = cell;
    quad.tile = tile;
    quad.x = x;
    quad.y = y;
    quad.width = width;
    quad.height = height;
    quad.alpha = Math.min(alpha, 1);
    quad.radians = radians;
    quad.line = undefined;
    this.items[this.count++] = quad;
  }

  /** Its quad has space around the text, for accents and tails. */
  addLine(line: Line, tint: Tint, x: number, y: number, width: number, alpha = 1): void {
    if (!(alpha > 0)) return;
    this.add(this.atlas.solid, tint, x, y, width + line.size, 2 * line.size, alpha);
    this.pool[this.count - 1].line = line;
  }

  addLayer(layer: Layer): void {
    this.items[this.count++] = layer;
  }

  /** Every quad, with each layer's in its place. */
  forEachQuad(visit: (quad: Quad) => void): void {
    for (let index = 0; index < this.count; index++) {
      const item = this.items[index];
      if (item instanceof Layer) item.list.forEachQuad(visit);
      else visit(item);
    }
  }
}
