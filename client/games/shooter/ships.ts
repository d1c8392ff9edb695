// Draws all that is the players': shots, pick-ups, ships and beacons.
import t from '#text/shooter';
import { neighboursIn } from '../../../shared/games/shooter/beams.ts';
import { pickUpAt } from '../../../shared/games/shooter/pickups.ts';
import { gunOf, shotHalfHeight, shotY, volleyX } from '../../../shared/games/shooter/shots.ts';
import { UPGRADE } from '../../../shared/games/shooter/tuning-3.ts';
import { levelOf } from '../../../shared/games/shooter/upgrades.ts';
import { isFlying } from '../../../shared/games/shooter/world.ts';
import { inputOf } from '../../../shared/match/world.ts';
import { colourOf, inDrawingOrder, isFollowed, tag } from '../../kit/decor.ts';
import type { Area, Pen } from '../../kit/view.ts';
import { label, PICK_UP_COLOURS, type ShooterFrame, shipAt } from './looks.ts';
import { drawFittings } from './upgrades.ts';

/** Across the wings. Upright on a phone, a ship of the earlier rules would be too narrow, so it is drawn broad too. */
const BROAD = 34;

export function drawShots(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  world.players.forEach((ship, player) => {
    if (ship.gone) return;
    const isWide = levelOf(ship, 'wide') > 0;
    const [width, height] = [levelOf(ship, 'pierce') > 0 ? 26 : 16, 2 * shotHalfHeight(ship, tuning)];
    const light = { colour: colourOf(frame, player), alpha: isFollowed(player, frame) ? 1 : 0.55, width, height };
    const heavy = { ...light, width: width + 6, height: height + 4 };
    for (const volley of ship.volleys) {
      const at = Math.max(time, volley.fired);
      const name = isWide ? 'wideShot' : volley.heavy ? 'heavyShot' : 'shot';
      for (const shot of gunOf(volley).keys()) {
        if (!(volley.flying & (1 << shot))) continue;
        pen.sprite(name, volleyX(volley, tuning, at), shotY(volley, shot, at), volley.heavy ? heavy : light);
      }
    }
  });
}

/** A pick-up stays for as long as there is someone at this screen who can take it. */
export function drawPickUp(pen: Pen, frame: ShooterFrame): void {
  const { world, time, me } = frame;
  const pickUp = pickUpAt(frame, time);
  if (!pickUp) return;
  const { number, kind, x, y } = pickUp;
  const takers = me < 0 ? world.players : [world.players[me]];
  if (takers.every((ship) => ship.gone || ship.taken === number)) return;
  const colour = PICK_UP_COLOURS[kind];
  // A magnet shows its pull on one that it can reach.
  for (const ship of takers) {
    const pull = levelOf(ship, 'magnet') * UPGRADE.magnetReach;
    if (pull === 0 || ship.taken === number || x < ship.x || Math.abs(y - ship.y) >= pull + frame.tuning.pickUp.reach)
      continue;
    for (let along = 0.1; along < 1; along += 0.08)
      pen.rect(x + (ship.x - x) * along, y + (ship.y - y) * along, 3, 3, 'pink', 0.5);
  }
  pen.sprite(kind, x, y, { colour, frame: time / 12, upright: true });
  const [left, down] = pen.turned ? [26, 0] : [0, 26];
  label(pen, t.pickUps[kind](), x - left, y + down, { size: 16, colour, maxWidth: 160 });
}

function drawBeacon(pen: Pen, frame: ShooterFrame, player: number): void {
  const { world, time, tuning } = frame;
  const { x, y, fellAt } = world.players[player];
  const colour = colourOf(frame, player);
  const ripple = (pen.clock + 0.5) % 1;
  pen.sprite('halo', x, y, { colour, scale: 1 + ripple * 1.6, alpha: 1 - ripple });
  pen.sprite('beacon', x, y, { colour, frame: time / 15, upright: true });
  const urgency = world.lives === 1 ? 'red' : colour;
  label(pen, player === frame.me ? t.beacon.yours() : t.beacon.theirs(), x + 28, y - 3, {
    colour: urgency,
    size: 16,
    align: 'left',
    maxWidth: 160,
  });
  const left = 78 * Math.max(0, 1 - (time - fellAt) / tuning.beacon.lasts);
  if (pen.turned) pen.rect(x + 40, y - left / 2, 4, left, urgency);
  else pen.rect(x + 28, y + 8, left, 4, urgency);
}

function drawShip(pen: Pen, frame: ShooterFrame, player: number): void {
  const { world, confirmed, time } = frame;
  const ship = world.players[player];
  const { x, y } = shipAt(frame, player);
  if (!(ship.beacon || isFlying(ship))) return;
  if (ship.beacon) drawBeacon(pen, frame, player);
  else {
    const colour = colourOf(frame, player);
    const input = inputOf(ship);
    // A predicted touch also makes a ship safe, but is not to be shown until it is certain.
    const certain = confirmed.players[player];
    const safe = time < certain.safeUntil || certain.fellAt > 0;
    const alpha = safe ? 0.55 + 0.25 * Math.sin(pen.clock * 12) : 1;
    pen.sprite('flame', x - 21 - input.x * 2, y, { frame: pen.clock * 15, width: 12 + input.x * 4, height: 6, alpha });
    pen.sprite(pen.turned || frame.tuning.ship.span === BROAD ? 'broadShip' : 'ship', x, y, {
      colour,
      alpha,
      angle: input.y * 7,
    });
    drawFittings(pen, ship, { x, y }, colour, alpha);
    if (ship.shield) pen.sprite('bubble', x, y, { colour, frame: pen.clock * 3, alpha: 0.8 });
  }
  // Outside the shield's bubble and any drone, which would hide it.
  const below =
    (levelOf(ship, 'drone') > 0 ? 50 : ship.shield ? 33 : frame.tuning.ship.span / 2 + 13) + (pen.turned ? 10 : 0);
  const hasBeamBelow = frame.tuning.takesTwo && y > below + 16 && neighboursIn(world)[0]?.[0] === player;
  tag(pen, frame, player, x, y + (hasBeamBelow || y > pen.field.height - below - 16 ? -below : below));
}

export function drawShips(pen: Pen, frame: ShooterFrame): void {
  for (const player of inDrawingOrder(frame)) drawShip(pen, frame, player);
}

/** Each ship, with its ring of lamps and its tag. */
export const aroundShips = (frame: ShooterFrame): Area[] =>
  inDrawingOrder(frame).map((player) => ({ ...shipAt(frame, player), width: 68, height: 78 }));
