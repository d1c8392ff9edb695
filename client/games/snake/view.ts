import { snake } from '../../../shared/games/snake/index.ts';
import { defineView } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { drawBanners, drawGauges } from './banners.ts';
import { eventHandlers } from './events.ts';
import { drawClosing, drawGround, drawObstacles, drawOverhead } from './field.ts';
import { drawFood } from './food.ts';
import { drawMargins } from './margins.ts';
import { MODE_VIEWS } from './modes.ts';
import { drawSnakes } from './snakes.ts';
import { sounds } from './sounds.ts';

/** From the bottom up. */
const LAYERS = [
  drawGround,
  drawGauges,
  drawObstacles,
  drawFood,
  drawClosing,
  drawSnakes,
  drawOverhead,
  drawMargins,
  drawBanners,
];

export const view = defineView({
  game: snake,
  sprites,
  sounds,
  events: eventHandlers,
  status: (world, params) => MODE_VIEWS[params.config.mode].status(world, params),
  intensity: (world, params) => MODE_VIEWS[params.config.mode].tension(world, params),

  draw(pen, frame) {
    for (const drawLayer of LAYERS) drawLayer(pen, frame);
  },

  highlights(world, player, { tuning }) {
    const { meals, bestChain, nearMisses, length } = world.players[player];
    const facts =
      tuning.chainSteps > 0
        ? { 'Food eaten': meals, 'Best chain': bestChain, 'Near misses': nearMisses }
        : { Length: length, Apples: world.eaten };
    return Object.entries(facts).map(([label, count]) => ({ label, value: String(count) }));
  },
});
