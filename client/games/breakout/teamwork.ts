// Passes and locks, which the field has to teach without words.
import { type Point, range } from '../../../shared/core/maths.ts';
import { brickIn, dentsIn } from '../../../shared/games/breakout/bricks.ts';
import { centreOf } from '../../../shared/games/breakout/field.ts';
import { cageAt, cagesOf, isShut } from '../../../shared/games/breakout/locks.ts';
import { isCharged } from '../../../shared/games/breakout/passes.ts';
import { type Ball, inFlight, type Lock } from '../../../shared/games/breakout/world.ts';
import { presentIn } from '../../../shared/match/world.ts';
import { colourOf } from '../../kit/decor.ts';
import { digits } from '../../kit/numbers.ts';
import { drawTrail } from '../../kit/trail.ts';
import type { Art, Pen } from '../../kit/view.ts';
import type { BreakoutFrame } from './looks.ts';

/** How far above the paddles a falling ball starts to point at whoever should take it. */
const CALL_HEIGHT = 190;
const LINK = 8;
const ORBIT = 12;

const BODY = '111111111113 122222222223 122222222223 122222222223 122222222223 122222222223 133333333333';

export const teamworkArt: Record<string, readonly Art[]> = {
  /** Shut, and open. */
  lock: [
    `............ ....wwww.... ...we..ew... ...w....w... ${BODY}`,
    `.......wwww. ......we..ew ......w....w ......w..... ${BODY}`,
  ],
  link: ['.22. 2..2 .22.'],
  cage: [`.....11..... ..11111111.. .1..1..1..1. ${'1...1..1...1 '.repeat(6)}222222222222 333333333333`],
  star: [
    '....y.... ....y.... ..o.w.o.. ...www... yywwwwwyy ...www... ..o.w.o.. ....y.... ....y....',
    'y.......y .y..o..y. ..ywwwy.. ..wwwww.. .owwwwwo. ..wwwww.. ..ywwwy.. .y..o..y. y.......y',
  ],
};

export function drawNumber(pen: Pen, frame: BreakoutFrame, player: number, x: number, y: number): void {
  pen.text(digits(frame.seats[player] + 1), x + 0.5, y + 0.5, { colour: 'black' });
}

/** A lock has its player's colour and number. Once they have turned it, its half of the chain lights up. */
function drawLock(pen: Pen, frame: BreakoutFrame, lock: Lock, cage: Point): void {
  const { world, tuning } = frame;
  const { x, y } = centreOf(lock.cell, tuning);
  const colour = colourOf(frame, lock.player);
  const shut = isShut(world, lock);
  if (!shut && !lock.turned) return;
  for (let along = 2 * LINK; along <= Math.abs(cage.x - x) - 2 * LINK; along += LINK) {
    pen.sprite('link', x + Math.sign(cage.x - x) * along, y, { colour: shut ? 'grey' : colour });
  }
  pen.sprite('lock', x, y - 1, { colour, frame: Number(!shut), alpha: shut ? 1 : 0.45 });
  if (!shut) return;
  drawNumber(pen, frame, lock.player, x, y + 3);
  const cell = world.cells[lock.cell];
  if (dentsIn(cell) > 0) pen.sprite('crack', x, y + 3, { alpha: dentsIn(cell) / brickIn(cell).hits });
}

export function drawCages(pen: Pen, frame: BreakoutFrame): void {
  for (const locks of cagesOf(frame.world)) {
    const cage = cageAt(locks, frame.tuning);
    for (const lock of locks) drawLock(pen, frame, lock, cage);
    pen.sprite('star', cage.x, cage.y + 1, { frame: pen.clock * 2.5 });
    pen.sprite('cage', cage.x, cage.y, { colour: 'grey', scale: 2.5 });
  }
}

/** Who should take a ball: the player at this screen, or the only other one. */
function receiverOf({ owner }: Ball, { world, me }: BreakoutFrame): number | undefined {
  const others = presentIn(world).filter((player) => player !== owner);
  return others.length === 1 ? others[0] : others.find((player) => player === me);
}

/** A dotted line from a falling ball to the paddle that would make it a pass. */
function drawCall(pen: Pen, frame: BreakoutFrame, ball: Ball, at: Point): void {
  const receiver = receiverOf(ball, frame);
  const paddle = receiver === undefined ? undefined : frame.at(receiver);
  if (receiver === undefined || !paddle || at.y > paddle.y) return;
  const alpha = Math.min(0.8, 2 * (1 - (paddle.y - at.y) / CALL_HEIGHT));
  drawTrail(pen, paddle, at, { mark: 4, colour: colourOf(frame, receiver), alpha });
}

/** Under a team's ball: its call, and a spark for each pass or a star at full charge. */
export function drawCharge(pen: Pen, frame: BreakoutFrame, ball: Ball, at: Point): void {
  if (inFlight(ball) && ball.down) drawCall(pen, frame, ball, at);
  if (isCharged(ball, frame.tuning)) {
    pen.sprite('star', at.x, at.y, { scale: 3.5, angle: pen.clock * 240 });
    return;
  }
  for (const spark of range(ball.passes)) {
    const angle = pen.clock * 8 + spark * Math.PI;
    pen.sprite('star', at.x + ORBIT * Math.cos(angle), at.y + ORBIT * Math.sin(angle), { scale: 1 });
  }
}
