import { shooter } from '../../../shared/games/shooter/index.ts';
import { ghostOf } from '../../kit/ghost.ts';
import { defineView, type Pen } from '../../kit/view.ts';
import { achievements } from './achievements.ts';
import { sprites } from './art.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawBombGuides, drawShockWaves } from './bombs.ts';
import { eventHandlers } from './events.ts';
import { drawBoss, drawBullets, drawEnemies, drawHunters } from './foes.ts';
import { drawGauges } from './gauges.ts';
import { drawHazards } from './hazards.ts';
import { isText, type ShooterFrame } from './looks.ts';
import { aroundShips, drawPickUp, drawShips, drawShots } from './ships.ts';
import { sounds } from './sounds.ts';
import { decider, highlights, intensity, status } from './summary.ts';
import { lettered } from './text-skin.ts';

/** From back to front. What can kill is never hidden by a gauge, a shot or a pick-up. */
const LAYERS = [
  drawBackdrop,
  ghostOf(drawShips),
  drawGauges,
  drawBombGuides,
  drawShots,
  drawHazards,
  drawPickUp,
  drawEnemies,
  drawBoss,
  drawShockWaves,
];
const FRONT_LAYERS = [drawShips, drawHunters, drawBullets];

const drawAll =
  (layers: typeof LAYERS) =>
  (pen: Pen, frame: ShooterFrame): void => {
    const skinned = isText(frame) ? lettered(pen) : pen;
    for (const layer of layers) layer(skinned, frame);
  };

export const view = defineView({
  game: shooter,
  sprites,
  sounds,
  achievements,
  status,
  intensity,
  highlights,
  decider,
  draw: drawAll(LAYERS),
  drawFront: drawAll(FRONT_LAYERS),
  keepClear: aroundShips,
  events: eventHandlers,
});
