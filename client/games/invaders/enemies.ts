// The enemy: the formation, drones, the saucer, the mother ship and their bombs.

import { clamp } from '../../../shared/core/maths.ts';
import { dronesAt } from '../../../shared/games/invaders/bonus-wave.ts';
import { isAngry, motherAt, saucerAt } from '../../../shared/games/invaders/flyers.ts';
import { alienBox, colourAt, depthOf } from '../../../shared/games/invaders/formation.ts';
import { FORMATION_BODY } from '../../../shared/games/invaders/index.ts';
import { isFlying, isLarge, missileAt } from '../../../shared/games/invaders/missiles.ts';
import { ENTRANCE } from '../../../shared/games/invaders/waves.ts';
import { Alien, Kind, type Missile, Weapon } from '../../../shared/games/invaders/world.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import type { Pen } from '../../kit/view.ts';
import { COLOURS, type InvadersFrame, type Species } from './looks.ts';
import { drawCarrier, drawReserves } from './teamwork.ts';

/** For aliens with no colour: from the front back, two rows of each, as their points go. */
const SPECIES: readonly Species[] = [
  { sprite: 'grub', colour: 'lime' },
  { sprite: 'moth', colour: 'violet' },
  { sprite: 'watcher', colour: 'red' },
];
const SPLITTER: Species = { sprite: 'splitter', colour: 'orange' };
export const MISSILE_SPRITES = Object.keys(Kind);
/** Ticks for which the mother ship's mouth glows before a fan. */
const WARNING = 36;

export const speciesOf = (colour: number, depth: number): Species =>
  colour === Weapon.none ? SPECIES[clamp(depth, 0, SPECIES.length - 1)] : COLOURS[colour];

function speciesAt({ world, tuning }: InvadersFrame, cell: number): Species {
  const colour = colourAt(world, cell, tuning);
  const isSplitter = colour === Weapon.none && world.formation.cells[cell] === Alien.splitter;
  return isSplitter ? SPLITTER : speciesOf(colour, depthOf(world.formation, cell, tuning));
}

function drawFormation(pen: Pen, frame: InvadersFrame): void {
  const { world, tuning } = frame;
  const formation = { ...world.formation, ...frame.at(FORMATION_BODY) };
  const arrived = 1 - world.hold / ENTRANCE;
  formation.cells.forEach((alien, cell) => {
    // A new formation swells into being, from the middle columns outward.
    const lateness = Math.abs(((cell % formation.columns) + 0.5) / formation.columns - 0.5);
    const size = clamp(2 * (arrived - lateness), 0, 1);
    if (alien === Alien.none || size === 0) return;
    const { x, y } = alienBox(formation, cell, tuning);
    const { sprite, colour } = speciesAt(frame, cell);
    const look = { colour, scale: 2 * size, upright: true, frame: formation.beat + cell };
    pen.sprite(alien === Alien.splitter ? 'splitter' : sprite, x, y, look);
    if (alien === Alien.armoured) pen.sprite('armour', x, y - 4, look);
  });
}

function drawMother(pen: Pen, { world, time, tuning }: InvadersFrame): void {
  const mother = motherAt(world, time, tuning);
  if (!mother || world.hold > ENTRANCE) return;
  const colour = isAngry(world) ? 'red' : 'violet';
  const y = mother.y - (pen.reducedMotion ? 0 : 2 * world.hold);
  pen.sprite('mother', mother.x, y, { colour, scale: 3, frame: pen.clock * 3 });
  const { fanEvery } = tuning.mother;
  const charge = 1 - (fanEvery - ((time - world.began) % fanEvery)) / WARNING;
  if (charge > 0) pen.sprite('orb', mother.x, y + mother.halfHeight, { scale: 1 + 3 * charge, frame: time / 6 });
  const width = (3 * pen.field.width) / 8;
  const left = Math.round((pen.field.width - width) / 2);
  pen.rect(left - 2, 12, width + 4, 12, 'slate');
  pen.rect(left, 14, width, 8, 'black');
  pen.rect(left, 14, (width * world.motherHealth) / world.motherFullHealth, 8, colour);
}

/** Large bombs point the way they are going, and leave a trail. */
function drawLargeBomb(pen: Pen, bomb: Missile, time: number, tuning: InvadersFrame['tuning']): void {
  const { x, y } = missileAt(bomb, time, tuning);
  let from = { x, y };
  for (let puff = 4; puff > 0; puff--) {
    from = missileAt(bomb, Math.max(time - 3 * puff - 2, bomb.fired), tuning);
    const size = 12 - 2 * puff;
    pen.rect(from.x - size / 2, from.y - size / 2, size, size, puff > 2 ? 'red' : 'orange', 0.7 - 0.13 * puff);
  }
  const angle = (Math.atan2(from.x - x, y - from.y) * 180) / Math.PI;
  pen.sprite(MISSILE_SPRITES[bomb.kind], x, y, { colour: COLOURS[bomb.colour].colour, angle, frame: time / 8 });
}

export function drawEnemies(pen: Pen, frame: InvadersFrame): void {
  const { world, time, tuning } = frame;
  if (isChoosing(world)) return;
  const saucer = saucerAt(world, time, frame);
  if (saucer) pen.sprite('saucer', saucer.x, saucer.y, { colour: 'pink', frame: time / 8 });
  drawMother(pen, frame);
  drawFormation(pen, frame);
  drawCarrier(pen, frame);
  drawReserves(pen, frame);
  for (const { x, y, colour, index } of dronesAt(world, time, tuning)) {
    pen.sprite('drone', x, y, { colour: COLOURS[colour].colour, frame: time / 8 + index });
  }
}

export function drawBombs(pen: Pen, { world, time, tuning }: InvadersFrame): void {
  for (const bomb of world.bombs) {
    if (!isFlying(bomb)) continue;
    const now = Math.max(time, bomb.fired);
    if (isLarge(bomb)) drawLargeBomb(pen, bomb, now, tuning);
    else {
      const { x, y } = missileAt(bomb, now, tuning);
      pen.sprite(MISSILE_SPRITES[bomb.kind], x, y, { frame: time / 6, flipY: bomb.dy < 0 });
    }
  }
}
