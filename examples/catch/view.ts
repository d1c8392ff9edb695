import t from '#text/catch';
import { colourOf, stars, tag } from '../../client/kit/decor.ts';
import { defineView } from '../../client/kit/view.ts';
import { basket, coin } from './art.ts';
import { catchGame } from './game.ts';

export const view = defineView({
  game: catchGame,
  sprites: { basket: [basket], coin: [coin] },
  sounds: { catch: [0.6, 0, 880, 0, 0.03, 0.12, 1], miss: [0.8, 0, 140, 0, 0.08, 0.25, 2] },
  status: ({ lives }) => ({ label: t.status(), lives: lives || undefined }),

  draw(pen, frame) {
    const { world, time, tuning } = frame;
    stars(pen, 0, 12);
    for (const { x, dropped } of world.coins) {
      if (dropped > 0) pen.sprite('coin', x, ((time - dropped) * tuning.basketY) / tuning.fallTime, { scale: 3 });
    }
    world.players.forEach((player, index) => {
      const at = frame.at(index);
      if (!at || player.gone) return;
      pen.sprite('basket', at.x, at.y, { colour: colourOf(frame, index), scale: 6 });
      tag(pen, frame, index, at.x, at.y + 24);
    });
  },

  events: {
    catch({ x, y, player }, effects, viewpoint) {
      effects.sound('catch', { x });
      effects.burst(x, y, colourOf(viewpoint, player));
    },
    miss({ x }, effects) {
      effects.sound('miss', { x });
      effects.shake(4);
    },
  },
});
