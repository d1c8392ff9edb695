// A snake's body: round beads where it bends, tapers or swells, and plain bars where it does not.

import { type Point, wrap } from '../../../shared/core/maths.ts';
import type { Grid } from '../../../shared/games/snake/grid.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen, SpriteOptions } from '../../kit/view.ts';
import type { Pose } from './pose.ts';

const BEADS_PER_CELL = 3;
/** In pixels of art: a bead's width, and how far past its middle it stays that wide. */
const BEAD_WIDTH = 8;
const BAR_OVERHANG = 2;
/** In field pixels. */
const IN_LINE = 0.01;

export const onBoard = ({ x, y }: Point, grid: Grid): Point => ({
  x: grid.margin + wrap(x - grid.margin, grid.size),
  y: wrap(y, grid.size),
});

/** Draws at a point of a pose. What straddles an edge that wraps is drawn on both sides. */
export type Stamp = (name: string, at: Point, look: SpriteOptions) => void;

export function stampFor(pen: Pen, grid: Grid, wraps: boolean): Stamp {
  if (!wraps) return (name, { x, y }, look) => pen.sprite(name, x, y, look);
  const across = (along: number, size = 0): number => {
    const reach = Math.max(grid.cellSize, size / 2);
    return along < reach ? grid.size : along > grid.size - reach ? -grid.size : 0;
  };
  return (name, at, look) => {
    const { x, y } = onBoard(at, grid);
    const [dx, dy] = [across(x - grid.margin, look.width), across(y, look.height)];
    pen.sprite(name, x, y, look);
    if (dx !== 0) pen.sprite(name, x + dx, y, look);
    if (dy !== 0) pen.sprite(name, x, y + dy, look);
  };
}

interface Bead extends Point {
  scale: number;
}

function beadAt(pose: Pose, behind: number, size: number): Bead {
  const { x, y } = pose.at(behind);
  const taper = Math.min(1, 0.45 + (pose.length - behind) * 0.4);
  return { x, y, scale: size * taper * (1.5 + 0.7 * pose.bulge(behind)) };
}

const isInLine = (a: Bead, b: Bead): boolean =>
  a.scale === b.scale && Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < IN_LINE;

/** Neighbouring beads are only ever far apart on the two sides of a portal, where no bar may join them. */
const isNear = (a: Bead, b: Bead, grid: Grid): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 3 * grid.cellSize;

/**
 * Between the head and the tip of the tail, beads keep their places on the board. One is then always on the very corner
 * of a bend and the top of a swelling, so that few are needed.
 */
function beadsOf(pose: Pose, size: number): Bead[] {
  const beads = [beadAt(pose, 0, size)];
  const last = (pose.length + pose.lag) * BEADS_PER_CELL;
  for (let index = Math.floor(pose.lag * BEADS_PER_CELL) + 1; index < last; index++) {
    beads.push(beadAt(pose, index / BEADS_PER_CELL - pose.lag, size));
  }
  beads.push(beadAt(pose, pose.length, size));
  return beads;
}

/** A bead, or a bar in place of a straight run of them. */
interface Piece extends Bead {
  run?: { from: Bead; to: Bead };
}

function piecesOf(beads: Bead[], grid: Grid): Piece[] {
  const pieces: Piece[] = [];
  for (let first = 0, last = 0; first < beads.length; first = ++last) {
    const from = beads[first];
    while (last + 1 < beads.length && isNear(beads[last], beads[last + 1], grid) && isInLine(from, beads[last + 1]))
      last++;
    const to = beads[last];
    if (last === first) pieces.push(from);
    else pieces.push({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, scale: from.scale, run: { from, to } });
  }
  return pieces;
}

function drawLayer(stamp: Stamp, pieces: Piece[], name: 'rim' | 'flesh', colour: Colour, extra: number): void {
  const barName = `${name} bar`;
  for (const piece of pieces) {
    const scale = piece.scale + extra;
    if (!piece.run) stamp(name, piece, { colour, scale });
    else {
      const { from, to } = piece.run;
      const span = (apart: number): number =>
        Math.abs(apart) < IN_LINE ? BEAD_WIDTH * scale : Math.abs(apart) + 2 * scale * BAR_OVERHANG;
      stamp(barName, piece, { colour, width: span(from.x - to.x), height: span(from.y - to.y) });
    }
  }
}

export function drawBody(stamp: Stamp, grid: Grid, pose: Pose, colour: Colour, size: number): void {
  const pieces = piecesOf(beadsOf(pose, size), grid);
  drawLayer(stamp, pieces, 'rim', colour, size / 2);
  drawLayer(stamp, pieces, 'flesh', colour, 0);
  for (let cell = 1; cell < pose.length - 0.5; cell++) {
    const bead = beadAt(pose, cell, size);
    stamp('marking', bead, { colour, scale: bead.scale, frame: cell });
  }
}
