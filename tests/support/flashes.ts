// WCAG 2.3.1, "three flashes", on the pixels of real frames.
import { LocalFeed } from '../../client/feeds/local.ts';
import { artOf, blankRaster, draw, isLetter, type Raster } from '../../scripts/raster.ts';
import { range } from '../../shared/core/maths.ts';
import { TICK_MS } from '../../shared/core/units.ts';
import { painterFor } from './screen.ts';

const FRAMES_A_SECOND = 30;
const ROWS = 48;
/** Of relative luminance, and of saturated red on the same scale. */
const LEAST_CHANGE = 0.1;
const RED_SCALE = (320 / 20) * LEAST_CHANGE;
/** A flash covers a quarter of a patch that is a third of the screen wide and high. Patches overlap. */
const LEAST_SHARE = 0.25;
/** A pattern that reverses, such as stripes, changes this much of a patch in one frame. Marching aliens change less. */
const REVERSAL_SHARE = 0.5;
const CELLS = 12;
const PATCH = CELLS / 3;
const PATCHES = range(CELLS - PATCH + 1).flatMap((top, _, all) =>
  all.map((left) => range(PATCH * PATCH).map((at) => (top + Math.floor(at / PATCH)) * CELLS + left + (at % PATCH))),
);

const LINEAR = range(256).map((byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4));

/** Follows a level, and tells when it has turned and gone far enough the other way. */
class Swings {
  direction = 0;
  constructor(
    private peak: number,
    private readonly least: number,
  ) {}

  turns(level: number): boolean {
    const rise = level - this.peak;
    const goesOn = rise * this.direction > 0;
    if (!goesOn && Math.abs(rise) < this.least) return false;
    this.peak = level;
    this.direction = Math.sign(rise);
    return !goesOn;
  }
}

/** Follows one measure of each pixel. Among sprites that only move, as many get lighter as darker, and they cancel. */
class Channel {
  private readonly pixels: Swings[] = [];
  private readonly cells = new Float64Array(CELLS * CELLS);
  /** How many of each cell's pixels have turned in this frame, either way. */
  private readonly turned = new Float64Array(CELLS * CELLS);
  private readonly patches = PATCHES.map((cells) => ({ cells, swings: new Swings(0, LEAST_SHARE), turns: [] }));

  set(pixel: number, cell: number, level: number) {
    this.pixels[pixel] ??= new Swings(level, LEAST_CHANGE);
    if (!this.pixels[pixel].turns(level)) return;
    this.cells[cell] += this.pixels[pixel].direction;
    this.turned[cell]++;
  }

  /** The most changes that any patch has had in the last second. */
  changes(frame: number, patchPixels: number): number {
    let most = 0;
    for (const { cells, swings, turns } of this.patches) {
      let sum = 0;
      let turned = 0;
      for (let at = 0; at < cells.length; at++) {
        sum += this.cells[cells[at]];
        turned += this.turned[cells[at]];
      }
      if (swings.turns(sum / patchPixels) || turned / patchPixels >= REVERSAL_SHARE) turns.push(frame);
      if (turns.length > 0 && turns[0] <= frame - FRAMES_A_SECOND) turns.shift();
      most = Math.max(most, turns.length);
    }
    this.turned.fill(0);
    return most;
  }
}

export class FlashMeter {
  /** The most flashes in any one second, and when that was. A flash is two changes. */
  worst = { flashes: 0, second: 0 };
  private frame = 0;
  private last: Int32Array;
  private readonly bright = new Channel();
  private readonly red = new Channel();

  add({ data, width, height }: Raster) {
    this.last ??= new Int32Array(width * height).fill(-1);
    for (let pixel = 0; pixel < width * height; pixel++) {
      const colour = (data[3 * pixel] << 16) | (data[3 * pixel + 1] << 8) | data[3 * pixel + 2];
      if (colour === this.last[pixel]) continue;
      this.last[pixel] = colour;
      const cell =
        Math.floor((pixel * CELLS) / (width * height)) * CELLS + Math.floor(((pixel % width) * CELLS) / width);
      const r = LINEAR[data[3 * pixel]];
      const g = LINEAR[data[3 * pixel + 1]];
      const b = LINEAR[data[3 * pixel + 2]];
      this.bright.set(pixel, cell, 0.2126 * r + 0.7152 * g + 0.0722 * b);
      this.red.set(pixel, cell, r >= 0.8 * (r + g + b) ? (r - g - b) * RED_SCALE : 0);
    }
    const flashes =
      Math.max(...[this.bright, this.red].map((each) => each.changes(this.frame, (width * height) / 9))) / 2;
    if (flashes > this.worst.flashes) this.worst = { flashes, second: this.frame / FRAMES_A_SECOND };
    this.frame++;
  }
}

/** A screen of `size` that measures what is shown on it. Give `show` every second tick's frame. */
export function meteredScreen(view, size) {
  const painter = painterFor(view);
  painter.size = view.sizeIn?.({ width: 640, height: 480 });
  const { width, height } = painter.size ?? size;
  const raster = blankRaster({ width: Math.round((ROWS * width) / height), height: ROWS });
  const [art, meter] = [artOf(painter.list.atlas), new FlashMeter()];
  function show(frame, now) {
    painter.paint(frame, now, 2 * TICK_MS);
    raster.data.fill(0);
    const quads = [];
    painter.list.forEachQuad((quad) => isLetter(quad, art) || quads.push(quad));
    draw(raster, { width, height, art, quads });
    meter.add(raster);
  }
  return { show, meter };
}

/** Shows a match to its first player, as `step` advances it, until `isOver`. */
export function worstFlashing(view, match, step, isOver) {
  const [feed, { show, meter }] = [new LocalFeed(match, step), meteredScreen(view, match.simulation.config.field)];
  for (let now = 0; !isOver(); now += 2 * TICK_MS) show({ ...feed.frame(now), me: 0, follows: 0 }, now);
  return meter.worst;
}
