import { shooter } from '../../../shared/games/shooter/index.ts';
import type { Tuning } from '../../../shared/games/shooter/tuning.ts';
import type { Shooter } from '../../../shared/games/shooter/world.ts';
import { defineView, type Status } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { drawBackdrop } from './backdrop.ts';
import { eventHandlers } from './events.ts';
import { drawBoss, drawBullets, drawEnemies, drawHunters } from './foes.ts';
import { drawGauges } from './gauges.ts';
import { isText } from './looks.ts';
import { drawPickUp, drawShips, drawShots } from './ships.ts';
import { sounds } from './sounds.ts';
import { lettered } from './text-skin.ts';

/** From back to front. What can kill is never hidden by a gauge, a shot or a pick-up. */
const layers = [
  drawBackdrop,
  drawGauges,
  drawShots,
  drawPickUp,
  drawEnemies,
  drawBoss,
  drawShips,
  drawHunters,
  drawBullets,
];

/** A heat has none. */
function livesOf(world: Shooter, { lives, hearts }: Tuning): Status['lives'] {
  if (hearts > 0) return world.players.map((ship) => ship.hearts);
  return lives > 0 ? world.lives : undefined;
}

export const view = defineView({
  game: shooter,
  sprites,
  sounds,
  status: (world, { tuning }) => ({
    label: `STAGE ${world.stage + 1}${Number.isFinite(tuning.stages) ? `/${tuning.stages}` : ''}`,
    lives: livesOf(world, tuning),
  }),
  draw(pen, frame) {
    const skinned = isText(frame) ? lettered(pen) : pen;
    for (const layer of layers) layer(skinned, frame);
  },
  events: eventHandlers,
});
