// What is written on the field: progress, the boss's health, one's own chain and weapons, and banners.
import t from '#text/shooter';
import { seconds } from '../../../shared/core/units.ts';
import { isArmed } from '../../../shared/games/shooter/bombs.ts';
import { bossAge, bossHealth } from '../../../shared/games/shooter/boss.ts';
import { chainLasts, chainOf, multiplierOf } from '../../../shared/games/shooter/scoring.ts';
import { placeOf } from '../../../shared/games/shooter/timetable.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { bar, colourOf, focusOf, middleOf } from '../../kit/decor.ts';
import { digits, times } from '../../kit/numbers.ts';
import type { Pen } from '../../kit/view.ts';
import { BOMB_COLOUR, PICK_UP_COLOURS, placeLook, type ShooterFrame } from './looks.ts';

/** A title card stays for this long once its stage is under way, and fades in the last of it. */
const CARD = { lasts: seconds(2), fades: seconds(0.5) };

/** How far it is to the boss, and then how much of the boss is left. */
function drawProgress(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const age = bossAge(world, tuning, time);
  const middle = middleOf(pen);
  const { text } = placeLook(frame);
  if (age < 0) {
    bar(pen, middle - 100, 8, 200, 3, 1 + age / tuning.boss.arrives, 'grey');
    pen.rect(middle + 102, 6, 7, 7, 'red');
  } else if (world.bossEndedAt === 0) {
    pen.text(text.boss(), middle - 40, 16, { colour: 'red', size: 16, align: 'right', maxWidth: middle - 48 });
    const left = 1 - world.bossDamage / bossHealth(world, tuning);
    bar(pen, middle - 30, 10, middle - 60, 10, Math.min(left, age / tuning.boss.entrance), 'red');
  }
  if (age < -tuning.boss.alarm || age >= tuning.boss.entrance / 4) return;
  const alpha = pen.reducedMotion ? 1 : 0.75 + 0.25 * Math.sin(age / 6);
  for (const y of [62, 130]) pen.rect(0, y, pen.field.width, 2, 'red', alpha * 0.6);
  pen.text(t.warning(), middle, 86, { colour: 'red', size: 24, alpha });
  pen.text(text.bossComing(), middle, 114, { size: 16, alpha });
}

function drawEquipment(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const player = focusOf(frame);
  if (player < 0) return;
  const foot = pen.field.height - 16;
  const left = pen.field.width - 454;
  const ship = world.players[player];
  if (tuning.hearts > 0 && frame.confirmed.players[player].hearts === 0) {
    pen.text(t.out(), middleOf(pen), foot, { colour: 'red', size: 16 });
    return;
  }
  (['spread', 'rapid'] as const).forEach((kind, place) => {
    const x = left + place * 76;
    const colour = PICK_UP_COLOURS[kind];
    pen.sprite(kind, x, foot, { colour, scale: 1.5, alpha: ship[kind] > 0 ? 0.9 : 0.35 });
    const levels = (kind === 'spread' ? tuning.guns : tuning.reload).length - 1;
    for (let level = 0; level < levels; level++) {
      pen.rect(x + 24 + level * 10, foot - 6, 7, 12, level < ship[kind] ? colour : 'slate', 0.9);
    }
  });
  if (tuning.grazesABomb > 0) {
    pen.sprite('bomb', left + 142, foot, { colour: 'orange', scale: 1.5, alpha: isArmed(ship, tuning) ? 1 : 0.5 });
    bar(pen, left + 154, foot - 6, 54, 12, ship.charge / tuning.grazesABomb, BOMB_COLOUR);
  }
  const kills = chainOf(ship, tuning, time);
  if (kills < 2) return;
  const colour = colourOf(frame, player);
  pen.text(t.chain({ kills }), pen.field.width - 72, foot - 2, {
    size: 16,
    align: 'right',
    alpha: 0.85,
    maxWidth: 168,
  });
  pen.text(times(multiplierOf(kills, tuning)), pen.field.width - 10, foot - 4, { colour, size: 24, align: 'right' });
  bar(pen, pen.field.width - 200, foot + 9, 190, 3, 1 - (time - ship.killedAt) / chainLasts(ship, tuning), colour);
}

/** It stays out of the middle of the field, as a heat does not stop for it. */
function drawTitleCard(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const alpha = Math.min(1, (Math.max(0, world.began) + CARD.lasts - time) / CARD.fades);
  if (alpha <= 0) return;
  const { text, colour } = placeLook(frame);
  const hasHazard = placeOf(tuning, world.stage).hazard !== undefined;
  const middle = middleOf(pen);
  const [top, height] = [36, hasHazard ? 104 : 76];
  pen.rect(0, top, pen.field.width, height, 'black', alpha * 0.6);
  for (const y of [top, top + height - 2]) pen.rect(0, y, pen.field.width, 2, colour, alpha);
  pen.text(t.stage({ progress: digits(world.stage + 1) }), middle, top + 20, { colour: 'grey', size: 16, alpha });
  pen.text(text.name(), middle, top + 50, { colour, size: 24, alpha });
  if (hasHazard) pen.text(text.advice(), middle, top + 83, { size: 16, alpha });
}

export function drawGauges({ screen: pen }: Pen, frame: ShooterFrame): void {
  const { world, tuning } = frame;
  drawProgress(pen, frame);
  drawEquipment(pen, frame);
  drawTitleCard(pen, frame);
  if (world.bossEndedAt > 0 && world.outcome === Outcome.open) {
    const beaten = world.bossDamage >= bossHealth(world, tuning);
    pen.text(beaten ? t.cleared() : t.escaped(), middleOf(pen), 96, { colour: beaten ? 'lime' : 'grey', size: 24 });
  }
}
