import t from '#text/snake';
import { snake } from '../../../shared/games/snake/index.ts';
import { isBetweenRounds } from '../../../shared/games/snake/upgrades.ts';
import type { SnakeWorld } from '../../../shared/games/snake/world.ts';
import { dark } from '../../kit/darkness.ts';
import { withDeliveries } from '../../kit/deliveries.ts';
import { ghostOf } from '../../kit/ghost.ts';
import { forCount, forFinishing, statsFrom } from '../../kit/summary.ts';
import { defineView } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { drawBanners, drawGauges, drawHints, drawHintsAtNight } from './banners.ts';
import { eventHandlers } from './events.ts';
import { drawClosing, drawGround, drawNight, drawObstacles, drawOverhead } from './field.ts';
import { drawFood } from './food.ts';
import { ICONS } from './icons.ts';
import { aroundMargins, drawMargins } from './margins.ts';
import { MODE_VIEWS } from './modes.ts';
import { drawPrizes } from './prizes.ts';
import { aroundNecks, drawSnakes } from './snakes.ts';
import { sounds } from './sounds.ts';
import { offer } from './upgrades.ts';

/** From the bottom up. Effects and labels go between the two, where they hide nothing that a snake can run into. */
const LAYERS = [drawGround, ghostOf(drawSnakes), drawGauges, drawHints];
const FRONT_LAYERS = [
  drawObstacles,
  drawNight,
  drawHintsAtNight,
  drawFood,
  drawPrizes,
  drawClosing,
  drawSnakes,
  drawOverhead,
  drawMargins,
  drawBanners,
];

/** The board is bare while upgrades are on offer. */
const OFFER_LAYERS = [offer.draw, drawSnakes, drawMargins];

const achievements = [
  forCount<SnakeWorld>('chain', t.achievements.chain, 20, (snake) => snake.bestChain),
  forCount<SnakeWorld>('near-misses', t.achievements.nearMisses, 25, (snake) => snake.nearMisses),
  forCount<SnakeWorld>('meals', t.achievements.meals, 100, (snake) => snake.meals),
  ...forFinishing<SnakeWorld>(t.achievements.finish),
];

const ownView = defineView({
  game: snake,
  sprites: { ...sprites, ...offer.sprites },
  sounds: { ...sounds, ...offer.sounds },
  moments: {
    nearMiss: () => ({ kind: 'closeCall', weight: 0.5 }),
    shield: () => ({ kind: 'save' }),
    feast: () => ({ kind: 'chain', weight: 2 }),
    cleared: () => ({ kind: 'cleared' }),
    outlive: ({ value }) => ({ kind: 'round', weight: value }),
  },
  upgrades: offer.looks,
  twists: {
    dark,
    fast: { name: t.twists.fast, icon: ICONS.speed },
    runaway: { name: t.twists.runaway, icon: ICONS.runner },
    wrap: { name: t.twists.wrap, icon: ICONS.noWalls },
  },
  achievements,
  events: eventHandlers,
  status: (world, params) => MODE_VIEWS[params.config.mode].status(world, params),
  intensity: (world, params) => MODE_VIEWS[params.config.mode].tension(world, params),

  draw(pen, frame) {
    for (const drawLayer of LAYERS) drawLayer(pen, frame);
  },

  drawFront(pen, frame) {
    for (const drawLayer of isBetweenRounds(frame.world) ? OFFER_LAYERS : FRONT_LAYERS) drawLayer(pen, frame);
  },

  keepClear: (frame) => [...aroundMargins(frame.tuning.grid), ...aroundNecks(frame)],

  decider: ({ players }, { config }) =>
    config.mode === 'versus' ? { label: t.results.survival(), counts: players.map(({ score }) => score) } : undefined,

  stats(world, player, { tuning }) {
    const { meals, bestChain, nearMisses, length } = world.players[player];
    return statsFrom(
      tuning.chainSteps > 0
        ? { [t.results.meals()]: meals, [t.results.chain()]: bestChain, [t.results.nearMisses()]: nearMisses }
        : { [t.results.snakeLength()]: length, [t.results.apples()]: world.eaten },
    );
  },
});

export const view = withDeliveries(ownView, {
  attack: { sprite: 'rock', colour: 'orange' },
  gift: { sprite: 'present', colour: 'green' },
  inset: 80,
});
