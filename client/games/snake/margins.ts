// The two strips beside the board: the round's meters on the left, and a card for each snake on the right.

import t from '#text/snake';
import { clamp, range } from '../../../shared/core/maths.ts';
import type { Grid } from '../../../shared/games/snake/grid.ts';
import { isAlive } from '../../../shared/games/snake/world.ts';
import { colourOf, tag } from '../../kit/decor.ts';
import { digits } from '../../kit/numbers.ts';
import type { Area, Pen } from '../../kit/view.ts';
import { chainMeter, goldenMeter, type Meter } from './meters.ts';
import { MODE_VIEWS } from './modes.ts';
import type { SnakeFrame } from './snakes.ts';

const GAUGE_WIDTH = 24;
/** The widest that a meter's or a card's words can be. */
const LABEL_WIDTH = 64;
const READING_WIDTH = 72;
const PIPS_IN_ROW = 7;

/** The x of the middle of each strip's contents, and the height of a card. */
const layoutOf = ({ margin, size }: Grid) => ({
  left: margin / 2 - 2,
  right: size + 1.5 * margin + 2,
  cardHeight: size / 4,
});

/** Labels keep out of them, as a phone crops them off. */
export const aroundMargins = ({ margin, size }: Grid): Area[] =>
  [margin / 2, size + 1.5 * margin].map((x) => ({ x, y: size / 2, width: margin, height: size }));

function drawMeter(pen: Pen, meter: Meter, middle: number, top: number, height: number): void {
  const { label, reading, note, level, colour } = meter;
  const [x, y, bottom] = [middle - GAUGE_WIDTH / 2, top + (note ? 96 : 76), top + height - 14];
  const filled = Math.round((bottom - y) * clamp(level, 0, 1));
  pen.cached(`meter at ${middle} ${top}`, [label, reading, note, filled, colour, height], (layer) => {
    layer.text(label, middle, top + 22, { size: 16, colour, maxWidth: LABEL_WIDTH });
    layer.text(reading, middle, top + 50, { size: 24, maxWidth: READING_WIDTH });
    if (note) layer.text(note, middle, top + 76, { size: 16, colour: 'grey' });
    layer.rect(x - 4, y - 4, GAUGE_WIDTH + 8, bottom - y + 8, 'slate');
    layer.rect(x - 2, y - 2, GAUGE_WIDTH + 4, bottom - y + 4, 'black');
    layer.rect(x, bottom - filled, GAUGE_WIDTH, filled, colour);
    layer.rect(x + 2, bottom - filled, 4, filled, 'white', 0.4);
    for (let notch = bottom - 10; notch > y; notch -= 10) layer.rect(x, notch, GAUGE_WIDTH, 2, 'black', 0.55);
  });
}

/** One pip for each point that it takes to win. */
function drawPips(pen: Pen, frame: SnakeFrame, player: number, top: number): void {
  const { target, grid } = frame.tuning;
  const left = layoutOf(grid).right + 1 - (Math.min(target, PIPS_IN_ROW) * 9) / 2;
  for (const pip of range(target)) {
    const colour = pip < frame.confirmed.players[player].score ? colourOf(frame, player) : 'slate';
    pen.rect(left + (pip % PIPS_IN_ROW) * 9, top + Math.floor(pip / PIPS_IN_ROW) * 10, 7, 8, colour);
  }
}

function drawCard(pen: Pen, frame: SnakeFrame, player: number): void {
  const snake = frame.world.players[player];
  const { right, cardHeight } = layoutOf(frame.tuning.grid);
  const top = player * cardHeight + 6;
  const alive = isAlive(snake);
  const colour = alive ? colourOf(frame, player) : 'slate';
  pen.rect(right - 34, top, 68, cardHeight - 12, player === frame.me ? colourOf(frame, player) : 'night');
  pen.rect(right - 32, top + 2, 64, cardHeight - 16, 'night');
  pen.sprite('face', right, top + 22, { colour, scale: 4 });
  tag(pen, frame, player, right, top + 48);
  pen.text(alive ? digits(snake.length) : t.meters.out(), right, top + 70, {
    size: 16,
    colour: alive ? 'white' : 'grey',
    maxWidth: LABEL_WIDTH,
  });
  if (frame.tuning.target < Infinity) drawPips(pen, frame, player, top + 84);
  else if (alive) pen.text(t.meters.long(), right, top + 90, { colour: 'grey', maxWidth: LABEL_WIDTH });
}

/** Drawn over the snakes, which cuts them off cleanly at an edge that wraps. */
export function drawMargins(pen: Pen, frame: SnakeFrame): void {
  const { grid } = frame.tuning;
  const { left, right, cardHeight } = layoutOf(grid);
  for (const x of [0, grid.margin + grid.size]) pen.rect(x, 0, grid.margin, grid.size, 'black');
  const meters = MODE_VIEWS[frame.config.mode].meters(frame);
  const height = grid.size / meters.length;
  for (const [index, meter] of meters.entries()) drawMeter(pen, meter, left, index * height, height);
  frame.world.players.forEach((snake, player) => {
    const { score } = frame.confirmed.players[player];
    const shown = [isAlive(snake), snake.length, snake.late, score, frame.me, frame.seats[player], frame.tuning];
    if (!snake.gone) pen.cached(`card ${player}`, shown, (layer) => drawCard(layer, frame, player));
  });
  if (frame.config.players > 1) return;
  const extra = frame.tuning.chainSteps > 0 ? chainMeter(frame, 0) : goldenMeter(frame);
  drawMeter(pen, extra, right, cardHeight, grid.size - cardHeight);
}
