// The effects and sounds of each event.
import type { ShooterEvent } from '../../../shared/games/shooter/events.ts';
import { kindOfPickUp } from '../../../shared/games/shooter/pickups.ts';
import type { EnemyKind } from '../../../shared/games/shooter/places.ts';
import { timetable } from '../../../shared/games/shooter/timetable.ts';
import { Pattern } from '../../../shared/games/shooter/tuning.ts';
import { subjectOf } from '../../../shared/games/shooter/world.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import { colourOf, isFollowed, isLocal } from '../../kit/decor.ts';
import type { Effects } from '../../kit/view.ts';
import { GRAZE_LESSON } from './bombs.ts';
import { BOMB_COLOUR, ENEMY_COLOURS, isText, PICK_UP_COLOURS, type ShooterFrame } from './looks.ts';

type EventHandler = (event: GameEvent, effects: Effects, frame: ShooterFrame) => void;

const volume = (event: GameEvent, frame: ShooterFrame): number => (isFollowed(event.player, frame) ? 1 : 0.4);

/** Nothing, if the event is about a boss or a hunter. */
const enemyKind = ({ subject }: GameEvent, frame: ShooterFrame): EnemyKind | undefined =>
  timetable(frame, frame.world.stage)[subject - subjectOf(frame.world, 'enemy')]?.kind;

const HEAVY = new Set<EnemyKind>(['armoured', 'serpent', 'firebird']);
/** The sounds of those that have their own: for a kill, beside the blast, and for a salvo. */
const KILL_SOUNDS: Partial<Record<EnemyKind, string>> = { mine: 'fuse', serpent: 'hiss' };
const SALVO_SOUNDS: Record<number, string> = {
  [Pattern.lance]: 'lance',
  [Pattern.trident]: 'lance',
  [Pattern.ring]: 'ring',
  [Pattern.feathers]: 'feathers',
  [Pattern.spiral]: 'spiral',
};

function blast({ x, y }: GameEvent, effects: Effects, frame: ShooterFrame, scale: number): void {
  if (!isText(frame)) effects.animate('blast', x, y, 0.15 * scale, { scale });
}

function spark({ x, y }: GameEvent, effects: Effects, frame: ShooterFrame): void {
  if (isText(frame)) effects.burst(x, y, BOMB_COLOUR, 4);
  else effects.animate('spark', x, y, 0.3, { scale: 3 });
}

export const eventHandlers: Record<ShooterEvent, EventHandler> = {
  fire(event, effects, frame) {
    if (isFollowed(event.player, frame)) effects.sound('fire', { x: event.x, pitch: 1 - event.value * 0.1 });
  },
  chip(event, effects, frame) {
    const { x, y, value: half } = event;
    const kind = enemyKind(event, frame);
    // A boss is struck too often to flash without strobing.
    if (kind && !isText(frame)) effects.animate(kind, x, y, 0.05, { flash: true, alpha: 0.7 });
    effects.burst(x - half, y, 'white', 3);
    effects.sound('chip', { x, volume: volume(event, frame) });
  },
  kill(event, effects, frame) {
    const { player, x, y, value } = event;
    const kind = enemyKind(event, frame);
    const heavy = !kind || HEAVY.has(kind);
    blast(event, effects, frame, heavy ? 3 : 2);
    effects.burst(x, y, kind ? ENEMY_COLOURS[kind] : 'white', heavy ? 16 : 8);
    effects.sound('kill', { x, pitch: heavy ? 0.6 : 1, volume: volume(event, frame) });
    const cry = kind && KILL_SOUNDS[kind];
    if (cry) effects.sound(cry, { x });
    if (!isFollowed(event.player, frame)) return;
    effects.float(String(value), x, y - 12, colourOf(frame, player));
    effects.shake(heavy ? 3 : 1);
    if (heavy) effects.vibrate(player, 0.25);
  },
  chain(event, effects, frame) {
    if (!isFollowed(event.player, frame)) return;
    effects.float(`×${event.subject}`, event.x + 30, event.y - 20, 'yellow');
    effects.sound('chain', { pitch: 1 + event.subject / 8 });
  },
  pickUp(event, effects, frame) {
    const kind = kindOfPickUp(event.subject);
    effects.ring(event.x, event.y, PICK_UP_COLOURS[kind], 40);
    effects.sound('pickUp', { x: event.x, volume: volume(event, frame) });
    if (isFollowed(event.player, frame))
      effects.float(kind.toUpperCase(), event.x + 30, event.y - 20, PICK_UP_COLOURS[kind]);
  },
  dodge({ player, x }, effects, frame) {
    if (isLocal(player, frame)) effects.sound('dodge', { x });
  },
  graze(event, effects, frame) {
    if (!isFollowed(event.player, frame)) return;
    const { player, x, y, value } = event;
    spark(event, effects, frame);
    const { grazes, charge } = frame.world.players[player];
    // Only while it is new, as words beside the ship would hide the next bullet.
    if (grazes <= GRAZE_LESSON.grazes) effects.float(`GRAZE ${value}`, x, y, BOMB_COLOUR);
    effects.sound('graze', { x, pitch: 1 + charge / frame.tuning.grazesABomb / 2 });
  },
  armed(event, effects, frame) {
    effects.ring(event.x, event.y, BOMB_COLOUR, 60);
    effects.sound('armed', { volume: volume(event, frame) });
    effects.vibrate(event.player, 0.3);
    if (isFollowed(event.player, frame)) effects.float('BOMB READY', event.x, event.y, BOMB_COLOUR);
  },
  bomb(event, effects, frame) {
    const { player, x, y, value: scores } = event;
    effects.flash(colourOf(frame, player));
    effects.shake(7);
    effects.sound('bomb', { volume: volume(event, frame) });
    effects.vibrate(player, 0.8);
    if (!isFollowed(event.player, frame)) return;
    effects.hitStop(0.08);
    if (!scores) effects.float('SAVED BY THE BOMB', x + 100, y - 24, BOMB_COLOUR);
  },
  cleared: spark,
  pop(event, effects, frame) {
    blast(event, effects, frame, 2);
    effects.burst(event.x, event.y, ENEMY_COLOURS[enemyKind(event, frame) ?? 'drifter'], 5);
    effects.sound('pop', { x: event.x });
  },
  clang(event, effects, frame) {
    effects.burst(event.x, event.y, 'grey', 2);
    if (isFollowed(event.player, frame)) effects.sound('clang', { x: event.x });
  },
  flare({ x, value: erupts }, effects) {
    effects.sound(erupts ? 'flare' : 'rumble', { x });
    if (erupts) effects.shake(3);
  },
  hit(event, effects, frame) {
    const { player, x, y, value: fell } = event;
    const colour = colourOf(frame, player);
    effects.ring(x, y, colour, fell ? 80 : 50);
    effects.burst(x, y, colour, fell ? 32 : 12);
    effects.sound(fell ? 'fall' : 'shieldLost', { x, volume: volume(event, frame) });
    effects.shake(fell && isFollowed(event.player, frame) ? 8 : 3);
    effects.vibrate(player, fell ? 1 : 0.5);
    if (!fell) return;
    blast(event, effects, frame, 4);
    if (!isFollowed(event.player, frame)) return;
    effects.flash('red');
    effects.hitStop(0.1);
  },
  return({ player, x, y, value: rescuer }, effects, frame) {
    effects.ring(x, y, colourOf(frame, player), 56);
    effects.sound('return', { x });
    if (rescuer >= 0) effects.float('SAVED!', x + 30, y - 20, colourOf(frame, rescuer));
  },
  lifeSpent({ x, y }, effects) {
    effects.float('-1 LIFE', x + 44, y - 20, 'red');
    effects.sound('lifeSpent');
  },
  salvo({ x, value }, effects, { tuning }) {
    effects.sound(SALVO_SOUNDS[value] ?? 'salvo', { x });
    if (tuning.patterns[value].aim === 'row') effects.shake(3);
  },
  charge: ({ x }, effects) => effects.sound('charge', { x }),
  alarm: (_, effects) => effects.sound('alarm'),
  hunt({ subject: prey, player: sender }, effects, frame) {
    effects.sound('hunt', { volume: isLocal(prey, frame) ? 1 : 0.35 });
    if (!isLocal(sender, frame)) return;
    const { x, y } = frame.world.players[sender];
    effects.float('HUNTER SENT', x + 90, y - 20, 'white');
  },
  bossDown(event, effects, frame) {
    const { x, y, value } = event;
    blast(event, effects, frame, 8);
    effects.ring(x, y, 'white', 260);
    effects.burst(x, y, 'orange', 48);
    effects.float(String(value), x, y - 60, 'yellow');
    effects.flash('white');
    effects.shake(10);
    effects.hitStop(0.12);
    effects.vibrate(frame.me, 1);
    effects.sound('bossDown', { x });
  },
  stage: (_, effects) => effects.sound('stage'),
};
