// All that moves: paddles, balls, capsules and bolts.
import { BONUSES } from '../../../shared/games/breakout/bricks.ts';
import { boltY, capsuleAt, End, endOf, paddleY, velocityOf } from '../../../shared/games/breakout/field.ts';
import { ballId } from '../../../shared/games/breakout/index.ts';
import { halfWidthOf } from '../../../shared/games/breakout/pace.ts';
import { has, inFlight, inPlay, POWERS, SUBPIXELS } from '../../../shared/games/breakout/world.ts';
import { colourOf, inDrawingOrder, playersInFocus, tag } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import { type BreakoutFrame, GIFT_COLOURS } from './looks.ts';
import { drawCharge, drawNumber } from './teamwork.ts';
import { drawUpgrades } from './upgrades.ts';

/** How many ticks back a ball's tail reaches, and for how many a paddle gives under a ball. */
const TAIL = 6;
const RECOIL = 6;
/** From the lowest paddle to the labels, which stay clear of every row. */
const TAG_GAP = 20;

export function drawPaddles(pen: Pen, frame: BreakoutFrame): void {
  for (const player of inDrawingOrder(frame)) drawPaddle(pen, frame, player);
}

function drawPaddle(pen: Pen, frame: BreakoutFrame, player: number): void {
  const { world, tuning } = frame;
  const paddle = world.players[player];
  const at = frame.at(player);
  if (!at) return;
  const flipY = endOf(player, tuning) === End.top;
  const back = flipY ? -1 : 1;
  const halfWidth = halfWidthOf(world, paddle, frame);
  const colour = colourOf(frame, player);
  const struck = world.balls.some(
    (ball) =>
      inFlight(ball) &&
      ball.down === flipY &&
      world.tick - ball.since < RECOIL &&
      Math.abs(ball.y / SUBPIXELS - at.y) <= tuning.paddleHeight &&
      Math.abs(ball.x / SUBPIXELS - at.x) < 2 * halfWidth,
  );
  const y = at.y + (struck ? 2 * back : 0);

  drawUpgrades(pen, frame, player, { x: at.x, y, width: 2 * halfWidth, height: tuning.paddleHeight });
  const deck = { colour, flipY, flash: struck, width: 2 * halfWidth - 12, height: tuning.paddleHeight };
  pen.sprite('deck', at.x, y, deck);
  if (has(paddle, 'catch', world.tick)) pen.rect(at.x - deck.width / 2, y - 5 * back - 2, deck.width, 4, 'lime');
  for (const side of [-1, 1]) {
    const x = at.x + side * (halfWidth - 5);
    if (has(paddle, 'laser', world.tick)) pen.sprite('gun', x, y - 8 * back, { flipY });
    pen.sprite('cap', x, y, { flipX: side > 0, flipY });
  }
  tag(pen, frame, player, at.x, paddleY(tuning.twoEnded ? player : 0, frame) + TAG_GAP * back);
}

export function drawBalls(pen: Pen, frame: BreakoutFrame): void {
  const { world, config } = frame;
  world.balls.forEach((ball, slot) => {
    const at = inPlay(ball) && frame.at(ballId(world, slot));
    if (!at) return;
    const burns = has(world.players[ball.owner], 'fireball', world.tick);
    const colour = config.players === 1 ? 'white' : colourOf(frame, ball.owner);
    const velocity = velocityOf(ball);
    const length = inFlight(ball) ? Math.min(TAIL, frame.time - ball.since) : 0;
    for (let ago = Math.floor(length); ago > 0; ago--) {
      const fade = 1 - ago / (TAIL + 1);
      const look = { colour: burns ? 'orange' : colour, alpha: 0.4 * fade, scale: 1 + fade } as const;
      pen.sprite('orb', at.x - (velocity.x * ago) / SUBPIXELS, at.y - (velocity.y * ago) / SUBPIXELS, look);
    }
    if (burns) pen.sprite('flame', at.x, at.y, { frame: pen.clock * 12, scale: 2.5 });
    const isPassed = frame.tuning.mostPasses > 0;
    if (isPassed) drawCharge(pen, frame, ball, at);
    pen.sprite('orb', at.x, at.y, { colour, upright: true, scale: isPassed ? 2.5 : burns ? 1.5 : 2 });
    if (isPassed) drawNumber(pen, frame, ball.owner, at.x, at.y);
  });
}

export function drawCapsulesAndBolts(pen: Pen, frame: BreakoutFrame): void {
  const { world, time, tuning } = frame;
  for (const bolt of world.bolts.filter(inPlay)) {
    const flipY = endOf(bolt.owner, tuning) === End.top;
    pen.sprite('bolt', bolt.x, boltY(bolt, time, frame), { frame: time / 4, flipY, scale: 3 });
  }
  for (const capsule of world.capsules) {
    if (capsule.bonus === 0) continue;
    const { gift } = BONUSES[capsule.bonus];
    const { x, y } = capsuleAt(capsule, time, tuning);
    pen.sprite(gift, x, y, { colour: GIFT_COLOURS[gift], frame: pen.clock * 4, upright: true });
  }
}

/** What the players at this screen have caught, each beside a bar that runs down. Several have a row each. */
export function drawPowers(pen: Pen, frame: BreakoutFrame): void {
  const { world, time, tuning, local } = frame;
  playersInFocus(frame).forEach((player, row) => {
    const paddle = world.players[player];
    const y = pen.field.height - 15 - row * 12;
    POWERS.filter((power) => has(paddle, power, world.tick)).forEach((power, place) => {
      const colour = GIFT_COLOURS[power];
      const barColour = local ? colourOf(frame, player) : colour;
      const x = 18 + place * 50;
      const left = Math.min(1, (paddle.until[POWERS.indexOf(power)] - time) / tuning.lasts[power]);
      pen.screen.sprite(power, x + 8, y, { colour, scale: 1 });
      pen.screen.rect(x + 19, y - 3, 26, 6, barColour, 0.25);
      pen.screen.rect(x + 19, y - 3, 26 * left, 6, barColour);
    });
  });
}
