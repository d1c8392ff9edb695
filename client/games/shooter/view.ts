import { shooter } from '../../../shared/games/shooter/index.ts';
import { defineView } from '../../kit/view.ts';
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

export const view = defineView({
  game: shooter,
  sprites,
  sounds,
  status: (world, { config, tuning }) => ({
    label: `STAGE ${world.stage + 1}${Number.isFinite(tuning.stages) ? `/${tuning.stages}` : ''}`,
    lives: config.mode === 'versus' ? world.players.map((ship) => ship.hearts) : world.lives,
  }),
  draw(pen, frame) {
    const skinned = isText(frame) ? lettered(pen) : pen;
    for (const layer of layers) layer(skinned, frame);
  },
  events: eventHandlers,
});
