// What stands still: the sky, the ground and the bunkers.
import { scramble } from '../../../shared/core/random.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../shared/core/units.ts';
import { blockBox } from '../../../shared/games/invaders/bunkers.ts';
import { facingOf, rowOf } from '../../../shared/games/invaders/ships.ts';
import { leanOf } from '../../../shared/games/invaders/versus.ts';
import { colourOf, stars } from '../../kit/decor.ts';
import type { Pen } from '../../kit/view.ts';
import type { InvadersFrame } from './frame.ts';

const GROUND = 456;
const TOWER_WIDTH = 20;

function drawCity(pen: Pen): void {
  pen.sprite('moon', 566, 300, { scale: 3, alpha: 0.45 });
  for (let band = 1; band <= 4; band++) pen.rect(0, GROUND - band * 26, FIELD_WIDTH, band * 26, 'blue', 0.025);
  for (let x = 0; x < FIELD_WIDTH; x += TOWER_WIDTH) {
    const plan = scramble(x + 7);
    const height = 10 + (plan % 7) * 5;
    pen.rect(x, GROUND - height, TOWER_WIDTH - 2, height, 'night');
    pen.rect(x + 4 + (plan % 3) * 4, GROUND - height + 4, 2, 2, 'yellow', 0.3);
  }
  pen.rect(0, GROUND, FIELD_WIDTH, FIELD_HEIGHT - GROUND, 'night');
  pen.rect(0, GROUND, FIELD_WIDTH, 2, 'green', 0.7);
}

/** Each side's base with a star for each round won, and a gauge of how far the swarm has been pushed from the middle. */
function drawArena(pen: Pen, frame: InvadersFrame): void {
  const { world, tuning } = frame;
  const middle = FIELD_HEIGHT / 2;
  const lean = leanOf(world.formation, tuning);
  for (let x = 6; x < FIELD_WIDTH; x += 20) pen.rect(x, middle - 1, 8, 2, 'slate', 0.6);
  for (const player of world.players.keys()) {
    const facing = facingOf(player, tuning);
    const colour = colourOf(frame, player);
    const line = rowOf(facing, tuning) - facing * 17;
    pen.rect(0, facing < 0 ? line : 0, FIELD_WIDTH, FIELD_HEIGHT - GROUND - 1, 'night');
    pen.rect(0, line - 1, FIELD_WIDTH, 2, colour, 0.8);
    for (let round = 0; 2 * round < tuning.versus.rounds; round++) {
      const isWon = round < world.players[player].roundsWon;
      pen.sprite('star', 16 + round * 22, line - facing * 12, { colour: isWon ? colour : 'slate', upright: true });
    }
    const edge = middle + lean;
    for (const x of [0, FIELD_WIDTH - 4]) pen.rect(x, Math.min(edge, line), 4, Math.abs(line - edge), colour, 0.7);
  }
  pen.sprite('pointer', 8, middle + lean);
  pen.sprite('pointer', FIELD_WIDTH - 8, middle + lean, { flipX: true });
}

function drawBunkers(pen: Pen, { world, tuning }: InvadersFrame): void {
  const { rows, cell } = tuning.bunkers;
  world.bunkers.forEach((mask, column) => {
    for (let row = 0; row < rows; row++) {
      if (!(mask & (1 << row))) continue;
      const { x, y } = blockBox(column, row, tuning);
      pen.rect(x - cell / 2, y - cell / 2, cell, cell, 'green', (row + column) % 2 ? 0.85 : 0.7);
      const isRoof = !((mask << 1) & (1 << row));
      if (isRoof) pen.rect(x - cell / 2, y - cell / 2, cell, 2, 'white', 0.55);
    }
  });
}

export function drawScenery(pen: Pen, frame: InvadersFrame): void {
  stars(pen, 5, 0);
  if (frame.config.mode === 'versus') drawArena(pen, frame);
  else drawCity(pen);
  drawBunkers(pen, frame);
}
