import { invaders } from '../../../shared/games/invaders/index.ts';
import { facingOf } from '../../../shared/games/invaders/ships.ts';
import { DOWN } from '../../../shared/games/invaders/world.ts';
import { defineView } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { drawEnemies } from './enemies.ts';
import { eventHandlers } from './events.ts';
import { drawNotices, status } from './notices.ts';
import { drawScenery } from './scenery.ts';
import { drawShips } from './ships.ts';
import { sounds } from './sounds.ts';

export const view = defineView({
  game: invaders,
  sprites,
  sounds,
  flipped: (player, { tuning }) => facingOf(player, tuning) === DOWN,
  status,

  draw(pen, frame) {
    drawScenery(pen, frame);
    drawEnemies(pen, frame);
    drawShips(pen, frame);
    drawNotices(pen, frame);
  },

  events: eventHandlers,
});
