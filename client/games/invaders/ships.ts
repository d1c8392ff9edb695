// The players' ships, shots and capsules.

import t from '#text/invaders';
import { isFlying, missileAt } from '../../../shared/games/invaders/missiles.ts';
import { isInPod } from '../../../shared/games/invaders/pods.ts';
import { facingOf, lastShotAt, rowOf, sideOf } from '../../../shared/games/invaders/ships.ts';
import { DOWN, Kind, Weapon } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { colourOf, inDrawingOrder, isFollowed, isLocal, lateness, tag } from '../../kit/decor.ts';
import { plate } from '../../kit/plate.ts';
import type { Area, Pen } from '../../kit/view.ts';
import { MISSILE_SPRITES } from './enemies.ts';
import { drawWeaponGauge } from './gauges.ts';
import { COLOURS, type InvadersFrame } from './looks.ts';
import { drawTeamwork } from './teamwork.ts';
import { drawFittings } from './upgrades.ts';

/** Ticks over which the shield fades before it goes. */
const SHIELD_FADE = 40;
const STALLED_LIFT = 16;
const BEAM = { colour: 'violet', width: 10, height: 40 } as const;
const LANCE = { width: 25, height: 70 };

function drawShots(pen: Pen, frame: InvadersFrame, player: number): void {
  const { world, time, tuning } = frame;
  for (const shot of world.players[player].shots) {
    if (!isFlying(shot)) continue;
    const now = Math.max(time, shot.fired);
    const { x, y } = missileAt(shot, now, tuning);
    const flipY = shot.dy > 0;
    const colour = colourOf(frame, player);
    if (shot.kind === Kind.beam || shot.kind === Kind.lance) {
      const beam = shot.kind === Kind.beam ? BEAM : { ...LANCE, colour };
      // Its afterglow reaches back to the muzzle.
      const glow = Math.max(0, 0.5 - (now - shot.fired) / 80);
      pen.rect(x - beam.width / 2 + 1, Math.min(y, shot.y), beam.width - 2, Math.abs(shot.y - y), beam.colour, glow);
      pen.sprite('beam', x, y, { ...beam, flipY });
    } else if (shot.kind === Kind.shell) pen.sprite('shell', x, y, { colour: 'orange', flipY, frame: time / 6 });
    else pen.sprite(MISSILE_SPRITES[shot.kind], x, y, { colour, flipY, frame: time / 4 });
  }
}

/** Someone else's is faint, since only they can catch it. Your own shows where it will land. */
function drawCapsule(pen: Pen, frame: InvadersFrame, player: number): void {
  const { world, time, tuning } = frame;
  const { capsule } = world.players[player];
  if (!isFlying(capsule)) return;
  const { x, y } = missileAt(capsule, Math.max(time, capsule.fired), tuning);
  const isOthers = !isFollowed(player, frame);
  const look = { colour: COLOURS[capsule.colour].colour, alpha: isOthers ? 0.3 : 1, upright: true };
  pen.sprite('capsule', x, y, { ...look, frame: time / 20 });
  pen.sprite('weapon', x, y, { ...look, frame: capsule.colour - 1 });
  const facing = facingOf(player, tuning);
  const isFirst = isLocal(player, frame) && world.players[player].weaponsCaught === 0;
  if (isFirst) plate(pen, t.catch(), { x, y: y + facing * 26 }, { colour: look.colour, maxWidth: 160 });
  if (!isOthers) pen.rect(x - 18, rowOf(facing, tuning) - facing * 14 - 2, 36, 4, look.colour, 0.8);
}

function drawShip(pen: Pen, frame: InvadersFrame, player: number): void {
  const { world, time, tuning } = frame;
  const ship = world.players[player];
  const facing = facingOf(player, tuning);
  const look = { colour: colourOf(frame, player), flipY: facing === DOWN };
  drawShots(pen, frame, player);
  drawCapsule(pen, frame, player);
  const at = frame.at(player);
  if (!at) {
    const isReturning = sideOf(world, ship, tuning).lives > 0 && world.outcome === Outcome.open && !isInPod(ship);
    if (isReturning) pen.sprite('ship', pen.field.width / 2, rowOf(facing, tuning), { ...look, alpha: 0.25 });
    return;
  }
  const sinceShot = time - (lastShotAt(ship, tuning) || -Infinity);
  const y = at.y - facing * (sinceShot >= 0 && sinceShot < 5 ? 2 : 0);
  pen.sprite('exhaust', at.x, y - facing * 9, { ...look, frame: pen.clock * 10 });
  pen.sprite('ship', at.x, y, look);
  drawFittings(pen, frame, player, { x: at.x, y });
  const safety = Math.min(1, (ship.safeUntil - time) / SHIELD_FADE);
  if (ship.safeUntil > 0 && safety > 0) pen.sprite('shield', at.x, at.y + facing * 6, { ...look, alpha: safety });
  if (ship.weapon === Weapon.shield) {
    const alpha = Math.min(1, 0.25 + (ship.weaponUntil - time) / (2 * SHIELD_FADE));
    pen.sprite('dome', at.x, at.y + facing * 7, { ...look, colour: 'yellow', alpha });
  }
  if (isFollowed(player, frame)) drawWeaponGauge(pen, frame, player, at.x, at.y - facing * 29);
  // Partners fly side by side, where one's own tag would cover the sign of the other's stall.
  const lift = player === frame.me ? 0 : STALLED_LIFT * lateness(frame, player);
  tag(pen, frame, player, at.x, at.y + facing * (30 + lift));
}

export function drawShips(pen: Pen, frame: InvadersFrame): void {
  drawTeamwork(pen, frame);
  for (const player of inDrawingOrder(frame)) drawShip(pen, frame, player);
}

/** Each ship, with the tag in front of it and the gauge behind. */
export const aroundShips = (frame: InvadersFrame): Area[] =>
  inDrawingOrder(frame).flatMap((player) => {
    const at = frame.at(player);
    return at ? [{ ...at, width: 48, height: 72 }] : [];
  });
