// What the field does when something happens.

import t from '#text/snake';
import { TICK_RATE } from '../../../shared/core/units.ts';
import { multiplierOf } from '../../../shared/games/snake/chains.ts';
import type { SnakeEvent } from '../../../shared/games/snake/events.ts';
import { STEPS } from '../../../shared/games/snake/grid.ts';
import type { Tuning } from '../../../shared/games/snake/tuning.ts';
import { PrizeKind } from '../../../shared/games/snake/world.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import type { Viewpoint } from '../../feeds/feed.ts';
import { colourOf, isFollowed, isLocal } from '../../kit/decor.ts';
import { gain, times } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Effects, EventHandler } from '../../kit/view.ts';
import { themeOf } from './themes.ts';
import { offer } from './upgrades.ts';

/** Each meal of a chain sounds the next note of a rising scale, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12];
/** The most puffs along a crashed snake. */
const POPS = 8;

/** Its sparks have the player's colour, unless they are given one. */
function showMeal(event: GameEvent, effects: Effects, viewpoint: Viewpoint<Tuning>, colour?: Colour): void {
  const { kind, player, x, y, value } = event;
  const { tuning } = viewpoint;
  const { chain, length } = event.facts;
  const note = SCALE[(tuning.chainSteps > 0 ? Math.max(0, chain - 1) : length) % SCALE.length];
  effects.sound(kind === 'treat' ? 'eat' : kind, { x, pitch: 2 ** (note / 12), player });
  effects.burst(x, y, colour ?? colourOf(viewpoint, player), 8);
  if (value === 0 || !isFollowed(player, viewpoint)) return;
  // Gems come a step apart, and their labels would hide the way.
  if (kind !== 'gem') effects.float(gain(value), x, y - 12);
  if (multiplierOf(chain, tuning) <= multiplierOf(Math.max(0, chain - 1), tuning)) return;
  effects.sound('chain', { x });
  effects.ring(x, y, 'orange', 40);
  effects.float(times(multiplierOf(chain, tuning)), x, y - 28, 'orange');
}

export const eventHandlers: Record<SnakeEvent, EventHandler<Tuning>> = {
  turn({ player, x, value }, effects, viewpoint) {
    if (isLocal(player, viewpoint)) effects.sound('turn', { x, pitch: 1 + value / 8 });
  },

  eat(event, effects, viewpoint) {
    effects.animate('bite', event.x, event.y, 0.12, { colour: 'red' });
    showMeal(event, effects, viewpoint);
  },

  gem: (event, effects, viewpoint) => showMeal(event, effects, viewpoint, 'green'),

  key(event, effects, viewpoint) {
    showMeal(event, effects, viewpoint, 'yellow');
    effects.vibrate(event.player, 0.4);
  },

  feast(event, effects, viewpoint) {
    const { player, x, y, value } = event;
    const { goldenGrowth, goldenTime } = viewpoint.tuning;
    showMeal(event, effects, viewpoint, 'yellow');
    effects.animate('bite', x, y, 0.12, { colour: 'yellow' });
    effects.ring(x, y, 'yellow', 44);
    effects.vibrate(player, 0.4);
    if (value === 0) effects.float(t.labels.grow({ growth: goldenGrowth }), x, y - 12, 'yellow');
    if (goldenTime > 0) effects.float(t.labels.time({ seconds: goldenTime / TICK_RATE }), x, y + 6, 'violet');
  },

  unlock({ places: gates }, effects) {
    effects.sound('unlock');
    effects.shake(3);
    for (const { x, y } of gates) effects.animate('pop', x, y, 0.4, { colour: 'yellow' });
  },

  hop: ({ x, value }, effects) => effects.sound('hop', { x, pitch: 1.3 - value / 10 }),

  treat: showMeal,

  plate({ player, x, y }, effects, viewpoint) {
    effects.sound('plate', { x });
    effects.ring(x, y, colourOf(viewpoint, player), 40);
    effects.vibrate(player, 0.3);
  },

  /** The cage is shut, so the ring points out its plate. */
  rattle({ x, places: [plate] }, effects) {
    effects.sound('rattle', { x });
    effects.ring(plate.x, plate.y, 'white', 36);
  },

  cornered({ x, y }, effects) {
    effects.sound('squeak', { x });
    effects.ring(x, y, 'white', 30);
  },

  together({ x, y, value: kind }, effects) {
    effects.sound('together', { x });
    effects.burst(x, y, kind === PrizeKind.melon ? 'red' : 'white', 30);
    effects.ring(x, y, 'lime', 72);
    effects.shake(2);
  },

  hatch({ player, x, y, value: owner }, effects, viewpoint) {
    effects.sound('hatch', { x });
    effects.burst(x, y, 'white', 20);
    effects.animate('face', x, y, 0.7, { colour: colourOf(viewpoint, owner), scale: 4 });
    effects.float(gain(1), x, y - 24, colourOf(viewpoint, owner));
    for (const each of [player, owner]) effects.vibrate(each, 0.5);
  },

  upgrade: offer.onTaken,
  pull: ({ x, y }, effects) => effects.animate('pop', x, y, 0.2, { colour: 'red' }),

  thud({ x, y }, effects) {
    effects.sound('close', { x });
    effects.burst(x, y, 'orange', 8);
  },

  crack({ x, y }, effects) {
    effects.sound('key', { x });
    effects.animate('pop', x, y, 0.3, { colour: 'orange', scale: 3 });
  },

  portal({ player, x, y }, effects, viewpoint) {
    effects.sound('portal', { x, player });
    effects.ring(x, y, colourOf(viewpoint, player), 44);
  },

  nearMiss({ player, x, y, value }, effects, viewpoint) {
    if (!isFollowed(player, viewpoint)) return;
    effects.sound('nearMiss', { x });
    effects.burst(x, y, 'white', 5);
    effects.float(value > 0 ? t.labels.closeScores({ points: value }) : t.labels.close(), x, y - 12, 'cyan');
  },

  stall({ player, x, y, value }, effects) {
    effects.sound('stall', { x, player });
    effects.burst(x + STEPS[value].x * 9, y + STEPS[value].y * 9, 'white', 5);
    effects.vibrate(player, 0.25);
  },

  shield({ player, x, y }, effects) {
    effects.sound('shield', { x });
    effects.ring(x, y, 'white', 36);
    effects.float(t.labels.shield(), x, y - 12);
    effects.vibrate(player, 0.5);
  },

  newBoard({ subject: stage }, effects, viewpoint) {
    effects.sound('newBoard');
    effects.flash(themeOf({ stage }, viewpoint).accent);
  },

  tieBreak: ({ player, x, y, value }, effects, viewpoint) =>
    effects.float(t.labels.tieBreak({ points: value }), x, y, colourOf(viewpoint, player)),

  golden({ x, y }, effects) {
    effects.sound('golden', { x });
    effects.ring(x, y, 'yellow', 36);
  },

  crash({ player, x, y, places: body }, effects, viewpoint) {
    const colour = colourOf(viewpoint, player);
    const stride = Math.ceil(body.length / POPS);
    for (const at of body.filter((_, segment) => segment % stride === 0)) {
      effects.animate('pop', at.x, at.y, 0.4, { colour, scale: 3 });
    }
    effects.sound('crash', { x, player });
    effects.burst(x, y, colour, 28);
    effects.ring(x, y, 'white', 48);
    effects.shake(isLocal(player, viewpoint) ? 7 : 3);
    effects.vibrate(player, 1);
    if (isLocal(player, viewpoint)) effects.flash('red');
    // Never while the player at this screen is still steering.
    if (isFollowed(player, viewpoint)) effects.hitStop(0.1);
  },

  outlive: ({ player, x, y, value }, effects, viewpoint) =>
    effects.float(gain(value), x, y - 12, colourOf(viewpoint, player)),

  settled({ player }, effects, { me }) {
    effects.hitStop(0.1);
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
