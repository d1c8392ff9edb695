import type { Cell, SpriteAtlas, Tile, Tint } from './sprite-atlas.ts';

/** One picture, by its centre. A negative width or height mirrors it. */
class Quad {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  alpha = 0;
  radians = 0;

  constructor(
    public cell: Cell,
    public tile: Tile,
  ) {}
}

/** What a frame draws, from back to front. */
export class DrawList {
  /** Reused from frame to frame. The first `count` are in use. */
  readonly quads: Quad[] = [];
  count = 0;

  constructor(readonly atlas: SpriteAtlas) {}

  clear(): void {
    this.count = 0;
  }

  add(cell: Cell, tint: Tint, x: number, y: number, width: number, height: number, alpha = 1, radians = 0): void {
    if (!(alpha > 0)) return;
    const tile = this.atlas.tiles.get(tint) as Tile;
    if (this.count === this.quads.length) this.quads.push(new Quad(cell, tile));
    const quad = this.quads[this.count++];
    quad.cell = cell;
    quad.tile = tile;
    quad.x = x;
    quad.y = y;
    quad.width = width;
    quad.height = height;
    quad.alpha = Math.min(alpha, 1);
    quad.radians = radians;
  }

  drawOn(context: CanvasRenderingContext2D, zoom: number, scrollX = 0, scrollY = 0): void {
    const { quads, count, atlas } = this;
    const resetTransform = (): void => context.setTransform(zoom, 0, 0, zoom, -scrollX * zoom, -scrollY * zoom);
    let [lastAlpha, lastFill] = [-1, ''];
    resetTransform();
    context.imageSmoothingEnabled = false;
    for (let index = 0; index < count; index++) {
      const { cell, tile, x, y, width, height, alpha, radians } = quads[index];
      if (alpha !== lastAlpha) context.globalAlpha = lastAlpha = alpha;
      const [left, top] = [tile.x + cell.x, tile.y + cell.y];
      if (cell === atlas.solid) {
        if (tile.colour !== lastFill) context.fillStyle = lastFill = tile.colour;
        context.fillRect(x - width / 2, y - height / 2, width, height);
      } else if (radians === 0 && width > 0 && height > 0) {
        context.drawImage(
          atlas.canvas,
          left,
          top,
          cell.width,
          cell.height,
          x - width / 2,
          y - height / 2,
          width,
          height,
        );
      } else {
        const [cos, sin] = [Math.cos(radians) * zoom, Math.sin(radians) * zoom];
        context.setTransform(
          width * cos,
          width * sin,
          -height * sin,
          height * cos,
          (x - scrollX) * zoom,
          (y - scrollY) * zoom,
        );
        context.drawImage(atlas.canvas, left, top, cell.width, cell.height, -0.5, -0.5, 1, 1);
        resetTransform();
      }
    }
  }
}
