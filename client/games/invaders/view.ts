import { invaders } from '../../../shared/games/invaders/index.ts';
import { DOWN, facingOf } from '../../../shared/games/invaders/ships.ts';
import { defineView } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { eventHandlers } from './events.ts';
import { drawFleet } from './fleet.ts';
import { drawNotices, status } from './notices.ts';
import { drawScenery } from './scenery.ts';
import { sounds } from './sounds.ts';
import { drawSwarm } from './swarm.ts';

export const view = defineView({
  game: invaders,
  sprites,
  sounds,
  flipped: (player, { config }) => facingOf(player, config) === DOWN,
  status,

  draw(pen, frame) {
    drawScenery(pen, frame);
    drawSwarm(pen, frame);
    drawFleet(pen, frame);
    drawNotices(pen, frame);
  },

  events: eventHandlers,
});
