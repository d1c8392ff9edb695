import type { Point, Size } from '../../shared/core/maths.ts';
import { canvasOf, inksFor, paint, sizeOf } from './art.ts';
import { type Block, blocksOf } from './blocks.ts';
import { GLYPH, LETTERS, paintLetters } from './font.ts';
import { type Colour, PALETTE } from './palette.ts';
import type { Art } from './view.ts';

const TILE_WIDTH = 256;
/** Every GPU takes a texture this wide. */
const MAX_WIDTH = 2048;
/** Between cells, so that none bleeds into its neighbour. */
const GUTTER = 2;

export type Tint = Colour | 'flash';

/** Where one picture is in every tile. */
export interface Cell extends Point, Size {
  /** The same picture, if it is only a few rectangles. */
  blocks?: Block[];
}

/** Where the atlas has its copy of every picture in one colour. */
export interface Tile extends Point {
  /** In CSS. */
  colour: string;
  inks: Record<string, string>;
}

/** A view's art and the font on one canvas, with a tile for each colour, so that a frame needs only one texture. */
export class SpriteAtlas {
  readonly sprites = new Map<string, Cell[]>();
  /** By character code. */
  readonly glyphs: (Cell | undefined)[] = [];
  readonly solid: Cell;
  readonly tiles = new Map<Tint, Tile>();
  private readonly shelf = { x: GUTTER, y: GUTTER, height: 0, widest: TILE_WIDTH };
  readonly pictures: [Art, Cell][] = [];
  private readonly letters: Cell[];
  private painted?: HTMLCanvasElement;

  constructor(sprites: Record<string, readonly Art[]>) {
    const { pictures } = this;
    const add = (art: Art): Cell => pictures[pictures.push([art, this.place(sizeOf(art), blocksOf(art))]) - 1][1];
    // Rectangles are stretched from the middle of a block, so that their edges stay solid.
    const block = add('2222 2222 2222 2222');
    this.solid = { x: block.x + 1, y: block.y + 1, width: 2, height: 2 };
    this.letters = [...LETTERS].map(() => this.place({ width: GLYPH, height: GLYPH }));
    for (const [index, cell] of this.letters.entries()) this.glyphs[LETTERS.charCodeAt(index)] = cell;
    for (const [name, frames] of Object.entries(sprites)) this.sprites.set(name, frames.map(add));
    this.placeTiles();
  }

  /** Painted when it is first needed. All else about an atlas works without a browser. */
  get canvas(): HTMLCanvasElement {
    this.painted ??= this.paint();
    return this.painted;
  }

  private get tileSize(): Size {
    return { width: this.shelf.widest, height: this.shelf.y + this.shelf.height + GUTTER };
  }

  private placeTiles(): void {
    const { width, height } = this.tileSize;
    const columns = Math.floor(MAX_WIDTH / width);
    for (const [index, tint] of ([...Object.keys(PALETTE), 'flash'] as Tint[]).entries()) {
      const [x, y] = [(index % columns) * width, Math.floor(index / columns) * height];
      this.tiles.set(tint, { x, y, colour: PALETTE[tint === 'flash' ? 'white' : tint], inks: inksFor(tint) });
    }
  }

  private place({ width, height }: Size, blocks?: Block[]): Cell {
    const { shelf } = this;
    if (shelf.x + width + GUTTER > TILE_WIDTH) {
      Object.assign(shelf, { x: GUTTER, y: shelf.y + shelf.height + GUTTER, height: 0 });
    }
    const cell = { x: shelf.x, y: shelf.y, width, height, blocks };
    shelf.x += width + GUTTER;
    shelf.height = Math.max(shelf.height, height);
    shelf.widest = Math.max(shelf.widest, shelf.x);
    return cell;
  }

  /** Every colour at once, because painting one on first use would cost a frame in the middle of a match. */
  private paint(): HTMLCanvasElement {
    const { width, height } = this.tileSize;
    const tiles = [...this.tiles.values()];
    const context = canvasOf(
      Math.max(...tiles.map(({ x }) => x)) + width,
      Math.max(...tiles.map(({ y }) => y)) + height,
    );
    const font = canvasOf(width, height);
    paintLetters(font, this.letters);
    font.globalCompositeOperation = 'source-in';
    for (const tile of tiles) {
      font.fillStyle = tile.colour;
      font.fillRect(0, 0, width, height);
      context.drawImage(font.canvas, tile.x, tile.y);
      for (const [art, { x, y }] of this.pictures) paint(context, art, tile.inks, tile.x + x, tile.y + y);
    }
    return context.canvas;
  }
}
