// What lies on the board for a while. Dotted lines show what belongs together, and small faces how many it takes.

import { clamp, type Point } from '../../../shared/core/maths.ts';
import { headAt } from '../../../shared/games/snake/body.ts';
import { Direction, NONE } from '../../../shared/games/snake/grid.ts';
import { helpersOf } from '../../../shared/games/snake/prizes.ts';
import { huntersOf } from '../../../shared/games/snake/teamwork.ts';
import { MELON, MOUSE, ROCKS } from '../../../shared/games/snake/tuning-3.ts';
import type { Prize } from '../../../shared/games/snake/world.ts';
import { colourOf } from '../../kit/decor.ts';
import { drawTrail } from '../../kit/trail.ts';
import type { Pen } from '../../kit/view.ts';
import { drawTimeRing, hopAt, sproutOf } from './food.ts';
import type { SnakeFrame } from './snakes.ts';

const CAGE_LIFT = 20;
const FADE_TIME = 60;

type DrawPrize = (pen: Pen, frame: SnakeFrame, prize: Prize, look: { scale: number; alpha: number }) => void;

/** Two faces, which light up as players take their parts. */
function drawPair(pen: Pen, frame: SnakeFrame, { x, y }: Point, players: number[], alpha: number): void {
  for (const place of [0, 1]) {
    const player = players[place] ?? NONE;
    const look = { colour: colourOf(frame, player), scale: 1.5, alpha: player === NONE ? 0.4 * alpha : alpha };
    pen.sprite('face', x + 16 * place - 8, y + (y > frame.tuning.grid.size - 32 ? -22 : 22), look);
  }
}

/** The cage sinks back as its time runs out. */
const drawMelon: DrawPrize = (pen, frame, melon, look) => {
  const { centres } = frame.tuning.grid;
  const [at, plate] = [centres[melon.cell], centres[melon.plate]];
  const helpers = helpersOf(frame.world, melon);
  const isOpen = helpers.length > 0;
  const colour = colourOf(frame, helpers[0] ?? NONE);
  const lift = isOpen ? clamp((2 * (melon.heldUntil - frame.time)) / MELON.staysOpen, 0.3, 1) : 0;
  drawTrail(pen, plate, at, { mark: isOpen ? 5 : 4, colour, alpha: look.alpha * (isOpen ? 0.9 : 0.5) });
  pen.sprite('plate', plate.x, plate.y, { ...look, colour, frame: Number(isOpen) });
  pen.sprite('melon', at.x, at.y + 2, look);
  pen.sprite('cage', at.x, at.y - CAGE_LIFT * lift, { ...look, colour: 'grey', alpha: look.alpha * (1 - 0.6 * lift) });
  drawPair(pen, frame, at, helpers.slice(0, 1), look.alpha);
};

const drawMouse: DrawPrize = (pen, frame, mouse, look) => {
  const { world, tuning } = frame;
  const { left, ...at } = hopAt(frame, mouse, MOUSE.hopTime);
  const helpers = helpersOf(world, mouse);
  const isFrozen = helpers.length > 0;
  const hunters = isFrozen ? helpers : huntersOf(world, frame, mouse);
  for (const player of hunters) {
    const head = frame.at(player) ?? headAt(world.players[player], tuning.grid);
    // Across an edge that wraps, the line would cross the whole board.
    const isNear = Math.hypot(head.x - at.x, head.y - at.y) < tuning.grid.size / 2;
    if (isNear) drawTrail(pen, head, at, { mark: isFrozen ? 5 : 4, colour: colourOf(frame, player), alpha: 0.8 });
  }
  const tremble = isFrozen ? Math.sin(pen.clock * 40) : 0;
  const pose = mouse.hops >= MOUSE.maxHops ? 2 : Number(left > 0);
  pen.sprite('mouse', at.x + tremble, at.y, { ...look, frame: pose, flipX: mouse.way === Direction.left });
  drawPair(pen, frame, at, hunters, look.alpha);
};

/** It is dim to its owner, who cannot fetch it. */
const drawEgg: DrawPrize = (pen, frame, { cell, owner, grewAt, fadesAt }, { scale }) => {
  const at = frame.tuning.grid.centres[cell];
  const colour = colourOf(frame, owner);
  const angle = 14 * Math.sin(pen.clock * 8);
  drawTimeRing(pen, at, (fadesAt - frame.time) / (fadesAt - grewAt), colour);
  pen.sprite('egg', at.x, at.y, { colour, scale, angle, alpha: owner === frame.me ? 0.5 : 1 });
};

/** A mark that it falls on, then a rock with the time until it cracks, and then a gem. */
const drawRock: DrawPrize = (pen, { time, tuning }, { cell, grewAt, heldUntil }, { alpha }) => {
  const { x, y } = tuning.grid.centres[cell];
  const toFall = Math.max(0, 1 - (time - grewAt) / ROCKS.fallTime);
  if (time >= heldUntil) return pen.sprite('gem', x, y, { colour: 'green', alpha, scale: 2.5 });
  drawTimeRing(pen, { x, y }, toFall > 0 ? 1 : (heldUntil - time) / (ROCKS.cracksAfter - ROCKS.fallTime), 'orange');
  pen.sprite('rock', x, y - 160 * toFall ** 0.5, { colour: 'orange', alpha: toFall > 0 ? 0.5 : 1, scale: 2.25 });
};

const drawPresent: DrawPrize = (pen, { tuning }, { cell }, look) =>
  pen.sprite('present', tuning.grid.centres[cell].x, tuning.grid.centres[cell].y, { ...look, colour: 'green' });

/** By `PrizeKind`. */
const DRAW = [drawMelon, drawMouse, drawEgg, drawRock, drawPresent];

export function drawPrizes(pen: Pen, frame: SnakeFrame): void {
  for (const prize of frame.world.prizes) {
    const alpha = clamp((prize.fadesAt - frame.time) / FADE_TIME, 0.3, 1);
    DRAW[prize.kind](pen, frame, prize, { scale: sproutOf(frame, prize), alpha });
  }
}
