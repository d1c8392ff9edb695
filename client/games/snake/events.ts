// What the field does when something happens.

import { TICK_RATE } from '../../../shared/core/units.ts';
import { cellsOf } from '../../../shared/games/snake/body.ts';
import type { SnakeEvent } from '../../../shared/games/snake/events.ts';
import { centreOf } from '../../../shared/games/snake/grid.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Effects } from '../../kit/view.ts';
import type { SnakeFrame } from './snakes.ts';

/** Each apple sounds the next note of a rising scale, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12];
/** The most puffs along a crashed snake. */
const POPS = 8;

type EventHandler = (event: GameEvent, effects: Effects, frame: SnakeFrame) => void;

const volumeFor = (player: number, { me }: SnakeFrame): number => (me < 0 || player === me ? 1 : 0.5);

export const eventHandlers: Record<SnakeEvent, EventHandler> = {
  turn({ player, x, value }, effects, { me }) {
    if (player === me) effects.sound('turn', { x, pitch: 1 + value / 8 });
  },

  eat({ player, x, y, value }, effects, frame) {
    const note = SCALE[frame.world.players[player].length % SCALE.length];
    effects.sound('eat', { x, pitch: 2 ** (note / 12), volume: volumeFor(player, frame) });
    effects.animate('bite', x, y, 0.12, { colour: 'red' });
    effects.burst(x, y, colourOf(frame, player), 8);
    if (value > 0) effects.float(`+${value}`, x, y - 12);
  },

  feast({ player, x, y, value }, effects, frame) {
    const { config, tuning } = frame;
    effects.sound('feast', { x, volume: volumeFor(player, frame) });
    effects.animate('bite', x, y, 0.12, { colour: 'yellow' });
    effects.burst(x, y, 'yellow', 22);
    effects.ring(x, y, 'yellow', 44);
    effects.float(value > 0 ? `+${value}` : `GROW ${tuning.goldenGrowth}`, x, y - 12, 'yellow');
    if (config.mode === 'coop') effects.float(`+${tuning.goldenTime / TICK_RATE} SEC`, x, y + 6, 'violet');
  },

  golden({ x, y }, effects) {
    effects.sound('golden', { x });
    effects.ring(x, y, 'yellow', 36);
  },

  crash({ player, x, y }, effects, frame) {
    const colour = colourOf(frame, player);
    const cells = cellsOf(frame.confirmed.players[player]);
    const stride = Math.ceil(cells.length / POPS);
    for (const at of cells.filter((_, segment) => segment % stride === 0).map(centreOf)) {
      effects.animate('pop', at.x, at.y, 0.4, { colour, scale: 3 });
    }
    effects.sound('crash', { x, volume: volumeFor(player, frame) });
    effects.burst(x, y, colour, 28);
    effects.ring(x, y, 'white', 48);
    effects.shake(player === frame.me ? 7 : 3);
    if (player === frame.me) effects.flash('red');
  },

  outlive: ({ player, x, y, value }, effects, frame) => effects.float(`+${value}`, x, y - 12, colourOf(frame, player)),

  settled({ player }, effects, { me }) {
    if (player >= 0 && (me < 0 || player === me)) effects.sound('fanfare');
  },

  cleared(_event, effects) {
    effects.sound('fanfare');
    effects.flash('lime');
  },

  timeUp(_event, effects) {
    effects.sound('timeUp');
    effects.flash('red');
  },

  go: (_event, effects) => effects.sound('go'),
  warning: (_event, effects) => effects.sound('warning'),

  close(_event, effects) {
    effects.sound('close');
    effects.shake(2);
  },
};
