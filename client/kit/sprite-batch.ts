import type Phaser from 'phaser';
import { canvasOf } from './art.ts';
import type { DrawList, Quad } from './draw-list.ts';
import { type Line, paintLine } from './font.ts';
import { GameObject } from './phaser.ts';

const TEXTURE = 'atlas';
/** Lines that count down or up would otherwise pile up textures without end. */
const MAX_LINES = 64;
const WHITE = 0xffffff;
const MULTIPLY_TINT = 0;
/** Not frozen: Phaser writes to it. */
const RENDER_OPTIONS = { multiTexturing: false };

/**
 * A whole frame as one Phaser object, for WebGL. An Image for each sprite would cost several matrices a frame. Here a
 * sprite is one quad in a single draw call. Only a line of text that the atlas lacks has a texture of its own.
 */
export class SpriteBatch extends GameObject {
  /** Phaser's renderer reads this of every object. 0 is normal. */
  readonly blendMode = 0;
  private readonly source: Phaser.Textures.TextureSource;
  private readonly lines = new Map<string, Phaser.Textures.TextureSource>();

  constructor(
    scene: Phaser.Scene,
    readonly list: DrawList,
  ) {
    super(scene, 'SpriteBatch');
    this.source = this.addTexture(TEXTURE, list.atlas.canvas);
    this.addToDisplayList();
  }

  /** Called by Phaser. */
  preDestroy(): void {
    this.scene.textures.remove(TEXTURE);
    this.removeLines();
  }

  private addTexture(key: string, canvas: HTMLCanvasElement): Phaser.Textures.TextureSource {
    // An image texture takes any canvas, and keeps it to restore a lost WebGL context from.
    const texture = this.scene.textures.addImage(key, canvas as unknown as HTMLImageElement);
    return (texture as Phaser.Textures.Texture).source[0];
  }

  private removeLines(): void {
    for (const key of this.lines.keys()) this.scene.textures.remove(key);
    this.lines.clear();
  }

  /** Painted at the size that it is shown, as textures are not smoothed. */
  private sourceOf(line: Line, { tile, width, height }: Quad, zoom: number): Phaser.Textures.TextureSource {
    const key = `${line.size * zoom} ${tile.colour} ${line.text}`;
    if (!this.lines.has(key)) {
      const context = canvasOf(Math.ceil(width * zoom), Math.ceil(height * zoom));
      context.fillStyle = tile.colour;
      paintLine(context, line, context.canvas.width / 2, context.canvas.height / 2, zoom);
      this.lines.set(key, this.addTexture(key, context.canvas));
    }
    return this.lines.get(key) as Phaser.Textures.TextureSource;
  }

  /** Called by Phaser, with no `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    batch: SpriteBatch,
    drawing: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const { list, source } = batch;
    if (batch.lines.size > MAX_LINES) batch.removeLines();
    const handler = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    const { zoom, scrollX, scrollY } = drawing.camera as Phaser.Cameras.Scene2D.Camera;
    const texture = source.glTexture as Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper;
    list.forEachQuad((quad) => {
      const { cell, tile, width, height, alpha, radians } = quad;
      const cos = (radians === 0 ? zoom : Math.cos(radians) * zoom) / 2;
      const sin = (radians === 0 ? 0 : Math.sin(radians) * zoom) / 2;
      const x = (quad.x - scrollX) * zoom;
      const y = (quad.y - scrollY) * zoom;
      const tint = ((alpha * 255) << 24) | WHITE;
      if (quad.line) {
        const own = batch.sourceOf(quad.line, quad, zoom);
        const [left, top] = [Math.round(x - own.width / 2), Math.round(y - own.height / 2)];
        const [right, bottom] = [left + own.width, top + own.height];
        // biome-ignore format: in the same order as below
        handler.batch(
          drawing, own.glTexture as typeof texture,
          left, top, left, bottom, right, top, right, bottom,
          0, 1, 1, -1,
          MULTIPLY_TINT, tint, tint, tint, tint, RENDER_OPTIONS,
        );
        return;
      }
      // From the centre to the middle of the right edge, and of the bottom edge.
      const rightX = width * cos;
      const rightY = width * sin;
      const downX = -height * sin;
      const downY = height * cos;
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
    });
  }
}
