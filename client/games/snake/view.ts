import { snake } from '../../../shared/games/snake/index.ts';
import { quotaOf } from '../../../shared/games/snake/rounds.ts';
import { defineView } from '../../kit/view.ts';
import { sprites } from './art.ts';
import { drawBanners } from './banners.ts';
import { eventHandlers } from './events.ts';
import { drawApples, drawGround } from './field.ts';
import { drawMargins } from './margins.ts';
import { drawSnakes } from './snakes.ts';
import { sounds } from './sounds.ts';

const outOf = (count: number, total: number): string => (total === Infinity ? `${count}` : `${count}/${total}`);

export const view = defineView({
  game: snake,
  sprites,
  sounds,

  status(world, { config, tuning }) {
    const { lives, stage, eaten } = world;
    if (config.mode === 'heat') return { label: `APPLES ${eaten}` };
    if (config.mode === 'solo') return { label: `APPLES ${outOf(eaten, quotaOf(world, tuning))}`, lives };
    if (config.mode === 'coop') return { label: `STAGE ${outOf(stage + 1, tuning.rounds)}`, lives };
    return { label: tuning.rounds === 1 ? 'ONE ROUND' : `ROUND ${stage + 1}, FIRST TO ${tuning.target}` };
  },

  draw(pen, frame) {
    drawGround(pen, frame);
    drawApples(pen, frame);
    drawSnakes(pen, frame);
    drawMargins(pen, frame);
    drawBanners(pen, frame);
  },

  events: eventHandlers,
});
