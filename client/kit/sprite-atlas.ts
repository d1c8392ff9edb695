import type Phaser from 'phaser';
import { canvasOf, inksFor, paint, sizeOf } from './art.ts';
import { type Colour, PALETTE } from './palette.ts';
import type { Art } from './view.ts';

const SHEET_WIDTH = 256;
/** Between cells, so that none bleeds into its neighbour. */
const GUTTER = 2;

export interface Cell {
  index: number;
  art: Art;
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A view's art and the font, packed once and painted onto one texture for each colour. */
export class SpriteAtlas {
  readonly sprites = new Map<string, Cell[]>();
  readonly glyphs = new Map<string, Cell>();
  readonly solid: Cell;
  private readonly cells: Cell[] = [];
  private readonly painted = new Map<string, Phaser.Textures.Frame[]>();
  private readonly shelf = { x: GUTTER, y: GUTTER, height: 0 };

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    sprites: Record<string, readonly Art[]>,
    glyphs: Record<string, Art>,
  ) {
    // Rectangles are stretched from the middle of a block, so that their edges stay solid.
    this.solid = Object.assign(this.place('2222 2222 2222 2222'), { width: 2, height: 2 });
    for (const [letter, art] of Object.entries(glyphs)) this.glyphs.set(letter, this.place(art));
    for (const [name, frames] of Object.entries(sprites)) {
      const cells = frames.map((art) => this.place(art));
      this.sprites.set(name, cells);
    }
    // All now, because painting one on first use would cost a frame in the middle of a match.
    for (const colour of [...(Object.keys(PALETTE) as Colour[]), 'flash' as const]) this.paint(colour);
  }

  frame(cell: Cell, colour: Colour | 'flash'): Phaser.Textures.Frame {
    return (this.painted.get(colour) as Phaser.Textures.Frame[])[cell.index];
  }

  destroy(): void {
    for (const colour of this.painted.keys()) this.textures.remove(colour);
  }

  private place(art: Art): Cell {
    const { shelf } = this;
    const { width, height } = sizeOf(art);
    if (shelf.x + width + GUTTER > SHEET_WIDTH) {
      Object.assign(shelf, { x: GUTTER, y: shelf.y + shelf.height + GUTTER, height: 0 });
    }
    const cell = { index: this.cells.length, art, x: shelf.x, y: shelf.y, width, height };
    shelf.x += width + GUTTER;
    shelf.height = Math.max(shelf.height, height);
    this.cells.push(cell);
    return cell;
  }

  private paint(colour: Colour | 'flash'): void {
    const widest = Math.max(SHEET_WIDTH, ...this.cells.map(({ x, width }) => x + width + GUTTER));
    const context = canvasOf(widest, this.shelf.y + this.shelf.height + GUTTER);
    const inks = inksFor(colour);
    for (const { art, x, y } of this.cells) paint(context, art, inks, x, y);
    // An image texture takes any canvas, and keeps it to restore a lost WebGL context from.
    const texture = this.textures.addImage(colour, context.canvas as unknown as HTMLImageElement);
    const frames = this.cells.flatMap((cell) => {
      const inset = cell === this.solid ? 1 : 0;
      return texture?.add(cell.index, 0, cell.x + inset, cell.y + inset, cell.width, cell.height) ?? [];
    });
    this.painted.set(colour, frames);
  }
}
