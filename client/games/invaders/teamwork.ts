// What takes two: links, pods and the carrier. Each shows what to do with arrows and ships, and no words.
import t from '#text/invaders';
import { clamp } from '../../../shared/core/maths.ts';
import { lightersOf } from '../../../shared/games/invaders/carriers.ts';
import { carrierAt } from '../../../shared/games/invaders/flyers.ts';
import { hasLance } from '../../../shared/games/invaders/guns.ts';
import { isInPod } from '../../../shared/games/invaders/pods.ts';
import { nearestPartner, rowOf } from '../../../shared/games/invaders/ships.ts';
import { UP } from '../../../shared/games/invaders/world.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import { frames, symmetric } from '../../kit/art-shorthand.ts';
import { bar, colourOf, inDrawingOrder, tag } from '../../kit/decor.ts';
import { gain } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import { drawTrail } from '../../kit/trail.ts';
import type { Art, Pen } from '../../kit/view.ts';
import type { InvadersFrame } from './looks.ts';

export const teamworkSprites: Record<string, readonly Art[]> = {
  pod: symmetric(`
    ....111 ....www
    ..11kkk ..wwkkk
    .1kkkkk .wkkkkk
    .2kkkkk .1kkkkk
    2kkkkkk 1kkkkkk
    2kkkkkk 1kkkkkk
    2kkkkkk 1kkkkkk
    .2kkkkk .2kkkkk
    .332222 .332222
    33.3333 33.3333
    4.....4 4.....4`),
  /** The life that a pod holds, or its pilot. */
  passenger: frames(`
    .rr.rr. ..111..
    rwrrrrr .1wkw1.
    rrrrrrr .11111.
    .rrrrr. ..222..
    ..rrr.. .22222.
    ...r... 2222222`),
  /** Shut, and lit. */
  lock: symmetric(`
    ..eeeee ..11111
    .esssss .122222
    esskkkk 122wwww
    eskkwww 12wwwww
    eskwkkk 12wwwww
    eskwkky 12wwwww
    eskwkkk 12wwwww
    eskkwww 12wwwww
    esskkkk 122wwww
    .ssssss .333333
    ..n.n.n ..4.4.4`),
  cargo: symmetric(`
    ..yyyyyy ..yyyyyy
    .yoooooy .yoooooy
    yooooowy yoooooyw
    uuuuuuyw uuuuuuww
    oooooowy ooooooyw
    oooooooy oooooooy
    .uuuuuuu .uuuuuuu`),
  twin: frames(`
    w...w .w.w.
    1...1 ..w..
    .1.1. .1.1.
    ..w.. 1...1
    .2.2. 2...2
    2...2 .2.2.
    3...3 ..3..
    .4.4. .4.4.`),
};

/** How high a pod is thrown, and how near two ships are when they are shown the way to link. */
const POD_ARC = 70;
const NEAR = 110;

/** Each ship draws its own half of a link, which fills toward the middle as its lance charges. */
function drawLink(pen: Pen, frame: InvadersFrame, player: number): void {
  const { world, tuning } = frame;
  const ship = world.players[player];
  const [at, other] = [frame.at(player), frame.at(nearestPartner(world, player))];
  if (!at || !other) return;
  const colour = colourOf(frame, player);
  const middle = (at.x + other.x) / 2;
  if (ship.wingman === 0) {
    const isNew = world.stage === 0 && ship.charge === 0;
    if (isNew || Math.abs(other.x - at.x) < NEAR)
      drawTrail(pen, at, { x: middle, y: at.y }, { mark: 'pointer', colour, alpha: isNew ? 0.7 : 0.3 });
    return;
  }
  const span = (y: number, height: number, share: number, ink: Colour, alpha: number): void => {
    const length = (middle - at.x) * share;
    pen.rect(Math.min(at.x, at.x + length), y - height / 2, Math.abs(length), height, ink, alpha);
  };
  const charged = ship.charge / tuning.link.charge;
  span(at.y + 2, 10, 1, colour, 0.35);
  span(at.y + 2, 2, 1, 'white', 1);
  span(at.y + 2, 6, charged, colour, 1);
  pen.sprite('star', at.x, at.y - 12, { colour, scale: 2 * charged, alpha: charged, flash: hasLance(ship, tuning) });
  if (player < ship.wingman - 1 || world.players[ship.wingman - 1].wingman !== player + 1) {
    pen.text(t.linked({ factor: tuning.link.worth / 100 }), middle, at.y - 13, { colour: 'yellow' });
  }
}

function drawPod(pen: Pen, frame: InvadersFrame, player: number): void {
  const { world, time, tuning } = frame;
  const { x, podAt, backAt, hasSpare } = world.players[player];
  const colour = colourOf(frame, player);
  const row = rowOf(UP, tuning);
  const flown = clamp((time - podAt) / tuning.pods.flight, 0, 1);
  const y = row - 2 - 4 * POD_ARC * flown * (1 - flown);
  const rescuer = frame.at(nearestPartner(world, player));
  if (rescuer) drawTrail(pen, rescuer, { x, y: row }, { mark: 'pointer', colour, alpha: 1 });
  pen.rect(x - 14, y - 110, 28, 120, colour, 0.16 * flown);
  pen.sprite('pod', x, y, { colour, frame: pen.clock * 3 });
  pen.sprite('passenger', x, y - 1, { colour, frame: hasSpare ? 0 : 1 });
  bar(pen, x - 16, y - 19, 32, 4, (backAt - time) / (backAt - podAt), colour);
  tag(pen, frame, player, x, y - 30);
}

export function drawTeamwork(pen: Pen, frame: InvadersFrame): void {
  const { world, tuning } = frame;
  if (tuning.link.reach === 0 || isChoosing(world)) return;
  for (const player of inDrawingOrder(frame)) (isInPod(world.players[player]) ? drawPod : drawLink)(pen, frame, player);
}

/** A lit lock sends its player's colour along the arm to the cargo. Under a dark one is a ship that could light it. */
export function drawCarrier(pen: Pen, frame: InvadersFrame): void {
  const { world, time, tuning } = frame;
  const carrier = carrierAt(world, time, frame);
  if (!carrier) return;
  const { x, y, locks } = carrier;
  const { arm, litFor, hull } = tuning.carrier;
  const lighters = locks.map((_, lock) => lightersOf(world, lock, time)[0]);
  const waiting = inDrawingOrder(frame)
    .filter((player) => !lighters.includes(player))
    .sort((a, b) => world.players[a].x - world.players[b].x);
  locks.forEach((lock, side) => {
    const lighter = lighters[side];
    const left = Math.min(x, lock.x);
    pen.rect(left, y - 3, arm, 6, 'slate');
    if (lighter === undefined) {
      const colour = colourOf(frame, waiting.at(-side) ?? -1);
      pen.sprite('lock', lock.x, y);
      pen.sprite('pointer', lock.x, y + 19, { colour, angle: -90, scale: 1.5 });
      pen.sprite('ship', lock.x, y + 31, { colour, scale: 1.5, alpha: 0.7 });
      return;
    }
    const colour = colourOf(frame, lighter);
    pen.rect(left, y - 3, arm, 6, colour, 0.3 + (0.7 * (world.players[lighter].lockUntil - time)) / litFor);
    pen.sprite('lock', lock.x, y, { colour, frame: 1 });
    pen.sprite('ship', lock.x, y, { colour, scale: 1 });
  });
  pen.sprite('cargo', x, y, { frame: pen.clock * 3 });
  if (world.carrierHits > 0) bar(pen, x - 16, y - 14, 32, 4, 1 - world.carrierHits / hull, 'yellow');
}

/** At the left of the field: how many columns are still to come. */
export function drawReserves(pen: Pen, { world }: InvadersFrame): void {
  if (world.reserves === 0) return;
  pen.sprite('grub', 20, 18, { colour: 'grey', scale: 1.5 });
  pen.text(gain(world.reserves), 34, 18, { size: 16, colour: 'grey', align: 'left' });
}
