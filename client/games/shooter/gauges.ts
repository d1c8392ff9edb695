// What is written on the field: progress, the boss's health, one's own chain and weapons, and banners.
import { FIELD_HEIGHT, FIELD_WIDTH, seconds } from '../../../shared/core/units.ts';
import { isArmed } from '../../../shared/games/shooter/bombs.ts';
import { bossAge, bossHealth } from '../../../shared/games/shooter/boss.ts';
import { chainOf, multiplierOf } from '../../../shared/games/shooter/scoring.ts';
import { placeOf } from '../../../shared/games/shooter/timetable.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { bar, colourOf } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import { BOMB_COLOUR, focusOf, PICK_UP_COLOURS, placeLook, type ShooterFrame } from './looks.ts';

const MIDDLE = FIELD_WIDTH / 2;
const FOOT = FIELD_HEIGHT - 16;
/** A title card stays for this long once its stage is under way, and fades in the last of it. */
const CARD = { lasts: seconds(2), fades: seconds(0.5) };

/** How far it is to the boss, and then how much of the boss is left. */
function drawProgress(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const age = bossAge(world, tuning, time);
  const name = placeLook(frame).boss.toUpperCase();
  if (age < 0) {
    bar(pen, MIDDLE - 100, 8, 200, 3, 1 + age / tuning.boss.arrives, 'grey');
    pen.rect(MIDDLE + 102, 6, 7, 7, 'red');
  } else if (world.bossEndedAt === 0) {
    pen.text(name, MIDDLE - 40, 16, { colour: 'red', size: 16, align: 'right' });
    const left = 1 - world.bossDamage / bossHealth(world, tuning);
    bar(pen, MIDDLE - 30, 10, 260, 10, Math.min(left, age / tuning.boss.entrance), 'red');
  }
  if (age < -tuning.boss.alarm || age >= tuning.boss.entrance / 4) return;
  const alpha = pen.reducedMotion ? 1 : 0.75 + 0.25 * Math.sin(age / 6);
  for (const y of [62, 130]) pen.rect(0, y, FIELD_WIDTH, 2, 'red', alpha * 0.6);
  pen.text('WARNING', MIDDLE, 86, { colour: 'red', size: 24, alpha });
  pen.text(`THE ${name} IS COMING`, MIDDLE, 114, { size: 16, alpha });
}

function drawEquipment(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const player = focusOf(frame);
  if (player < 0) return;
  const ship = world.players[player];
  if (tuning.hearts > 0 && frame.confirmed.players[player].hearts === 0) {
    pen.text('YOU ARE OUT', MIDDLE, FOOT, { colour: 'red', size: 16 });
    return;
  }
  (['spread', 'rapid'] as const).forEach((kind, place) => {
    const x = 186 + place * 76;
    const colour = PICK_UP_COLOURS[kind];
    pen.sprite(kind, x, FOOT, { colour, scale: 1.5, alpha: ship[kind] > 0 ? 0.9 : 0.35 });
    const levels = (kind === 'spread' ? tuning.guns : tuning.reload).length - 1;
    for (let level = 0; level < levels; level++) {
      pen.rect(x + 24 + level * 10, FOOT - 6, 7, 12, level < ship[kind] ? colour : 'slate', 0.9);
    }
  });
  if (tuning.grazesABomb > 0) {
    pen.sprite('bomb', 328, FOOT, { colour: 'orange', scale: 1.5, alpha: isArmed(ship, tuning) ? 1 : 0.5 });
    bar(pen, 340, FOOT - 6, 54, 12, ship.charge / tuning.grazesABomb, BOMB_COLOUR);
  }
  const kills = chainOf(ship, tuning, time);
  if (kills < 2) return;
  const colour = colourOf(frame, player);
  pen.text(`CHAIN ${kills}`, FIELD_WIDTH - 72, FOOT - 2, { size: 16, align: 'right', alpha: 0.85 });
  pen.text(`×${multiplierOf(kills, tuning)}`, FIELD_WIDTH - 10, FOOT - 4, { colour, size: 24, align: 'right' });
  bar(pen, FIELD_WIDTH - 200, FOOT + 9, 190, 3, 1 - (time - ship.killedAt) / tuning.chain.lasts, colour);
}

/** It stays out of the middle of the field, as a heat does not stop for it. */
function drawTitleCard(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const alpha = Math.min(1, (Math.max(0, world.began) + CARD.lasts - time) / CARD.fades);
  if (alpha <= 0) return;
  const { name, colour, advice } = placeLook(frame);
  const hasHazard = placeOf(tuning, world.stage).hazard !== undefined;
  const [top, height] = [36, hasHazard ? 104 : 76];
  pen.rect(0, top, FIELD_WIDTH, height, 'black', alpha * 0.6);
  for (const y of [top, top + height - 2]) pen.rect(0, y, FIELD_WIDTH, 2, colour, alpha);
  pen.text(`STAGE ${world.stage + 1}`, MIDDLE, top + 20, { colour: 'grey', size: 16, alpha });
  pen.text(name, MIDDLE, top + 50, { colour, size: 24, alpha });
  if (hasHazard) pen.text(advice, MIDDLE, top + 83, { size: 16, alpha });
}

export function drawGauges(pen: Pen, frame: ShooterFrame): void {
  const { world, tuning } = frame;
  drawProgress(pen, frame);
  drawEquipment(pen, frame);
  drawTitleCard(pen, frame);
  if (world.bossEndedAt > 0 && world.outcome === Outcome.open) {
    const beaten = world.bossDamage >= bossHealth(world, tuning);
    pen.text(beaten ? 'STAGE CLEAR' : 'IT GOT AWAY', MIDDLE, 96, { colour: beaten ? 'lime' : 'grey', size: 24 });
  }
}
