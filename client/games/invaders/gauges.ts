// The run or weapon under each ship, and the chain's multiplier.

import t from '#text/invaders';
import { clamp } from '../../../shared/core/maths.ts';
import { multiplierOf, windowOf } from '../../../shared/games/invaders/chain.ts';
import { sideOf } from '../../../shared/games/invaders/ships.ts';
import { weaponTimeOf } from '../../../shared/games/invaders/upgrades.ts';
import { Weapon } from '../../../shared/games/invaders/world.ts';
import { bar } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import { COLOURS, type InvadersFrame } from './looks.ts';

const WIDTH = 48;
/** By whole multiplier, from 1. */
const MULTIPLIER_COLOURS: readonly Colour[] = ['white', 'cyan', 'green', 'lime', 'yellow', 'orange', 'red', 'pink'];

export const multiplierColour = (multiplier: number): Colour =>
  MULTIPLIER_COLOURS[Math.min(Math.floor(multiplier), MULTIPLIER_COLOURS.length) - 1];

/** A pip for each kill of the run, or the weapon's time left. It follows the ship, which is where players look. */
export function drawWeaponGauge(
  pen: Pen,
  { world, time, tuning }: InvadersFrame,
  player: number,
  x: number,
  y: number,
): void {
  const ship = world.players[player];
  const { weapon, weaponUntil, runColour, runLength } = ship;
  const shown = weapon || (runLength > 0 ? runColour : Weapon.none);
  if (shown === Weapon.none) return;
  const { colour } = COLOURS[shown];
  const left = clamp(x - WIDTH / 2 - 8, 4, pen.field.width - WIDTH - 22);
  pen.sprite('weapon', left + WIDTH + 10, y, { colour, frame: shown - 1, alpha: weapon ? 1 : 0.6, upright: true });
  const { runLength: pips } = tuning.weapons;
  if (weapon) bar(pen, left, y - 4, WIDTH, 8, (weaponUntil - time) / weaponTimeOf(ship, weapon, tuning), colour);
  else
    for (let pip = 0; pip < pips; pip++)
      pen.rect(left + (pip * WIDTH) / pips, y - 5, 10, 10, pip < runLength ? colour : 'slate');
}

/** At the right of the field: the multiplier of this player's side, over the time left for the next hit. */
export function drawChain(pen: Pen, { world, time, tuning }: InvadersFrame, player: number, y: number): void {
  const { chain, chainUntil } = sideOf(world, world.players[player], tuning);
  if (chain < 2) return;
  const multiplier = multiplierOf(chain, tuning) / 100;
  const colour = multiplierColour(multiplier);
  const right = pen.field.width - 12;
  pen.text(t.multiplier({ factor: multiplier }), right, y, { size: 16, colour, align: 'right' });
  bar(pen, right - 64, y + 12, 64, 4, (chainUntil - time) / windowOf(world, tuning), colour);
}
