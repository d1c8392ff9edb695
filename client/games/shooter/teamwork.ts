// Draws what takes two: beams and their sweeps, the way to a beacon, and a boss's shield.
import type { Point } from '../../../shared/core/maths.ts';
import { gapOf, isStrung, neighboursIn, sweepX } from '../../../shared/games/shooter/beams.ts';
import { bossAt } from '../../../shared/games/shooter/boss.ts';
import { guardedAgainst } from '../../../shared/games/shooter/strikes.ts';
import { BEAM } from '../../../shared/games/shooter/tuning-3.ts';
import { isFlying } from '../../../shared/games/shooter/world.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import { colourOf, localPlayers } from '../../kit/decor.ts';
import { digits, times } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import { drawTrail } from '../../kit/trail.ts';
import type { Pen } from '../../kit/view.ts';
import { type ShooterFrame, shipAt } from './looks.ts';

const BEAM_STEP = 6;
const SWEEP_STEP = 14;
/** Two arrows outside a ship's shield and lamps, toward something that it should fly to. */
const WAY = { mark: 'chevron', clearance: 44, reach: 72 };
/** In radians from the way to the ship that it faces. */
const PLATES = [-0.8, -0.6, -0.4, -0.2, 0, 0.2, 0.4, 0.6, 0.8];
const GUARD_RADIUS = 66;

/** Each half has its ship's colour, and turns white from the ship to the middle as it charges. */
function drawHalfBeam(pen: Pen, from: Point, to: Point, colour: Colour, charge: number): void {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / BEAM_STEP / 2);
  for (let step = 1; step <= steps; step++) {
    const along = step / steps / 2;
    const ripple = pen.reducedMotion ? 0 : (1 + 2 * charge) * Math.sin(step * 1.3 - pen.clock * 14);
    const [x, y] = [from.x + (to.x - from.x) * along + ripple, from.y + (to.y - from.y) * along];
    const isCharged = along <= charge / 2;
    const half = isCharged ? 5 : 2;
    pen.rect(x - half, y - BEAM_STEP / 2, 2 * half, BEAM_STEP, colour, 0.8);
    if (isCharged) pen.rect(x - 2, y - BEAM_STEP / 2, 4, BEAM_STEP, 'white');
  }
}

function drawBeams(pen: Pen, frame: ShooterFrame): void {
  const { world } = frame;
  for (const pair of neighboursIn(world)) {
    const gap = gapOf(world, pair);
    const charge = Math.min(...pair.map((player) => world.players[player].beam)) / BEAM.charge;
    const [upper, lower] = pair.map((player) => shipAt(frame, player));
    const streak = Math.min(...pair.map((player) => world.players[player].streak));
    const lettering = { size: 16, colour: isStrung(gap) ? 'white' : 'red' } as const;
    if (streak > 0) pen.text(times(1 + streak), (upper.x + lower.x) / 2 + 30, (upper.y + lower.y) / 2, lettering);
    for (const [player, other] of [pair, [pair[1], pair[0]]]) {
      const [from, to] = [shipAt(frame, player), shipAt(frame, other)];
      const { unstrung } = world.players[player];
      if (isStrung(gap)) drawHalfBeam(pen, from, to, colourOf(frame, player), charge);
      else if (unstrung > 0 && gap > BEAM.longest)
        drawTrail(pen, from, to, { ...WAY, colour: colourOf(frame, other), alpha: 0.5 });
    }
  }
}

function drawSweeps(pen: Pen, frame: ShooterFrame): void {
  frame.world.players.forEach(({ sweep }, upper) => {
    const x = sweepX(sweep, frame.tuning, frame.time);
    if (x === undefined) return;
    const [top, height] = [sweep.top - BEAM.overhang, sweep.bottom - sweep.top + 2 * BEAM.overhang];
    const count = Math.ceil(height / SWEEP_STEP);
    for (let part = 0; part < count; part++) {
      const along = (part + 0.5) / count;
      const colour = colourOf(frame, along < 0.5 ? upper : sweep.partner);
      pen.sprite('sweep', x - 16 - 56 * (along - 0.5) ** 2, top + along * height, { colour });
    }
  });
}

export function drawTeamwork(pen: Pen, frame: ShooterFrame): void {
  const { players } = frame.world;
  if (!frame.tuning.takesTwo) return;
  if (!isChoosing(frame.world)) drawBeams(pen, frame);
  drawSweeps(pen, frame);
  for (const player of localPlayers(frame).filter((each) => isFlying(players[each]))) {
    players.forEach((ship, fallen) => {
      if (ship.beacon && !ship.gone)
        drawTrail(pen, shipAt(frame, player), ship, { ...WAY, colour: colourOf(frame, fallen), alpha: 1 });
    });
  }
}

/** It has the colour and the number of the player whom it stops, and a target shows the others that the boss is open. */
export function drawGuard(pen: Pen, frame: ShooterFrame): void {
  const { world, tuning, time } = frame;
  const [faced, boss] = [guardedAgainst(world, time), bossAt(world, tuning, time)];
  if (faced < 0 || !boss) return;
  const [ship, colour] = [shipAt(frame, faced), colourOf(frame, faced)];
  const heading = Math.atan2(ship.y - boss.y, ship.x - boss.x);
  const at = (turn: number, far: number): [number, number] => [
    boss.x + Math.cos(heading + turn) * far,
    boss.y + Math.sin(heading + turn) * far,
  ];
  for (const turn of PLATES)
    pen.sprite('plate', ...at(turn, GUARD_RADIUS), { colour, angle: ((heading + turn) * 180) / Math.PI });
  pen.text(digits(frame.seats[faced] + 1), ...at(0, GUARD_RADIUS + 20), { colour, size: 16 });
  const open = localPlayers(frame).find((player) => player !== faced);
  if (open !== undefined) pen.sprite('target', boss.x, boss.y, { colour: colourOf(frame, open), scale: 3 });
}
