// The ground, and all that is built or walks on it.

import { clamp, range } from '../../../shared/core/maths.ts';
import { scramble } from '../../../shared/core/random.ts';
import { closedRings, isLocked, mapOf } from '../../../shared/games/snake/board.ts';
import { headAt } from '../../../shared/games/snake/body.ts';
import type { Grid } from '../../../shared/games/snake/grid.ts';
import { patrolAt, VENT, ventLightsIn } from '../../../shared/games/snake/hazards.ts';
import type { BoardMap } from '../../../shared/games/snake/maps.ts';
import { drawDarkness } from '../../kit/darkness.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen, SpriteOptions } from '../../kit/view.ts';
import { onBoard } from './skin.ts';
import type { SnakeFrame } from './snakes.ts';
import { themeOf } from './themes.ts';

const LITTER = range(26).map((index) => scramble(index + 7));
/** By pair. */
const PORTAL_COLOURS: readonly Colour[] = ['lime', 'white'];

function drawCells(pen: Pen, grid: Grid, sprite: string, cells: readonly number[], look: SpriteOptions): void {
  for (const cell of cells) pen.sprite(sprite, grid.centres[cell].x, grid.centres[cell].y, look);
}

/** Four bars of this thickness, `inset` pixels inside the board. */
function outline(pen: Pen, grid: Grid, inset: number, thickness: number, colour: Colour, alpha = 1): void {
  const [side, far] = [grid.size - 2 * inset, grid.size - inset - thickness];
  for (const y of [inset, far]) pen.rect(grid.margin + inset, y, side, thickness, colour, alpha);
  for (const x of [inset, far])
    pen.rect(grid.margin + x, inset + thickness, thickness, side - 2 * thickness, colour, alpha);
}

/** Walls are a solid line. Edges that wrap are open, with only a post at every other cell. */
function drawEdges(pen: Pen, grid: Grid, wraps: boolean, colour: Colour): void {
  if (!wraps) {
    outline(pen, grid, 0, 2, colour);
    return;
  }
  for (let along = grid.cellSize; along < grid.size; along += 2 * grid.cellSize) {
    for (const edge of [0, grid.size - 2]) {
      pen.rect(grid.margin + along - 2, edge, 4, 2, colour);
      pen.rect(grid.margin + edge, along - 2, 2, 4, colour);
    }
  }
}

/** A board that is only a preview is faint, and fills in as it comes due. */
export const solidityOf = ({ world, time, tuning }: SnakeFrame): number =>
  world.tick >= world.solidAt ? 1 : 0.6 - 0.4 * clamp((world.solidAt - time) / tuning.previewTime, 0, 1);

export function drawGround(pen: Pen, frame: SnakeFrame): void {
  const map = mapOf(frame.world, frame.tuning);
  pen.cached('ground', [map, frame.tuning.wraps], (layer) => drawSoil(layer, frame, map));
}

function drawSoil(pen: Pen, frame: SnakeFrame, { grid, isSoil }: BoardMap): void {
  const { ground, accent, litter } = themeOf(frame.world, frame);
  pen.rect(grid.margin, 0, grid.size, grid.size, 'black');
  pen.rect(grid.margin, 0, grid.size, grid.size, ground, 0.15);
  pen.sprite('lawn', grid.margin + grid.size / 2, grid.size / 2, {
    width: grid.size,
    height: grid.size,
    colour: ground,
    alpha: 0.05,
  });
  const look = { colour: litter[1], alpha: 0.22, frame: 0 };
  for (const place of LITTER) {
    const cell = place % grid.cells.length;
    look.frame++;
    if (isSoil[cell]) pen.sprite(litter[0], grid.centres[cell].x, grid.centres[cell].y, look);
  }
  drawEdges(pen, grid, frame.tuning.wraps, accent);
}

function drawVents(pen: Pen, { time }: SnakeFrame, { grid, vents, tiles }: BoardMap, alpha: number): void {
  for (const cell of vents) {
    const { x, y } = grid.centres[cell];
    const lightsIn = ventLightsIn(tiles[cell], time);
    const glow = 1 - lightsIn / VENT.warningTime;
    if (lightsIn <= 0) pen.sprite('flame', x, y, { frame: pen.clock * 5 + cell, alpha });
    else {
      if (glow > 0) pen.rect(x - 7, y - 7, 14, 14, 'orange', alpha * (0.25 + 0.55 * glow));
      pen.sprite('vent', x, y, { colour: glow > 0 ? 'yellow' : 'grey', alpha: alpha * 0.8 });
    }
  }
}

function drawFixtures(pen: Pen, frame: SnakeFrame, map: BoardMap, alpha: number): void {
  const { grid } = map;
  const { rock } = themeOf(frame.world, frame);
  for (const track of map.tracks) {
    const [from, to] = [grid.centres[track[0]], grid.centres[track[track.length - 1]]];
    const [left, top] = [Math.min(from.x, to.x) - 6, Math.min(from.y, to.y) - 6];
    pen.rect(left, top, Math.abs(to.x - from.x) + 12, Math.abs(to.y - from.y) + 12, 'brown', 0.25 * alpha);
  }
  drawCells(pen, grid, rock[0], map.rocks, { colour: rock[1], alpha });
  if (isLocked(frame.world, map)) drawCells(pen, grid, 'gate', map.gates, { colour: 'yellow', alpha });
}

export function drawObstacles(pen: Pen, frame: SnakeFrame): void {
  const map = mapOf(frame.world, frame.tuning);
  const alpha = solidityOf(frame);
  pen.cached('fixtures', [map, alpha, isLocked(frame.world, map)], (layer) => drawFixtures(layer, frame, map, alpha));
  drawVents(pen, frame, map, alpha);
}

function drawHedgehog(pen: Pen, frame: SnakeFrame, track: readonly number[]): void {
  const { grid } = frame.tuning;
  const { along, returning } = patrolAt(track, Math.max(0, frame.time));
  const [from, next] = [grid.centres[track[0]], grid.centres[track[1]]];
  const [dx, dy] = [next.x - from.x, next.y - from.y];
  pen.sprite('hedgehog', from.x + dx * along, from.y + dy * along, {
    colour: 'orange',
    frame: along * 2,
    angle: dx === 0 ? 90 : 0,
    flipX: dx + dy < 0 !== returning,
    alpha: solidityOf(frame),
  });
}

/** The rings that have closed, with bricks on the innermost only, and a glow on the one that is next. */
export function drawClosing(pen: Pen, frame: SnakeFrame): void {
  const { world, tuning } = frame;
  const { grid } = tuning;
  const closed = closedRings(world, frame);
  if (closed > 0) {
    pen.cached('closed rings', [closed, grid], (layer) => {
      outline(layer, grid, 0, closed * grid.cellSize, 'black', 0.85);
      outline(layer, grid, 0, closed * grid.cellSize, 'red', 0.16);
      const ring = grid.cells.filter((cell) => grid.ringOf(cell) === closed - 1);
      drawCells(layer, grid, 'brick', ring, { colour: 'red' });
    });
  }
  if (closedRings(world, frame, world.tick + tuning.closeEvery) === closed) return;
  const due = world.deadline + closed * tuning.closeEvery;
  const alpha = 0.7 - (0.3 * (due - frame.time)) / tuning.closeEvery;
  outline(pen, grid, closed * grid.cellSize, grid.cellSize, 'red', alpha);
}

/** The `dark` twist hides the board, but neither food nor snakes. */
export function drawNight(pen: Pen, frame: SnakeFrame): void {
  if (frame.config.twist !== 'dark') return;
  const { grid } = frame.tuning;
  drawDarkness(pen, [{ ...onBoard(frame.at(0) ?? headAt(frame.world.players[0], grid), grid), radius: 104 }]);
}

/** Drawn over the snakes: hedgehogs climb over a body, and a portal hides where one is cut. */
export function drawOverhead(pen: Pen, frame: SnakeFrame): void {
  const { grid, portals, tracks } = mapOf(frame.world, frame.tuning);
  const closed = closedRings(frame.world, frame);
  for (const track of tracks) if (grid.ringOf(track[track.length - 1]) >= closed) drawHedgehog(pen, frame, track);
  const angle = 90 * Math.floor((pen.clock * 4) % 4);
  portals.forEach((cell, index) => {
    const look = { colour: PORTAL_COLOURS[index % 2], frame: index, angle, alpha: solidityOf(frame) };
    if (grid.ringOf(cell) >= closed) pen.sprite('portal', grid.centres[cell].x, grid.centres[cell].y, look);
  });
}
