import type Phaser from 'phaser';
import { GameObject } from './phaser.ts';
import type { Cell, SpriteAtlas, Tile, Tint } from './sprite-atlas.ts';

const TEXTURE = 'atlas';
const WHITE = 0xffffff;
const MULTIPLY_TINT = 0;
/** Not frozen: Phaser writes to it. */
const RENDER_OPTIONS = { multiTexturing: false };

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

/**
 * A whole frame as one Phaser object. An Image for each sprite would cost several matrices a frame on WebGL, and eight
 * calls to the context on a canvas. Here a sprite is one quad in a single draw call, or one `drawImage`.
 */
export class SpriteBatch extends GameObject {
  /** Phaser's renderer reads this of every object. 0 is normal. */
  readonly blendMode = 0;
  /** Reused from frame to frame. The first `count` are in use. */
  private readonly quads: Quad[] = [];
  private count = 0;
  private readonly source: Phaser.Textures.TextureSource;

  constructor(
    scene: Phaser.Scene,
    readonly atlas: SpriteAtlas,
  ) {
    super(scene, 'SpriteBatch');
    // An image texture takes any canvas, and keeps it to restore a lost WebGL context from.
    const texture = scene.textures.addImage(TEXTURE, atlas.canvas as unknown as HTMLImageElement);
    this.source = (texture as Phaser.Textures.Texture).source[0];
    this.addToDisplayList();
  }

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

  /** Called by Phaser. */
  preDestroy(): void {
    this.scene.textures.remove(TEXTURE);
  }

  /** Called by Phaser. */
  renderCanvas(
    { currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer,
    { quads, count, atlas }: SpriteBatch,
    { zoom, scrollX, scrollY }: Phaser.Cameras.Scene2D.Camera,
  ): void {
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

  /** Called by Phaser, with no `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    { quads, count, source }: SpriteBatch,
    drawing: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const handler = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    const { zoom, scrollX, scrollY } = drawing.camera as Phaser.Cameras.Scene2D.Camera;
    const texture = source.glTexture as Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
    for (let index = 0; index < count; index++) {
      const quad = quads[index];
      const { cell, tile, width, height, alpha, radians } = quad;
      const cos = (radians === 0 ? zoom : Math.cos(radians) * zoom) / 2;
      const sin = (radians === 0 ? 0 : Math.sin(radians) * zoom) / 2;
      const x = (quad.x - scrollX) * zoom;
      const y = (quad.y - scrollY) * zoom;
      // From the centre to the middle of the right edge, and of the bottom edge.
      const rightX = width * cos;
      const rightY = width * sin;
      const downX = -height * sin;
      const downY = height * cos;
      const tint = ((alpha * 255) << 24) | WHITE;
      // biome-ignore format: a line for each corner (top left, bottom left, top right, bottom right), then the texture's
      handler.batch(
        drawing, texture,
        x - rightX - downX, y - rightY - downY,
        x - rightX + downX, y - rightY + downY,
        x + rightX - downX, y + rightY - downY,
        x + rightX + downX, y + rightY + downY,
        (tile.x + cell.x) / source.width, 1 - (tile.y + cell.y) / source.height,
        cell.width / source.width, -cell.height / source.height,
        MULTIPLY_TINT, tint, tint, tint, tint, RENDER_OPTIONS,
      );
    }
  }
}
