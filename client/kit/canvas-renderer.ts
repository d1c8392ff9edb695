// Draws a `DrawList` on a plain canvas, where each sprite is a call of its own.

import { canvasOf, inkOf } from './art.ts';
import type { Block } from './blocks.ts';
import { type DrawList, Layer, type Picture, type Quad } from './draw-list.ts';
import { paintLine } from './font.ts';
import { PALETTE } from './palette.ts';

/** Making a layer's picture costs as much as several frames of its quads, so one that keeps changing never gets one. */
const FRAMES_BEFORE_PICTURE = 12;

const bitmaps = new WeakMap<HTMLCanvasElement, ImageBitmap | undefined>();

/** A bitmap cannot change, and so is quicker to copy from. The canvas stands in until that is made. */
function bitmapOf(canvas: HTMLCanvasElement): CanvasImageSource {
  if (!bitmaps.has(canvas)) {
    bitmaps.set(canvas, undefined);
    createImageBitmap(canvas).then(
      (bitmap) => bitmaps.set(canvas, bitmap),
      () => {},
    );
  }
  return bitmaps.get(canvas) ?? canvas;
}

/** The whole pixels of the field that hold all of `list`. */
function boundsOf(list: DrawList, zoom: number): { left: number; top: number; width: number; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  list.forEachQuad(({ x, y, width, height, radians }) => {
    const [cos, sin] = [Math.cos(radians) / 2, Math.sin(radians) / 2];
    const reachX = Math.abs(width * cos) + Math.abs(height * sin);
    const reachY = Math.abs(width * sin) + Math.abs(height * cos);
    left = Math.min(left, x - reachX);
    top = Math.min(top, y - reachY);
    right = Math.max(right, x + reachX);
    bottom = Math.max(bottom, y + reachY);
  });
  [left, top] = [Math.floor(Math.min(left, right) * zoom), Math.floor(Math.min(top, bottom) * zoom)];
  // A canvas with no area cannot be drawn.
  const [width, height] = [Math.ceil(right * zoom) - left, Math.ceil(bottom * zoom) - top];
  return { left, top, width: Math.max(1, width), height: Math.max(1, height) };
}

function pictureOf(layer: Layer, zoom: number): Picture {
  if (layer.picture?.zoom === zoom) return layer.picture;
  const { left, top, width, height } = boundsOf(layer.list, zoom);
  const context = canvasOf(width, height);
  context.imageSmoothingEnabled = false;
  drawItems(context, layer.list, zoom, -left, -top);
  layer.picture = { canvas: context.canvas, left, top, zoom };
  return layer.picture;
}

function drawLayer(context: CanvasRenderingContext2D, layer: Layer, zoom: number, dx: number, dy: number): void {
  if (layer.age < FRAMES_BEFORE_PICTURE) {
    drawItems(context, layer.list, zoom, dx, dy);
    return;
  }
  const { canvas, left, top } = pictureOf(layer, zoom);
  context.globalAlpha = 1;
  context.drawImage(canvas, left / zoom, top / zoom, canvas.width / zoom, canvas.height / zoom);
}

/** Its edges fall on whole pixels of the canvas, as a copied picture's do. */
function fillBlock(context: CanvasRenderingContext2D, quad: Quad, block: Block, zoom: number): void {
  const { cell, x, y, width, height } = quad;
  const left = Math.round((x + (block.left / cell.width - 0.5) * width) * zoom);
  const right = Math.round((x + (block.right / cell.width - 0.5) * width) * zoom);
  const top = Math.round((y + (block.top / cell.height - 0.5) * height) * zoom);
  const bottom = Math.round((y + (block.bottom / cell.height - 0.5) * height) * zoom);
  context.fillRect(left / zoom, top / zoom, (right - left) / zoom, (bottom - top) / zoom);
}

/** The field's corner goes at (`dx`, `dy`) on the canvas. */
function drawItems(context: CanvasRenderingContext2D, list: DrawList, zoom: number, dx: number, dy: number): void {
  const { items, count } = list;
  const { solid } = list.atlas;
  const atlas = bitmapOf(list.atlas.canvas);
  let lastAlpha = -1;
  let lastFill = '';
  context.setTransform(zoom, 0, 0, zoom, dx, dy);
  for (let index = 0; index < count; index++) {
    const item = items[index];
    if (item instanceof Layer) {
      drawLayer(context, item, zoom, dx, dy);
      lastAlpha = -1;
      lastFill = '';
      continue;
    }
    const { cell, tile, x, y, width, height, alpha, radians } = item;
    if (alpha !== lastAlpha) context.globalAlpha = lastAlpha = alpha;
    const left = tile.x + cell.x;
    const top = tile.y + cell.y;
    if (item.line) {
      context.fillStyle = lastFill = tile.colour;
      context.resetTransform();
      paintLine(context, item.line, x * zoom + dx, y * zoom + dy, zoom);
      context.setTransform(zoom, 0, 0, zoom, dx, dy);
    } else if (cell === solid) {
      if (tile.colour !== lastFill) context.fillStyle = lastFill = tile.colour;
      context.fillRect(x - width / 2, y - height / 2, width, height);
    } else if (cell.blocks && radians === 0 && alpha === 1) {
      for (const block of cell.blocks) {
        const fill = inkOf(tile.inks, block.ink);
        if (fill !== lastFill) context.fillStyle = lastFill = fill;
        fillBlock(context, item, block, zoom);
      }
    } else if (radians === 0 && width > 0 && height > 0) {
      context.drawImage(atlas, left, top, cell.width, cell.height, x - width / 2, y - height / 2, width, height);
    } else {
      const cos = Math.cos(radians) * zoom;
      const sin = Math.sin(radians) * zoom;
      context.setTransform(width * cos, width * sin, -height * sin, height * cos, x * zoom + dx, y * zoom + dy);
      context.drawImage(atlas, left, top, cell.width, cell.height, -0.5, -0.5, 1, 1);
      context.setTransform(zoom, 0, 0, zoom, dx, dy);
    }
  }
}

/** Replaces all that is on the canvas. */
export function drawOnCanvas(
  context: CanvasRenderingContext2D,
  list: DrawList,
  zoom: number,
  scrollX = 0,
  scrollY = 0,
): void {
  context.resetTransform();
  context.imageSmoothingEnabled = false;
  context.globalAlpha = 1;
  context.fillStyle = PALETTE.black;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  drawItems(context, list, zoom, -scrollX * zoom, -scrollY * zoom);
}
