// Turns a frame's quads into pixels with no browser, for link previews and for tests of what a frame looks like.
import { rowsOf } from '../client/kit/art.ts';
import type { Quad } from '../client/kit/draw-list.ts';
import type { Cell, SpriteAtlas } from '../client/kit/sprite-atlas.ts';
import type { Size } from '../shared/core/collision.ts';

/** Three bytes to a pixel. */
export interface Raster extends Size {
  data: Uint8Array;
}

interface Picture {
  rows: string[];
  columns: number;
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

const pictureOf = (rows: string[]): Picture => ({ rows, columns: Math.max(...rows.map((row) => row.length)) });

export const artOf = ({ solid, pictures }: SpriteAtlas): Scene['art'] =>
  new Map([[solid, pictureOf(['2'])], ...pictures.map(([each, cell]) => [cell, pictureOf(rowsOf(each))] as const)]);

export const isLetter = ({ line, cell }: Quad, art: Scene['art']): boolean => line !== undefined || !art.has(cell);

const channels = new Map<string, number[]>();

/** Of `#rrggbb` or `rgb(r,g,b)`, which is how inks are written. */
function channelsOf(colour: string): number[] {
  const parts = colour.startsWith('#') ? colour.match(/\w\w/g)?.map((pair) => `0x${pair}`) : colour.match(/\d+/g);
  return channels.set(colour, parts?.map(Number) ?? []).get(colour) as number[];
}

/** Draws a scene at the picture's height with its middle at `middle`, and nothing of it beyond `reach` from there. */
export function draw(raster: Raster, scene: Scene, middle = raster.width / 2, light = 1, reach = Infinity): void {
  const { data: pixels } = raster;
  const zoom = raster.height / scene.height;
  const half = Math.min(reach, (scene.width * zoom) / 2);
  const [first, last] = [Math.max(0, Math.ceil(middle - half)), Math.min(raster.width, middle + half)];
  for (const quad of scene.quads) {
    const { x, y, width, height, radians, alpha, tile } = quad;
    const { rows, columns } = scene.art.get(quad.cell) as Picture;
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    const [centreX, centreY] = [middle + (x - scene.width / 2) * zoom, y * zoom];
    const reachX = ((Math.abs(width * cos) + Math.abs(height * sin)) * zoom) / 2;
    const reachY = ((Math.abs(width * sin) + Math.abs(height * cos)) * zoom) / 2;
    for (let py = Math.max(0, Math.floor(centreY - reachY)); py < Math.min(raster.height, centreY + reachY); py++) {
      for (let px = Math.max(first, Math.floor(centreX - reachX)); px < Math.min(last, centreX + reachX); px++) {
        const dx = (px + 0.5 - centreX) / zoom;
        const dy = (py + 0.5 - centreY) / zoom;
        const row = Math.floor(((dy * cos - dx * sin) / height + 0.5) * rows.length);
        const column = Math.floor(((dx * cos + dy * sin) / width + 0.5) * columns);
        // Reading beyond the end of an array or a string is many times slower than asking first.
        const ink =
          row >= 0 && row < rows.length && column >= 0 && column < rows[row].length && tile.inks[rows[row][column]];
        if (!ink) continue;
        const colour = channels.get(ink) ?? channelsOf(ink);
        for (let channel = 0, at = 3 * (py * raster.width + px); channel < 3; channel++, at++)
          pixels[at] += Math.round((colour[channel] * light - pixels[at]) * alpha);
      }
    }
  }
}
