// Draws each place's hazard.
import { hazardsAt, hazardsOf } from '../../../shared/games/shooter/hazards.ts';
import type { HazardKind } from '../../../shared/games/shooter/places.ts';
import { placeOf } from '../../../shared/games/shooter/timetable.ts';
import { HAZARDS } from '../../../shared/games/shooter/tuning-2.ts';
import type { Threat } from '../../../shared/games/shooter/world.ts';
import type { Pen } from '../../kit/view.ts';
import { HAZARD_COLOURS, isText, type ShooterFrame } from './looks.ts';

/** From the middle of a crystal's art to the end of its hit box. The point sticks out beyond that. */
const CRYSTAL_REACH = 108;

type DrawHazard = (pen: Pen, hazard: Threat, frame: ShooterFrame) => void;

const PIXELS: Record<HazardKind, DrawHazard> = {
  rock(pen, { x, y, dy, halfWidth }) {
    const frame = HAZARDS.rock.halves.indexOf(halfWidth);
    pen.sprite('rock', x, y, { colour: HAZARD_COLOURS.rock, frame, angle: pen.reducedMotion ? 0 : (x * dy) / 2 });
  },
  crystal(pen, { x, y, halfHeight }) {
    const flipY = y < pen.field.height / 2;
    const [base, up] = flipY ? [0, 1] : [pen.field.height, -1];
    const colour = HAZARD_COLOURS.crystal;
    for (const side of [-1, 1]) {
      pen.sprite('crystal', x + side * 20, base - up * (18 + side * 8), {
        colour,
        flipY,
        scale: 1,
        angle: side * up * -14,
      });
    }
    pen.sprite('crystal', x, base + up * (2 * halfHeight - CRYSTAL_REACH), { colour, flipY });
  },
  flare: (pen, { x, y }, { time }) => pen.sprite('flare', x, y, { scale: 3, frame: time / 6 }),
};

const LETTERS: Record<HazardKind, string> = { rock: '@', crystal: '#', flare: '^' };

/** For the text skin: fills a hazard's hit box with its letter. */
function fill(pen: Pen, { x, y, halfWidth, halfHeight }: Threat, kind: HazardKind): void {
  const columns = Math.round(halfWidth / 9);
  const size = (2 * halfWidth) / columns;
  const rows = Math.round((2 * halfHeight) / size);
  for (let row = 0; row < rows; row++) {
    const middle = y + halfHeight * ((2 * row + 1) / rows - 1);
    pen.text(LETTERS[kind].repeat(columns), x, middle, { size, colour: HAZARD_COLOURS[kind], isArt: true });
  }
}

/** A flare's lane glows brighter until it erupts, and stays lit while it rises. */
function drawLane(pen: Pen, { x, halfWidth, index }: Threat, frame: ShooterFrame): void {
  const { world, time } = frame;
  const left = world.began + hazardsOf(frame, world.stage)[index].enters - time;
  const heat = Math.min(1, 1 - left / HAZARDS.flare.warning, 1.5 + left / 30);
  if (heat <= 0) return;
  pen.rect(x - halfWidth, 0, 2 * halfWidth, pen.field.height, 'orange', 0.1 + heat * 0.22);
  for (const edge of [x - halfWidth, x + halfWidth - 2])
    pen.rect(edge, 0, 2, pen.field.height, 'orange', 0.4 + heat * 0.6);
  if (left <= 0) return;
  for (let y = 40; y < pen.field.height; y += 80)
    pen.text('!', x + 2, y, { colour: 'yellow', size: 24, alpha: 0.4 + heat * 0.6 });
}

export function drawHazards(pen: Pen, frame: ShooterFrame): void {
  const { world, time, tuning } = frame;
  const kind = placeOf(tuning, world.stage).hazard?.kind;
  if (!kind) return;
  for (const hazard of hazardsAt(world, frame, time, HAZARDS.flare.warning)) {
    if (kind === 'flare') drawLane(pen, hazard, frame);
    if (isText(frame)) fill(pen, hazard, kind);
    else PIXELS[kind](pen, hazard, frame);
  }
}
