import type Phaser from 'phaser';
import type { DrawList } from './draw-list.ts';
import { GameObject } from './phaser.ts';

const TEXTURE = 'atlas';
const WHITE = 0xffffff;
const MULTIPLY_TINT = 0;
/** Not frozen: Phaser writes to it. */
const RENDER_OPTIONS = { multiTexturing: false };

/**
 * A whole frame as one Phaser object, for WebGL. An Image for each sprite would cost several matrices a frame. Here a
 * sprite is one quad in a single draw call.
 */
export class SpriteBatch extends GameObject {
  /** Phaser's renderer reads this of every object. 0 is normal. */
  readonly blendMode = 0;
  private readonly source: Phaser.Textures.TextureSource;

  constructor(
    scene: Phaser.Scene,
    readonly list: DrawList,
  ) {
    super(scene, 'SpriteBatch');
    // An image texture takes any canvas, and keeps it to restore a lost WebGL context from.
    const texture = scene.textures.addImage(TEXTURE, list.atlas.canvas as unknown as HTMLImageElement);
    this.source = (texture as Phaser.Textures.Texture).source[0];
    this.addToDisplayList();
  }

  /** Called by Phaser. */
  preDestroy(): void {
    this.scene.textures.remove(TEXTURE);
  }

  /** Called by Phaser, with no `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    { list, source }: SpriteBatch,
    drawing: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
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
    });
  }
}
