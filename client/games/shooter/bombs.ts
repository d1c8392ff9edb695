// Draws the bomb: its charge round the ship, the line that sets it off, what a new player needs to know, and its wave.
import t from '#text/shooter';
import { seconds } from '../../../shared/core/units.ts';
import { isArmed, waveX } from '../../../shared/games/shooter/bombs.ts';
import { isFlying, type Ship } from '../../../shared/games/shooter/world.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import { colourOf, playersInFocus } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import { BOMB_COLOUR, type ShooterFrame, shipAt } from './looks.ts';

/** About as far out as a bullet is grazed. */
const RING_RADIUS = 31;
/** From a ship's middle to its nose. */
const NOSE = 16;
/** It is shown between these shares of the first timetable, to a player with fewer than so many grazes. */
export const GRAZE_LESSON = { from: 0.6, until: 1, grazes: 3 };
/** Keeping a bomb is a fair choice, so the reminder to use it comes only now and then. */
const BOMB_LESSON = { every: seconds(16), lasts: seconds(4) };

/** A lamp for each graze that a bomb takes, in a ring that shows how close a bullet must come. */
function drawCharge(pen: Pen, x: number, y: number, charge: number, full: number): void {
  const turned = charge < full ? 0 : pen.clock * 2.5;
  for (let lamp = 0; lamp < full; lamp++) {
    const angle = ((lamp + 0.5) * 2 * Math.PI) / full + turned;
    const [left, top] = [x + Math.sin(angle) * RING_RADIUS, y - Math.cos(angle) * RING_RADIUS];
    if (charge === full) pen.sprite('spark', left, top, { scale: 1.5, colour: BOMB_COLOUR });
    else pen.rect(left - 2, top - 2, 4, 4, lamp < charge ? BOMB_COLOUR : 'slate', 0.9);
  }
}

/** The edge of the ships' quarter, with a bomb on it that is level with the ship. */
function drawTrigger(pen: Pen, edge: number, y: number): void {
  const colour = BOMB_COLOUR;
  for (let top = 4; top < pen.field.height; top += 40) pen.rect(edge, top, 2, 24, colour, 0.45);
  const nudge = (pen.clock * 24) % 12;
  for (const back of [44, 32]) pen.sprite('chevron', edge - back + nudge, y, { colour, alpha: 0.6 });
  pen.sprite('bomb', edge + 4, y, { colour: 'orange', frame: pen.clock * 3, upright: true });
}

/** What a player has still to learn: grazing, once the first guns are due, and then setting off a bomb. */
function lessonFor(ship: Ship, { world, time, tuning }: ShooterFrame): string[] {
  if (isArmed(ship, tuning)) {
    const reminds = !ship.bombScores && time % BOMB_LESSON.every < BOMB_LESSON.lasts;
    return reminds ? t.lessons.bomb().split('\n') : [];
  }
  const progress = (time - world.began) / tuning.timetable.last;
  const isDue = world.stage === 0 && progress > GRAZE_LESSON.from && progress < GRAZE_LESSON.until;
  return isDue && ship.bombs === 0 && ship.grazes < GRAZE_LESSON.grazes ? t.lessons.graze().split('\n') : [];
}

export function drawBombGuides(pen: Pen, frame: ShooterFrame): void {
  for (const player of playersInFocus(frame)) drawGuidesFor(pen, frame, player);
}

function drawGuidesFor(pen: Pen, frame: ShooterFrame, player: number): void {
  const { world, tuning } = frame;
  if (tuning.grazesABomb === 0 || !isFlying(world.players[player])) return;
  const ship = world.players[player];
  const { x, y } = shipAt(frame, player);
  const edge = tuning.ship.right + NOSE;
  drawCharge(pen, x, y, ship.charge, tuning.grazesABomb);
  // No bomb goes off during an offer.
  if (isChoosing(world)) return;
  if (isArmed(ship, tuning)) drawTrigger(pen, edge, y);
  // There is space for one lesson.
  if (frame.local && player !== frame.local[0]) return;
  // Clear of the ships' quarter, whichever side of the screen that is.
  const { width, height } = pen.screen.field;
  const [left, foot] = pen.turned ? [0, height - edge] : [edge, height];
  const lettering = { colour: BOMB_COLOUR, size: 16, alpha: 0.9, maxWidth: width - left - 16 };
  lessonFor(ship, frame).forEach((line, row) => {
    pen.screen.text(line, (left + width) / 2, foot - 76 + row * 22, lettering);
  });
}

export function drawShockWaves(pen: Pen, frame: ShooterFrame): void {
  frame.world.players.forEach((ship, player) => {
    const x = waveX(ship, frame.tuning, frame.time);
    if (x !== undefined)
      pen.sprite('wave', x - 70, pen.field.height / 2, { colour: colourOf(frame, player), scale: 6, alpha: 0.8 });
  });
}
