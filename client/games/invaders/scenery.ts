// What stands still: the ground with its bunkers, or the two bases of versus.

import { blockBox } from '../../../shared/games/invaders/bunkers.ts';
import { facingOf, rowOf } from '../../../shared/games/invaders/ships.ts';
import { leanOf } from '../../../shared/games/invaders/versus.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Pen } from '../../kit/view.ts';
import { groundOf } from './backdrops.ts';
import type { InvadersFrame } from './looks.ts';

/** Each side's base with a star for each round won, and a gauge of how far the swarm has been pushed. */
export function drawArena(pen: Pen, frame: InvadersFrame): void {
  const { world, tuning } = frame;
  const middle = pen.field.height / 2;
  const lean = leanOf(world.formation, tuning);
  for (let x = 6; x < pen.field.width; x += 20) pen.rect(x, middle - 1, 8, 2, 'slate', 0.6);
  for (const player of world.players.keys()) {
    const facing = facingOf(player, tuning);
    const colour = colourOf(frame, player);
    const line = rowOf(facing, tuning) - facing * 17;
    pen.rect(0, facing < 0 ? line : 0, pen.field.width, pen.field.height - groundOf(pen) - 1, 'night');
    pen.rect(0, line - 1, pen.field.width, 2, colour, 0.8);
    for (let round = 0; 2 * round < tuning.versus.rounds; round++) {
      const isWon = round < world.players[player].roundsWon;
      pen.sprite('star', 22 + round * 22, line + facing * 60, { colour: isWon ? colour : 'slate', upright: true });
    }
    const edge = middle + lean;
    for (const x of [0, pen.field.width - 4]) pen.rect(x, Math.min(edge, line), 4, Math.abs(line - edge), colour, 0.7);
  }
  pen.sprite('pointer', 8, middle + lean);
  pen.sprite('pointer', pen.field.width - 8, middle + lean, { flipX: true });
}

/** Each unbroken run of blocks in a column is one rectangle. */
function drawBunkers(pen: Pen, { world, tuning }: InvadersFrame, colour: Colour): void {
  const { rows, cell } = tuning.bunkers;
  world.bunkers.forEach((mask, column) => {
    for (let row = 0; row < rows; row++) {
      if (!(mask & (1 << row))) continue;
      const { x, y } = blockBox(column, row, tuning);
      const first = row;
      while (mask & (2 << row)) row++;
      pen.rect(x - cell / 2, y - cell / 2, cell, cell * (row - first + 1), colour, column % 2 ? 0.9 : 0.78);
      pen.rect(x - cell / 2, y - cell / 2, cell, 2, 'white', 0.55);
    }
  });
}

export function drawGround(pen: Pen, frame: InvadersFrame, accent: Colour): void {
  pen.rect(0, groundOf(pen), pen.field.width, pen.field.height - groundOf(pen), 'night');
  pen.rect(0, groundOf(pen), pen.field.width, 2, accent, 0.7);
  if (isChoosing(frame.world)) return;
  pen.cached('bunkers', [accent, frame.tuning, ...frame.world.bunkers], (layer) => drawBunkers(layer, frame, accent));
}
