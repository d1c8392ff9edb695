import t from '#text/invaders';
import { clamp } from '../../../shared/core/maths.ts';
import { invaders } from '../../../shared/games/invaders/index.ts';
import { waveOf } from '../../../shared/games/invaders/pressure.ts';
import { facingOf, sideOf } from '../../../shared/games/invaders/ships.ts';
import { DOWN, type Invaders } from '../../../shared/games/invaders/world.ts';
import { Outcome } from '../../../shared/match/outcome.ts';
import { isChoosing } from '../../../shared/match/upgrades.ts';
import { withDeliveries } from '../../kit/deliveries.ts';
import { ghostOf } from '../../kit/ghost.ts';
import { forCount, forFinishing, statsFrom } from '../../kit/summary.ts';
import { defineView } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { BACKDROPS, drawBackdrop } from './backdrops.ts';
import { drawBombs, drawEnemies } from './enemies.ts';
import { eventHandlers } from './events.ts';
import { LAYOUTS } from './layouts.ts';
import { isBetweenWaves } from './looks.ts';
import { drawNews, drawTitleCard } from './notices.ts';
import { aroundShips, drawShips } from './ships.ts';
import { sounds } from './sounds.ts';
import { teamworkSprites } from './teamwork.ts';
import { drawTwist, twists } from './twists.ts';
import { offer } from './upgrades.ts';

const drawGhost = ghostOf(drawShips);

const achievements = [
  forCount<Invaders>('weapons', t.achievements.weapons, 12, (ship) => ship.weaponsCaught),
  forCount<Invaders>('chain', t.achievements.chain, 60, (ship, world) => Math.max(ship.bestChain, world.bestChain)),
  forCount<Invaders>('saves', t.achievements.saves, 2, (ship) => ship.saves),
  ...forFinishing<Invaders>(t.achievements.finish),
];

const plainView = defineView({
  game: invaders,
  sprites: { ...sprites, ...teamworkSprites, ...offer.sprites },
  sounds: { ...sounds, ...offer.sounds },
  upgrades: offer.looks,
  twists,
  moments: {
    save: () => ({ kind: 'save' }),
    rescue: () => ({ kind: 'save' }),
    intercept: () => ({ kind: 'closeCall' }),
    multiply: ({ value }) => ({ kind: 'chain', weight: value / 4 }),
    wreck: () => ({ kind: 'boss' }),
    clear: () => ({ kind: 'cleared' }),
    round: () => ({ kind: 'round' }),
  },
  achievements,
  flipped: (player, { tuning }) => facingOf(player, tuning) === DOWN,
  status: (world, { config, tuning }) => LAYOUTS[config.mode].status(world, tuning),
  intensity: (world, { config, tuning }) => clamp(LAYOUTS[config.mode].tension(world, tuning), 0, 1),
  decider: (world, { config }) => LAYOUTS[config.mode].decider?.(world),

  stats(world, player, { tuning }) {
    const ship = world.players[player];
    return statsFrom({
      [t.results.chain()]: sideOf(world, ship, tuning).bestChain,
      [t.results.rescues()]: ship.rescues,
      [t.results.weapons()]: ship.weaponsCaught,
      [t.results.saves()]: ship.saves,
      [t.results.waves()]: tuning.oneTeam ? world.stage + Number(world.outcome === Outcome.won) : 0,
    });
  },

  draw(pen, frame) {
    const { world, config, tuning } = frame;
    const layout = LAYOUTS[config.mode];
    const isBetween = isBetweenWaves(world);
    // The next wave is already in the world, but its backdrop waits for the banner to go.
    const { place } = waveOf(world.stage - Number(isBetween), tuning);
    const backdrop = BACKDROPS[place];
    drawBackdrop(pen, backdrop);
    drawGhost(pen, frame);
    layout.drawScenery(pen, frame, backdrop.accent);
    const isFighting = !isBetween && !isChoosing(world);
    if (isFighting) drawTitleCard(pen, frame, t.places[place](), layout.hint(frame), backdrop.accent);
    const news = isFighting && world.outcome === Outcome.open && layout.news(frame);
    if (news) drawNews(pen, news, layout.newsY);
    drawEnemies(pen, frame);
    drawTwist(pen, frame);
    layout.drawChains(pen, frame);
    offer.draw(pen, frame);
  },

  drawFront(pen, frame) {
    drawShips(pen, frame);
    drawBombs(pen, frame);
    if (isBetweenWaves(frame.world)) LAYOUTS[frame.config.mode].drawBanner(pen, frame);
  },

  keepClear: aroundShips,

  events: eventHandlers,
});

export const view = withDeliveries(plainView, {
  attack: { sprite: 'raider', scale: 1.5 },
  gift: { sprite: 'escort', colour: 'yellow', scale: 4 },
});
