// The effects and sounds of each event.

import t from '#text/shooter';
import { enemyKindOf } from '../../../shared/games/shooter/enemies.ts';
import type { ShooterEvent } from '../../../shared/games/shooter/events.ts';
import { kindOfPickUp } from '../../../shared/games/shooter/pickups.ts';
import type { EnemyKind } from '../../../shared/games/shooter/places.ts';
import type { Tuning } from '../../../shared/games/shooter/tuning.ts';
import { Pattern } from '../../../shared/games/shooter/tuning.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import type { Viewpoint } from '../../feeds/feed.ts';
import { colourOf, isFollowed, isLocal } from '../../kit/decor.ts';
import { digits, times } from '../../kit/numbers.ts';
import type { Effects, EventHandler } from '../../kit/view.ts';
import { GRAZE_LESSON } from './bombs.ts';
import { BOMB_COLOUR, ENEMY_COLOURS, isText, PICK_UP_COLOURS } from './looks.ts';
import { offer } from './upgrades.ts';

const HEAVY = new Set<EnemyKind>(['armoured', 'serpent', 'firebird', 'hauler']);
/** The sounds of those that have their own: for a kill, beside the blast, and for a salvo. */
const KILL_SOUNDS: Partial<Record<EnemyKind, string>> = { mine: 'fuse', serpent: 'hiss' };
const SALVO_SOUNDS: Record<number, string> = {
  [Pattern.lance]: 'lance',
  [Pattern.trident]: 'lance',
  [Pattern.ring]: 'ring',
  [Pattern.feathers]: 'feathers',
  [Pattern.spiral]: 'spiral',
};

function blast({ x, y }: GameEvent, effects: Effects, viewpoint: Viewpoint<Tuning>, scale: number): void {
  if (!isText(viewpoint)) effects.animate('blast', x, y, 0.15 * scale, { scale });
}

function spark({ x, y }: GameEvent, effects: Effects, viewpoint: Viewpoint<Tuning>): void {
  if (isText(viewpoint)) effects.burst(x, y, BOMB_COLOUR, 4);
  else effects.animate('spark', x, y, 0.3, { scale: 3 });
}

/** A boss's shield has come up, or has swung to another player. */
const turnGuard =
  (pitch: number): EventHandler<Tuning> =>
  ({ player, x, y }, effects, viewpoint) => {
    effects.ring(x, y, colourOf(viewpoint, player), 96);
    effects.sound('guard', { x, pitch });
  };

const shieldUp: EventHandler<Tuning> = ({ player, x, y }, effects) => {
  effects.ring(x, y, 'green', 44);
  effects.sound('mended', { x, player });
};

export const eventHandlers: Record<ShooterEvent, EventHandler<Tuning>> = {
  fire(event, effects, viewpoint) {
    if (isFollowed(event.player, viewpoint)) effects.sound('fire', { x: event.x, pitch: 1 - event.value * 0.1 });
  },
  chip(event, effects, viewpoint) {
    const { player, x, y, value: half } = event;
    const kind = enemyKindOf(event.subject, viewpoint);
    // A boss is struck too often to flash without strobing.
    if (kind && !isText(viewpoint)) effects.animate(kind, x, y, 0.05, { flash: true, alpha: 0.7 });
    effects.burst(x - half, y, 'white', 3);
    effects.sound('chip', { x, player });
  },
  kill(event, effects, viewpoint) {
    const { player, x, y, value } = event;
    const kind = enemyKindOf(event.subject, viewpoint);
    const heavy = !kind || HEAVY.has(kind);
    blast(event, effects, viewpoint, heavy ? 3 : 2);
    effects.burst(x, y, kind ? ENEMY_COLOURS[kind] : 'white', heavy ? 16 : 8);
    effects.sound('kill', { x, pitch: heavy ? 0.6 : 1, player });
    const cry = kind && KILL_SOUNDS[kind];
    if (cry) effects.sound(cry, { x });
    if (!isFollowed(event.player, viewpoint)) return;
    effects.float(digits(value), x, y - 12, colourOf(viewpoint, player));
    effects.shake(heavy ? 3 : 1);
    if (heavy) effects.vibrate(player, 0.25);
  },
  chain(event, effects, viewpoint) {
    if (!isFollowed(event.player, viewpoint)) return;
    effects.float(times(event.subject), event.x + 30, event.y - 20, 'yellow');
    effects.sound('chain', { pitch: 1 + event.subject / 8 });
  },
  pickUp({ subject, player, x, y }, effects, viewpoint) {
    const kind = kindOfPickUp(subject);
    effects.ring(x, y, PICK_UP_COLOURS[kind], 40);
    effects.sound('pickUp', { x, player });
    if (isFollowed(player, viewpoint)) effects.float(t.pickUps[kind](), x + 30, y - 20, PICK_UP_COLOURS[kind]);
  },
  dodge({ player, x }, effects, viewpoint) {
    if (isLocal(player, viewpoint)) effects.sound('dodge', { x });
  },
  graze(event, effects, viewpoint) {
    if (!isFollowed(event.player, viewpoint)) return;
    const { x, y, value } = event;
    spark(event, effects, viewpoint);
    const { grazes, charge } = event.facts;
    // Only while it is new, as words beside the ship would hide the next bullet.
    if (grazes <= GRAZE_LESSON.grazes) effects.float(t.bomb.graze({ points: value }), x, y, BOMB_COLOUR);
    effects.sound('graze', { x, pitch: 1 + charge / viewpoint.tuning.grazesABomb / 2 });
  },
  armed(event, effects, viewpoint) {
    effects.ring(event.x, event.y, BOMB_COLOUR, 60);
    effects.sound('armed', { player: event.player });
    effects.vibrate(event.player, 0.3);
    if (isFollowed(event.player, viewpoint)) effects.float(t.bomb.ready(), event.x, event.y, BOMB_COLOUR);
  },
  bomb(event, effects, viewpoint) {
    const { player, x, y, value: scores } = event;
    effects.flash(colourOf(viewpoint, player));
    effects.shake(7);
    effects.sound('bomb', { player });
    effects.vibrate(player, 0.8);
    if (!isFollowed(event.player, viewpoint)) return;
    effects.hitStop(0.08);
    if (!scores) effects.float(t.bomb.saved(), x + 100, y - 24, BOMB_COLOUR);
  },
  cleared: spark,
  pop(event, effects, viewpoint) {
    blast(event, effects, viewpoint, 2);
    effects.burst(event.x, event.y, ENEMY_COLOURS[enemyKindOf(event.subject, viewpoint) ?? 'drifter'], 5);
    effects.sound('pop', { x: event.x });
  },
  clang(event, effects, viewpoint) {
    effects.burst(event.x, event.y, 'grey', 2);
    if (isFollowed(event.player, viewpoint)) effects.sound('clang', { x: event.x });
  },
  flare({ x, value: erupts }, effects) {
    effects.sound(erupts ? 'flare' : 'rumble', { x });
    if (erupts) effects.shake(3);
  },
  hit(event, effects, viewpoint) {
    const { player, x, y, value: fell } = event;
    const colour = colourOf(viewpoint, player);
    effects.ring(x, y, colour, fell ? 80 : 50);
    effects.burst(x, y, colour, fell ? 32 : 12);
    effects.sound(fell ? 'fall' : 'shieldLost', { x, player });
    effects.shake(fell && isFollowed(event.player, viewpoint) ? 8 : 3);
    effects.vibrate(player, fell ? 1 : 0.5);
    if (!fell) return;
    blast(event, effects, viewpoint, 4);
    if (!isFollowed(event.player, viewpoint)) return;
    effects.flash('red');
    effects.hitStop(0.1);
  },
  return({ player, x, y, value: rescuer }, effects, viewpoint) {
    effects.ring(x, y, colourOf(viewpoint, player), 56);
    effects.sound('return', { x });
    if (rescuer >= 0) effects.float(t.beacon.saved(), x + 30, y - 20, colourOf(viewpoint, rescuer));
  },
  lifeSpent({ x, y }, effects) {
    effects.float(t.beacon.lifeSpent(), x + 44, y - 20, 'red');
    effects.sound('lifeSpent');
  },
  salvo({ x, value }, effects, { tuning }) {
    effects.sound(SALVO_SOUNDS[value] ?? 'salvo', { x });
    if (tuning.patterns[value].aim === 'row') effects.shake(3);
  },
  charge: ({ x }, effects) => effects.sound('charge', { x }),
  alarm: (_, effects) => effects.sound('alarm'),
  hunt({ subject: prey, player: sender, x, y }, effects, viewpoint) {
    effects.sound('hunt', { volume: isLocal(prey, viewpoint) ? 1 : 0.35 });
    if (!isLocal(sender, viewpoint)) return;
    effects.float(t.hunter.sent(), x + 90, y - 20, 'white');
  },
  bossDown(event, effects, viewpoint) {
    const { x, y, value } = event;
    blast(event, effects, viewpoint, 8);
    effects.ring(x, y, 'white', 260);
    effects.burst(x, y, 'orange', 48);
    effects.float(digits(value), x, y - 60, 'yellow');
    effects.flash('white');
    effects.shake(10);
    effects.hitStop(0.12);
    effects.vibrate(viewpoint.me, 1);
    effects.sound('bossDown', { x });
  },
  stage: (_, effects) => effects.sound('stage'),
  rescue({ player, x }, effects) {
    effects.sound('rescue', { x });
    effects.vibrate(player, 0.3);
  },
  sweep({ player, x, y, value: partner }, effects, viewpoint) {
    for (const each of [player, partner]) {
      effects.burst(x, y, colourOf(viewpoint, each), 10);
      effects.vibrate(each, 0.4);
    }
    effects.shake(3);
    effects.sound('sweep', { x });
  },
  snap({ player, x, y }, effects, viewpoint) {
    if (!isFollowed(player, viewpoint)) return;
    effects.float(times(1), x + 30, y, 'grey');
    effects.sound('shieldLost', { x, pitch: 1.8, volume: 0.4 });
  },
  caught(event, effects, viewpoint) {
    spark(event, effects, viewpoint);
    effects.sound('graze', { x: event.x, pitch: 0.7, volume: 0.6 });
  },
  guard: turnGuard(1),
  flank: turnGuard(1.33),
  blocked(event, effects, viewpoint) {
    effects.burst(event.x - 16, event.y, colourOf(viewpoint, event.player), 2);
    if (isFollowed(event.player, viewpoint)) effects.sound('blocked', { x: event.x });
  },
  upgrade: offer.onTaken,
  blast: ({ x, y, value: reach }, effects) => effects.ring(x, y, 'orange', reach),
  mended: shieldUp,
  escort: shieldUp,
  raid: ({ x }, effects) => effects.sound('raid', { x }),
  survived({ x, y, value }, effects) {
    effects.ring(x, y, 'lime', 70);
    effects.float(t.survived({ points: value }), x + 90, y, 'lime');
    effects.sound('rescue');
  },
};
