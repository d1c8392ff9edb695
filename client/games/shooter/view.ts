import { shooter } from '../../../shared/games/shooter/index.ts';
import { withDeliveries } from '../../kit/deliveries.ts';
import { ghostOf } from '../../kit/ghost.ts';
import { defineView, type Pen } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawBombGuides, drawShockWaves } from './bombs.ts';
import { eventHandlers } from './events.ts';
import { drawBoss, drawBullets, drawEnemies, drawHunters, drawRaiders } from './foes.ts';
import { drawGauges } from './gauges.ts';
import { drawHazards } from './hazards.ts';
import { isText, type ShooterFrame } from './looks.ts';
import { aroundShips, drawPickUp, drawShips, drawShots } from './ships.ts';
import { sounds } from './sounds.ts';
import { achievements, decider, intensity, stats, status } from './summary.ts';
import { drawGuard, drawTeamwork } from './teamwork.ts';
import { lettered } from './text-skin.ts';
import { drawNight, twists } from './twists.ts';
import { offer } from './upgrades.ts';

/** From back to front. What can kill is never hidden by a gauge, a shot or a pick-up. Nothing kills during an offer. */
const LAYERS = [
  drawBackdrop,
  ghostOf(drawShips),
  drawGauges,
  drawBombGuides,
  drawTeamwork,
  drawShots,
  drawHazards,
  drawPickUp,
  drawEnemies,
  drawBoss,
  drawGuard,
  drawShockWaves,
  offer.draw,
];
/** What still shows in the dark. */
const LIT = [drawGauges, drawBombGuides, drawPickUp, drawShockWaves];
const DARK_LAYERS = [...LAYERS.filter((layer) => !LIT.includes(layer)), drawNight, ...LIT];
const FRONT_LAYERS = [drawShips, drawHunters, drawRaiders, drawBullets];

const drawAll =
  (layers: typeof LAYERS) =>
  (pen: Pen, frame: ShooterFrame): void => {
    const skinned = isText(frame) ? lettered(pen) : pen;
    for (const layer of layers) layer(skinned, frame);
  };

const [drawInTheLight, drawInTheDark] = [LAYERS, DARK_LAYERS].map(drawAll);

const ownView = defineView({
  game: shooter,
  sprites: { ...sprites, ...offer.sprites },
  sounds: { ...sounds, ...offer.sounds },
  moments: {
    rescue: () => ({ kind: 'save' }),
    chain: ({ subject }) => ({ kind: 'chain', weight: subject / 4 }),
    graze: () => ({ kind: 'closeCall', weight: 0.3 }),
    bossDown: () => ({ kind: 'boss' }),
  },
  upgrades: offer.looks,
  twists,
  achievements,
  status,
  intensity,
  stats,
  decider,
  draw: (pen, frame) => (frame.config.twist === 'dark' ? drawInTheDark : drawInTheLight)(pen, frame),
  drawFront: drawAll(FRONT_LAYERS),
  keepClear: aroundShips,
  events: eventHandlers,
});

export const view = withDeliveries(ownView, {
  attack: { sprite: 'raider', colour: 'red' },
  gift: { sprite: 'drone', colour: 'green', scale: 3 },
});
