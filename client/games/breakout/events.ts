// How the field answers each event.

import t from '#text/breakout';
import { clamp } from '../../../shared/core/maths.ts';
import { BONUSES, brickIn } from '../../../shared/games/breakout/bricks.ts';
import type { BreakoutEvent } from '../../../shared/games/breakout/events.ts';
import { paddleY } from '../../../shared/games/breakout/field.ts';
import type { Tuning } from '../../../shared/games/breakout/tuning.ts';
import { colourOf, isLocal, localPlayers } from '../../kit/decor.ts';
import { digits, gain, times } from '../../kit/numbers.ts';
import type { EventHandler } from '../../kit/view.ts';
import { brickSprite } from './brick-art.ts';
import { colourOfBrick, GIFT_COLOURS } from './looks.ts';
import { offer } from './upgrades.ts';

/** A combo climbs a pentatonic scale, in semitones. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const LIGHTNING_LENGTH = 60;

export const eventHandlers: Record<BreakoutEvent, EventHandler<Tuning>> = {
  serve({ x, y, player }, effects, viewpoint) {
    effects.sound('serve', { x });
    effects.ring(x, y, colourOf(viewpoint, player), 24);
  },
  launch: ({ x }, effects) => effects.sound('launch', { x }),
  laser: ({ x }, effects) => effects.sound('laser', { x }),
  heal({ x, y }, effects) {
    effects.sound('heal', { x });
    effects.ring(x, y, 'green', 24);
  },
  return({ x, y, player }, effects, viewpoint) {
    effects.sound('return', { x, pitch: player === viewpoint.me ? 1 : 0.8 });
    effects.burst(x, y, colourOf(viewpoint, player), 5);
    effects.vibrate(player, 0.15);
  },
  bounce({ x, y }, effects) {
    effects.sound('bounce', { x });
    effects.burst(x, y, 'grey', 2);
  },
  clang({ x, y }, effects, { tuning }) {
    effects.sound('clang', { x });
    effects.animate(brickSprite('steel', tuning), x + 1, y + 1, 0.08, { flash: true, alpha: 0.6 });
  },
  dent({ x, y, value }, effects, { tuning }) {
    effects.sound('dent', { x });
    effects.animate(brickSprite('plain', tuning), x + 1, y + 1, 0.08, { flash: true });
    effects.burst(x, y, colourOfBrick(brickIn(value)), 4);
  },
  break({ x, y, value }, effects, { tuning }) {
    const colour = colourOfBrick(brickIn(value));
    effects.sound(tuning.twoEnded ? 'chime' : 'break', { x });
    effects.animate(brickSprite('shatter', tuning), x + 1, y + 1, 0.26, { colour, upright: true });
    effects.burst(x, y, colour, 7);
    effects.shake(1);
  },
  points({ x, y, player, value }, effects, viewpoint) {
    const combo = Math.floor(value / viewpoint.tuning.brickPoints);
    effects.sound('chime', { x, pitch: 2 ** (SCALE[Math.min(combo, SCALE.length) - 1] / 12) });
    // Every brick's points would bury the wall, so only those of a combo show.
    if (combo > 1)
      effects.float(digits(value), x, y, viewpoint.config.players > 1 ? colourOf(viewpoint, player) : 'white');
  },
  blast({ x, y }, effects) {
    effects.sound('blast', { x });
    effects.animate('blast', x, y, 0.3, { scale: 7 });
    effects.ring(x, y, 'orange', 66);
    effects.shake(4);
  },
  grow({ x, y }, effects) {
    effects.sound('grow', { x });
    effects.burst(x, y, 'lime', 4);
  },
  lightning({ x, y }, effects) {
    effects.sound('lightning', { x });
    for (let tip = y; tip > 0; tip -= LIGHTNING_LENGTH) {
      effects.animate('lightning', x, tip - LIGHTNING_LENGTH / 2, 0.3, { width: 28, height: LIGHTNING_LENGTH });
    }
    effects.ring(x, y, 'yellow', 40);
  },
  capsule({ x, y, value }, effects, { tuning }) {
    const { gift, letter } = BONUSES[value];
    const colour = GIFT_COLOURS[gift];
    effects.sound(colour === 'red' ? 'bad' : 'good', { x });
    effects.ring(x, y, colour, 36);
    effects.float(gift === 'points' ? gain(tuning.prizes[Number(letter)]) : t.gifts[gift](), x, y, colour);
  },
  earn({ player }, effects, viewpoint) {
    const { tuning } = viewpoint;
    effects.sound('good');
    effects.float(t.gifts.floor(), tuning.field.width / 2, paddleY(player, viewpoint), colourOf(viewpoint, player));
  },
  floor({ x, y, value: isNet }, effects, { tuning }) {
    effects.float(isNet ? t.net() : t.saved(), x, y, 'lime');
    effects.sound('floor', { x });
    for (let along = 40; along < tuning.field.width; along += 80) effects.burst(along, y, 'white', 4);
    effects.ring(x, y, 'white', 60);
    effects.shake(3);
  },
  miss({ x, y, player, value }, effects, viewpoint) {
    const { tuning } = viewpoint;
    const edge = clamp(y, 4, tuning.field.height - 4);
    const colour = colourOf(viewpoint, player < 0 ? value : 1 - player);
    effects.burst(x, edge, colour, 18);
    effects.ring(x, edge, colour, 70);
    effects.sound(player < 0 || player === viewpoint.me ? 'miss' : 'fanfare', { x });
    if (player < 0) return;
    effects.float(t.goal(), x, clamp(y, 70, tuning.field.height - 70), colour);
    effects.flash(colour);
    effects.shake(6);
    effects.hitStop(0.1);
    effects.vibrate(player, 0.8);
  },
  death(_event, effects, { me }) {
    effects.vibrate(me, 1);
    effects.sound('death');
    effects.flash('red');
    effects.shake(8);
  },
  clear(_event, effects) {
    effects.sound('fanfare');
    effects.flash('white');
    effects.hitStop(0.08);
  },
  build(_event, effects, { tuning }) {
    effects.sound('grow');
    effects.ring(tuning.field.width / 2, tuning.field.height / 2, 'white', 300);
  },
  crumble(_event, effects, { tuning }) {
    effects.sound('crumble');
    for (let x = 40; x < tuning.field.width; x += 80) effects.burst(x, tuning.field.height / 2, 'grey', 10);
    effects.shake(4);
  },
  ignite(_event, effects, { me, tuning }) {
    effects.sound('ignite');
    effects.flash('orange');
    effects.float(t.onFire(), tuning.field.width / 2, tuning.field.height - 200, 'orange');
    effects.vibrate(me, 0.4);
  },
  armed({ x, player }, effects, viewpoint) {
    // A spectator is told once, for the first player.
    if (!isLocal(player, viewpoint) && (player > 0 || localPlayers(viewpoint).length > 0)) return;
    effects.sound('armed');
    effects.float(t.finishIt(), x, paddleY(player, viewpoint), 'violet');
  },
  bossHit({ x, y, player, value }, effects, viewpoint) {
    effects.sound('bossHit', { x });
    effects.burst(x, y, 'yellow', 10);
    effects.shake(3);
    if (value <= viewpoint.tuning.boss.pointsPerDamage) return;
    effects.float(digits(value), x, y, viewpoint.config.players > 1 ? colourOf(viewpoint, player) : 'yellow');
    effects.vibrate(player, 0.35);
  },
  bossPhase({ x, y }, effects, { me }) {
    effects.sound('roar', { x });
    effects.ring(x, y, 'red', 260);
    effects.flash('red');
    effects.shake(7);
    effects.hitStop(0.08);
    effects.vibrate(me, 0.6);
  },
  bossDown({ x, y }, effects, { me, tuning }) {
    effects.sound('bossDown', { x });
    effects.ring(x, y, 'yellow', 400);
    effects.burst(x, y, 'orange', 40);
    effects.float(gain(tuning.boss.prize), x, y + 80, 'yellow');
    effects.flash('white');
    effects.shake(10);
    effects.hitStop(0.12);
    effects.vibrate(me, 1);
  },
  volley: ({ x }, effects) => effects.sound('volley', { x }),
  zap({ x, y, player }, effects) {
    effects.sound('zap', { x });
    effects.burst(x, y, 'red', 14);
    effects.float(t.gifts.narrow(), x, y, 'red');
    effects.shake(5);
    effects.vibrate(player, 0.7);
  },
  pass({ x, y, player, value }, effects, viewpoint) {
    effects.sound('pass', { x, pitch: 1 + (value - 1) / 4 });
    effects.ring(x, y, colourOf(viewpoint, player), 28);
    effects.float(times(2 ** value), x, y, colourOf(viewpoint, player));
  },
  spike({ x, y, player, value }, effects) {
    effects.sound('spike', { x });
    effects.ring(x, y, 'yellow', 52);
    effects.float(times(2 ** value), x, y, 'yellow');
    effects.vibrate(player, 0.4);
  },
  fumble({ x, y }, effects) {
    effects.sound('fumble', { x });
    effects.burst(x, y, 'grey', 10);
  },
  unlock({ x, y, player }, effects, viewpoint) {
    effects.sound('unlock', { x });
    effects.ring(x, y, colourOf(viewpoint, player), 44);
    effects.vibrate(player, 0.4);
  },
  freed({ x, y }, effects, { me, tuning }) {
    effects.sound('fanfare', { x, pitch: 1.5 });
    effects.ring(x, y, 'yellow', 140);
    effects.burst(x, y, 'yellow', 30);
    effects.float(gain(tuning.cagePrize), x, y + 30, 'yellow');
    effects.shake(4);
    effects.vibrate(me, 0.6);
  },
  forced({ x, y }, effects) {
    effects.sound('crumble', { x });
    effects.burst(x, y, 'grey', 16);
  },
  upgrade: offer.onTaken,
  rubble({ x, y }, effects) {
    effects.sound('rubble', { x, volume: 0.4 });
    effects.burst(x, y, 'red', 6);
    effects.shake(6);
  },
  gift({ x, y }, effects) {
    effects.sound('ignite', { x, pitch: 1.5 });
    effects.animate('present', x, y - 28, 0.6, { colour: 'green', scale: 3 });
    effects.burst(x, y - 28, 'yellow', 24);
  },
};
