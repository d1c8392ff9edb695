// Turns a frame's quads into pixels with no browser, for link previews and for tests of what a frame looks like.
import { rowsOf } from '../client/kit/art.ts';
import type { Quad } from '../client/kit/draw-list.ts';
import type { Cell, SpriteAtlas, Tile } from '../client/kit/sprite-atlas.ts';
import { range, type Size } from '../shared/core/maths.ts';

/** Three bytes to a pixel. */
export interface Raster extends Size {
  data: Uint8Array;
}

interface Picture {
  rows: number;
  columns: number;
  /** The character code of each pixel's ink, row by row. */
  inks: Uint8Array;
}

/** What one frame draws. Letters need a browser, so each of `quads` has its `art`. */
export interface Scene extends Size {
  art: Map<Cell, Picture>;
  quads: Quad[];
}

export const blankRaster = ({ width, height }: Size): Raster => ({
  width,
  height,
  data: new Uint8Array(3 * width * height),
});

function pictureOf(rows: string[]): Picture {
  const columns = Math.max(...rows.map((row) => row.length));
  const letters = rows.map((row) => row.padEnd(columns)).join('');
  return { rows: rows.length, columns, inks: new TextEncoder().encode(letters) };
}

export const artOf = ({ solid, pictures }: SpriteAtlas): Scene['art'] =>
  new Map([[solid, pictureOf(['2'])], ...pictures.map(([each, cell]) => [cell, pictureOf(rowsOf(each))] as const)]);

export const isLetter = ({ line, cell }: Quad, art: Scene['art']): boolean => line !== undefined || !art.has(cell);

/** Of `#rrggbb` or `rgb(r,g,b)`, which is how inks are written. */
function channelsOf(colour: string): number[] {
  const parts = colour.startsWith('#') ? colour.match(/\w\w/g)?.map((pair) => `0x${pair}`) : colour.match(/\d+/g);
  return parts?.map(Number) ?? [];
}

/** The channels of a tile's inks, by character code. */
const palettes = new Map<Tile, (number[] | undefined)[]>();

function paletteOf(tile: Tile): (number[] | undefined)[] {
  const inks = range(128).map((code) => tile.inks[String.fromCharCode(code)]);
  const palette = inks.map((ink) => (ink ? channelsOf(ink) : undefined));
  palettes.set(tile, palette);
  return palette;
}

/** Draws a scene at the picture's height with its middle at `middle`, and nothing of it beyond `reach` from there. */
export function draw(raster: Raster, scene: Scene, middle = raster.width / 2, light = 1, reach = Infinity): void {
  const { data: pixels } = raster;
  const zoom = raster.height / scene.height;
  const half = Math.min(reach, (scene.width * zoom) / 2);
  const [first, last] = [Math.max(0, Math.ceil(middle - half)), Math.min(raster.width, middle + half)];
  for (const quad of scene.quads) {
    const { x, y, width, height, radians, alpha, tile } = quad;
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    const centreX = middle + (x - scene.width / 2) * zoom;
    const centreY = y * zoom;
    const reachX = ((Math.abs(width * cos) + Math.abs(height * sin)) * zoom) / 2;
    const reachY = ((Math.abs(width * sin) + Math.abs(height * cos)) * zoom) / 2;
    // The pixels whose centres it may cover. In a small picture, most quads have none.
    const left = Math.max(first, Math.ceil(centreX - reachX - 0.5));
    const right = Math.min(last, Math.round(centreX + reachX));
    const top = Math.max(0, Math.ceil(centreY - reachY - 0.5));
    const bottom = Math.min(raster.height, Math.round(centreY + reachY));
    if (left >= right || top >= bottom) continue;
    const { rows, columns, inks } = scene.art.get(quad.cell) as Picture;
    const palette = palettes.get(tile) ?? paletteOf(tile);
    for (let py = top; py < bottom; py++) {
      const dy = (py + 0.5 - centreY) / zoom;
      for (let px = left; px < right; px++) {
        const dx = (px + 0.5 - centreX) / zoom;
        const row = Math.floor(((dy * cos - dx * sin) / height + 0.5) * rows);
        const column = Math.floor(((dx * cos + dy * sin) / width + 0.5) * columns);
        const isInside = row >= 0 && row < rows && column >= 0 && column < columns;
        const colour = isInside && palette[inks[row * columns + column]];
        if (!colour) continue;
        // Math.round is several times slower.
        for (let channel = 0, at = 3 * (py * raster.width + px); channel < 3; channel++, at++)
          pixels[at] += Math.floor((colour[channel] * light - pixels[at]) * alpha + 0.5);
      }
    }
  }
}
