import t from '#text/snake';
import { snake } from '../../../shared/games/snake/index.ts';
import { ghostOf } from '../../kit/ghost.ts';
import { highlightsFrom } from '../../kit/summary.ts';
import { defineView } from '../../kit/view.ts';
import { achievements } from './achievements.ts';
import { sprites } from './art.ts';
import { drawBanners, drawGauges, drawHints } from './banners.ts';
import { eventHandlers } from './events.ts';
import { drawClosing, drawGround, drawObstacles, drawOverhead } from './field.ts';
import { drawFood } from './food.ts';
import { aroundMargins, drawMargins } from './margins.ts';
import { MODE_VIEWS } from './modes.ts';
import { drawPrizes } from './prizes.ts';
import { aroundNecks, drawSnakes } from './snakes.ts';
import { sounds } from './sounds.ts';

/** From the bottom up. Effects and labels go between the two, where they hide nothing that a snake can run into. */
const LAYERS = [drawGround, ghostOf(drawSnakes), drawGauges, drawHints];
const FRONT_LAYERS = [
  drawObstacles,
  drawFood,
  drawPrizes,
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
  achievements,
  events: eventHandlers,
  status: (world, params) => MODE_VIEWS[params.config.mode].status(world, params),
  intensity: (world, params) => MODE_VIEWS[params.config.mode].tension(world, params),

  draw(pen, frame) {
    for (const drawLayer of LAYERS) drawLayer(pen, frame);
  },

  drawFront(pen, frame) {
    for (const drawLayer of FRONT_LAYERS) drawLayer(pen, frame);
  },

  keepClear: (frame) => [...aroundMargins(frame.tuning.grid), ...aroundNecks(frame)],

  decider: ({ players }, { config }) =>
    config.mode === 'versus' ? { label: t.results.survival(), counts: players.map(({ score }) => score) } : undefined,

  highlights(world, player, { tuning }) {
    const { meals, bestChain, nearMisses, length } = world.players[player];
    return highlightsFrom(
      tuning.chainSteps > 0
        ? { [t.results.meals()]: meals, [t.results.chain()]: bestChain, [t.results.nearMisses()]: nearMisses }
        : { [t.results.snakeLength()]: length, [t.results.apples()]: world.eaten },
    );
  },
});
