// The enemy: the formation, the saucer, the mother ship and their bombs.
import { clamp } from '../../../shared/core/maths.ts';
import { FIELD_WIDTH } from '../../../shared/core/units.ts';
import { isAngry, motherAt, saucerAt } from '../../../shared/games/invaders/flyers.ts';
import { alienBox, rankOf, rowsOf } from '../../../shared/games/invaders/formation.ts';
import { FORMATION_BODY } from '../../../shared/games/invaders/index.ts';
import { isFlying, missileAt } from '../../../shared/games/invaders/missiles.ts';
import { Alien, Kind } from '../../../shared/games/invaders/world.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import { ENTRANCE, type InvadersFrame } from './frame.ts';

interface Species {
  sprite: string;
  colour: Colour;
}

/** From the front back, two rows of each, as their points go. */
const SPECIES: readonly Species[] = [
  { sprite: 'grub', colour: 'lime' },
  { sprite: 'moth', colour: 'violet' },
  { sprite: 'watcher', colour: 'red' },
];
const SPLITTER: Species = { sprite: 'splitter', colour: 'orange' };
const MISSILE_SPRITES = Object.keys(Kind);
/** Ticks for which the mother ship's mouth glows before a fan. */
const WARNING = 36;

/** In versus both sides are the front. */
export function speciesOf({ world: { formation }, config }: InvadersFrame, cell: number): Species {
  const rank = rankOf(formation, cell);
  const depth = config.mode === 'versus' ? Math.min(rank, rowsOf(formation) - 1 - rank) : rank >> 1;
  return SPECIES[clamp(depth, 0, SPECIES.length - 1)];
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
    const { sprite, colour } = alien === Alien.splitter ? SPLITTER : speciesOf(frame, cell);
    const look = { colour, scale: 2 * size, upright: true };
    pen.sprite(sprite, x, y, { ...look, frame: formation.beat + cell });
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
  const left = FIELD_WIDTH / 2 - 120;
  pen.rect(left - 2, 12, 244, 12, 'slate');
  pen.rect(left, 14, 240, 8, 'black');
  pen.rect(left, 14, (240 * world.motherHealth) / world.motherFullHealth, 8, colour);
}

export function drawEnemies(pen: Pen, frame: InvadersFrame): void {
  const { world, time, tuning } = frame;
  const saucer = saucerAt(world, time, frame);
  if (saucer) pen.sprite('saucer', saucer.x, saucer.y, { colour: 'pink', frame: time / 8 });
  drawMother(pen, frame);
  drawFormation(pen, frame);
  for (const bomb of world.bombs.filter(isFlying)) {
    const { x, y } = missileAt(bomb, Math.max(time, bomb.fired), tuning);
    pen.sprite(MISSILE_SPRITES[bomb.kind], x, y, { frame: time / 6, flipY: bomb.dy < 0 });
  }
}
