import { invaders } from '../../../shared/games/invaders/index.ts';
import { DOWN, facingOf } from '../../../shared/games/invaders/ships.ts';
import { defineView } from '../../kit/view.ts';
import { answers } from './answers.ts';
import { sprites } from './art.ts';
import { drawFleet } from './fleet.ts';
import { drawNotices, status } from './notices.ts';
import { drawScenery } from './scenery.ts';
import { sounds } from './sounds.ts';
import { drawSwarm } from './swarm.ts';

export const view = defineView({
  game: invaders,
  sprites,
  sounds,
  flipped: (player, { play }) => facingOf(player, play) === DOWN,
  status,

  draw(pen, frame) {
    drawScenery(pen, frame);
    drawSwarm(pen, frame);
    drawFleet(pen, frame);
    drawNotices(pen, frame);
  },

  play: (event, effects, frame) => answers[event.kind](event, effects, frame),
});
