// The players' ships and shots.
import { FIELD_WIDTH } from '../../../shared/core/units.ts';
import { isFlying, missileAt } from '../../../shared/games/invaders/missiles.ts';
import { facingOf, rowOf, sideOf } from '../../../shared/games/invaders/ships.ts';
import { DOWN } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { colourOf, tag } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import type { InvadersFrame } from './frame.ts';

/** Ticks over which the shield fades before it goes. */
const SHIELD_FADE = 40;

function drawShip(pen: Pen, frame: InvadersFrame, player: number): void {
  const { world, time, tuning } = frame;
  const ship = world.players[player];
  const facing = facingOf(player, tuning);
  const look = { colour: colourOf(frame, player), flipY: facing === DOWN };
  for (const shot of ship.shots.filter(isFlying)) {
    const { x, y } = missileAt(shot, Math.max(time, shot.fired), tuning);
    pen.sprite('shot', x, y, look);
  }
  const at = frame.at(player);
  if (!at) {
    const isReturning = sideOf(world, ship, tuning).lives > 0 && world.outcome === Outcome.open;
    if (isReturning) pen.sprite('ship', FIELD_WIDTH / 2, rowOf(facing, tuning), { ...look, alpha: 0.25 });
    return;
  }
  const sinceShot = time - Math.max(...ship.shots.map(({ fired }) => fired || -Infinity));
  const y = at.y - facing * (sinceShot >= 0 && sinceShot < 5 ? 2 : 0);
  pen.sprite('exhaust', at.x, y - facing * 9, { ...look, frame: pen.reducedMotion ? 0 : pen.clock * 10 });
  pen.sprite('ship', at.x, y, look);
  const safety = Math.min(1, (ship.safeUntil - time) / SHIELD_FADE);
  if (ship.safeUntil > 0 && safety > 0) pen.sprite('shield', at.x, at.y + facing * 6, { ...look, alpha: safety });
  tag(pen, frame, player, at.x, at.y - facing * 29);
}

/** Your own ship goes on top. */
export function drawShips(pen: Pen, frame: InvadersFrame): void {
  const { world, me } = frame;
  const present = [...world.players.keys()].filter((player) => !world.players[player].gone);
  for (const player of present.sort((a, b) => Number(a === me) - Number(b === me))) drawShip(pen, frame, player);
}
