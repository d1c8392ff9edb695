// A snake's body: round beads where it bends, tapers or swells, and plain bars where it does not.
import type { Point } from '../../../shared/core/collision.ts';
import { wrap } from '../../../shared/core/maths.ts';
import { FIELD_HEIGHT } from '../../../shared/core/units.ts';
import { CELL_SIZE, MARGIN } from '../../../shared/games/snake/grid.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen, SpriteOptions } from '../../kit/view.ts';
import type { Pose } from './pose.ts';

export const BOARD = FIELD_HEIGHT;
/** A snake longer than this has fewer beads to a cell, which bounds the cost of a frame. */
const LONG = 100;
/** In pixels of art. */
const BEAD_WIDTH = 8;
/** In field pixels. */
const IN_LINE = 0.01;

export const onBoard = ({ x, y }: Point): Point => ({ x: MARGIN + wrap(x - MARGIN, BOARD), y: wrap(y, BOARD) });

/** Draws at a point of a pose. What straddles an edge that wraps is drawn on both sides. */
export type Stamp = (name: string, at: Point, look: SpriteOptions) => void;

export function stampFor(pen: Pen, wraps: boolean): Stamp {
  if (!wraps) return (name, { x, y }, look) => pen.sprite(name, x, y, look);
  const across = (along: number, size = 0): number => {
    const reach = Math.max(CELL_SIZE, size / 2);
    return along < reach ? BOARD : along > BOARD - reach ? -BOARD : 0;
  };
  return (name, at, look) => {
    const { x, y } = onBoard(at);
    const [dx, dy] = [across(x - MARGIN, look.width), across(y, look.height)];
    pen.sprite(name, x, y, look);
    if (dx !== 0) pen.sprite(name, x + dx, y, look);
    if (dy !== 0) pen.sprite(name, x, y + dy, look);
  };
}

interface Bead extends Point {
  scale: number;
  /** A bar joins it to the bead before. */
  barred: boolean;
}

const isInLine = (a: Bead, b: Bead): boolean =>
  a.scale === b.scale && Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < IN_LINE;

/** Neighbouring beads are only ever far apart on the two sides of a portal, where no bar may join them. */
const isNear = (a: Bead, b: Bead): boolean => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 3 * CELL_SIZE;

/** The beads from head to tail, less those in the middle of a straight run; and one for each cell, to be marked. */
function beadsOf(pose: Pose, size: number): { beads: Bead[]; marked: Bead[] } {
  const perCell = pose.length > LONG ? 2 : 4;
  const beads: Bead[] = [];
  const marked: Bead[] = [];
  let pastPortal = false;
  for (let index = 0; index <= Math.ceil(pose.length * perCell); index++) {
    const behind = Math.min(index / perCell, pose.length);
    const taper = Math.min(1, 0.45 + (pose.length - behind) * 0.4);
    const { x, y } = pose.at(behind);
    const bead = { x, y, scale: size * taper * (1.5 + 0.7 * pose.bulge(behind)), barred: false };
    const last = beads.length - 1;
    bead.barred =
      last > 0 &&
      isNear(beads[last], bead) &&
      !pastPortal &&
      isInLine(beads[last], bead) &&
      isInLine(beads[last - 1], bead);
    pastPortal = last >= 0 && !isNear(beads[last], bead);
    beads[bead.barred ? last : last + 1] = bead;
    if (index > 0 && index % perCell === 0 && behind < pose.length - 0.5) marked.push(bead);
  }
  return { beads, marked };
}

function drawLayer(stamp: Stamp, beads: Bead[], name: 'rim' | 'flesh', colour: Colour, extra: number): void {
  const barName = `${name} bar`;
  beads.forEach((bead, index) => {
    const scale = bead.scale + extra;
    stamp(name, bead, { colour, scale });
    if (!bead.barred) return;
    const from = beads[index - 1];
    const span = (apart: number): number => (Math.abs(apart) < IN_LINE ? BEAD_WIDTH * scale : Math.abs(apart));
    const middle = { x: (from.x + bead.x) / 2, y: (from.y + bead.y) / 2 };
    stamp(barName, middle, { colour, width: span(from.x - bead.x), height: span(from.y - bead.y) });
  });
}

export function drawBody(stamp: Stamp, pose: Pose, colour: Colour, size: number): void {
  const { beads, marked } = beadsOf(pose, size);
  drawLayer(stamp, beads, 'rim', colour, size / 2);
  drawLayer(stamp, beads, 'flesh', colour, 0);
  for (const [index, bead] of marked.entries()) stamp('marking', bead, { colour, scale: bead.scale, frame: index + 1 });
}
