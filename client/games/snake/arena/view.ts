// The arena's view. It draws from the world alone, as its picture moves under any effect, and a replay jumps about.
import t from '#text/arena';
import { clamp } from '../../../../shared/core/maths.ts';
import { toSeconds } from '../../../../shared/core/units.ts';
import { BOUNTY_POINTS, CLOSING } from '../../../../shared/games/snake/arena/tuning.ts';
import { EVENTS, type SnakeEvent } from '../../../../shared/games/snake/events.ts';
import { snake } from '../../../../shared/games/snake/index.ts';
import type { Tuning } from '../../../../shared/games/snake/tuning.ts';
import type { Viewpoint } from '../../../feeds/feed.ts';
import { isLocal } from '../../../kit/decor.ts';
import { statsFrom } from '../../../kit/summary.ts';
import { TEAMS } from '../../../kit/teams.ts';
import { defineView, type EventHandler } from '../../../kit/view.ts';
import { sprites } from '../art.ts';
import { sounds } from '../sounds.ts';
import { drawBearings } from './bearings.ts';
import { drawFood, drawGround } from './board.ts';
import { cameraFor, followedIn, sizeIn } from './camera.ts';
import { drawCrowd, shapeOf } from './crowd.ts';
import { drawNames, drawNews, drawSparks } from './labels.ts';

const LAYERS = [drawGround, drawFood, drawCrowd, drawSparks, drawNames, drawBearings, drawNews];

/** It faces right. Its eyes are part of it, so that a head is one picture. */
const head = (eyes: string[]): string => `
  ..44444....
  .42${eyes[0]}44..
  422${eyes[1]}224.
  222${eyes[0]}2324
  22222222224
  22222222224
  222${eyes[0]}2324
  422${eyes[1]}224.
  .42${eyes[0]}44..
  ..44444....`;

const isOwn = (player: number, viewpoint: Viewpoint): boolean =>
  player >= 0 && (isLocal(player, viewpoint) || player === followedIn(viewpoint));

/** A crowd would be a din. A screen plays what happens to its own snakes, and with none only the leader's fall. */
const HEARD: Partial<Record<SnakeEvent, EventHandler<Tuning>>> = {
  eat({ player, facts }, effects, viewpoint) {
    if (isOwn(player, viewpoint)) effects.sound('eat', { pitch: 1 + Math.min(1, facts.chain / 200), volume: 0.7 });
  },
  feast({ player }, effects, viewpoint) {
    if (isOwn(player, viewpoint)) effects.sound('feast');
    effects.vibrate(player, 0.4);
  },
  stall({ player }, effects, viewpoint) {
    if (isOwn(player, viewpoint)) effects.sound('stall');
    effects.vibrate(player, 0.25);
  },
  crash({ player, value, facts: { struck } }, effects, viewpoint) {
    effects.vibrate(player, 1);
    if (value > 0) effects.vibrate(struck, 0.5);
    if (isOwn(player, viewpoint)) effects.sound('crash');
    else if (value > 0 && isOwn(struck, viewpoint)) effects.sound('chain');
    else if (value === BOUNTY_POINTS && followedIn(viewpoint) < 0) effects.sound('fanfare', { volume: 0.6 });
    if (player !== followedIn(viewpoint)) return;
    effects.shake(7);
    effects.flash('red');
  },
  go({ player }, effects, viewpoint) {
    if (isOwn(player, viewpoint)) effects.sound('go');
    effects.vibrate(player, 0.25);
  },
  close: (_event, effects) => effects.sound('close'),
  warning: (_event, effects) => effects.sound('warning'),
  timeUp: (_event, effects) => effects.sound('timeUp'),
};

const UNHEARD = Object.fromEntries(Object.keys(EVENTS).map((kind) => [kind, () => {}]));

export const view = defineView({
  game: snake,
  sprites: {
    ...sprites,
    ...Object.fromEntries(TEAMS.map(({ shape }, team) => [shapeOf(team), [shape]])),
    crowdHead: [head(['wwww', 'wwkk']), head(['wkwk', 'wwkw'])], // not shown
    smallHead: ['.111. 1www1 1wkw1 1www1 .111.'],
    crown: ['y...yy...y yy.yyyy.yy yyyyyyyyyy yyyyyyyyyy oooooooooo'],
  },
  sounds,
  moments: {
    crash: ({ value, facts: { struck } }) =>
      value > 0 ? { kind: 'cutOff', player: struck, weight: value === BOUNTY_POINTS ? 1.5 : 1 } : undefined,
  },
  events: { ...UNHEARD, ...HEARD } as Record<SnakeEvent, EventHandler<Tuning>>,
  sizeIn,

  status({ deadline, tick }) {
    const left = toSeconds(deadline - tick);
    return { label: t.clock({ minutes: Math.floor(left / 60), seconds: left % 60 }) };
  },

  intensity: ({ deadline, tick }) => clamp(1.5 - (deadline - tick) / CLOSING.time, 0.4, 1),

  draw(pen, frame) {
    const camera = cameraFor(pen, frame);
    for (const drawLayer of LAYERS) drawLayer(pen, frame, camera);
  },

  stats(world, player) {
    const { cutOffs, longest, meals } = world.players[player];
    return statsFrom({
      [t.results.cutOffs()]: cutOffs,
      [t.results.longest()]: longest,
      [t.results.meals()]: meals,
    });
  },
});
