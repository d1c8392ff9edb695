// How the field answers each kind of event.

import t from '#text/invaders';
import type { InvadersEvent } from '../../../shared/games/invaders/events.ts';
import { isPlain } from '../../../shared/games/invaders/missiles.ts';
import type { Tuning } from '../../../shared/games/invaders/tuning.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import type { Viewpoint } from '../../feeds/feed.ts';
import { colourOf, isFollowed, isLocal } from '../../kit/decor.ts';
import { gain } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Effects, EventHandler } from '../../kit/view.ts';
import { speciesOf } from './enemies.ts';
import { multiplierColour } from './gauges.ts';
import { COLOURS } from './looks.ts';
import { GUN_SOUNDS, MARCH_NOTES } from './sounds.ts';
import { offer } from './upgrades.ts';

/** Plays the sound that has the event's name. */
const play = ({ kind, x, player }: GameEvent, effects: Effects, pitch = 1): void =>
  effects.sound(kind, { x, pitch, player });

const sound: EventHandler<Tuning> = (event, effects) => play(event, effects);

/** Labels would hide the formation if teammates' points floated too, or those of every kill by a weapon. */
function showsPoints({ kind, player, facts }: GameEvent, { me, config }: Viewpoint<Tuning>): boolean {
  if (kind === 'prize' || kind === 'wreck') return true;
  return isPlain(facts.missile) && (player === me || (me < 0 && config.players <= 2));
}

/** Bursts whatever was shot, and floats its points in the colour of whoever shot it. */
function pop(colour: Colour, sparks: number, event: GameEvent, effects: Effects, viewpoint: Viewpoint<Tuning>): void {
  const { x, y, player, value } = event;
  play(event, effects);
  effects.animate('pop', x, y, 0.25, { colour, scale: sparks > 8 ? 3 : 1.5 });
  effects.burst(x, y, colour, sparks);
  if (value > 0 && showsPoints(event, viewpoint)) effects.float(gain(value), x, y - 16, colourOf(viewpoint, player));
}

const explodeShip: EventHandler<Tuning> = ({ x, y, player }, effects, viewpoint) => {
  const isOwn = isLocal(player, viewpoint) || viewpoint.config.players === 1;
  effects.sound('hit', { x });
  effects.animate('blast', x, y, 0.6, { scale: 4 });
  effects.burst(x, y, colourOf(viewpoint, player), 32);
  effects.ring(x, y, colourOf(viewpoint, player), 60);
  effects.shake(isOwn ? 8 : 3);
  effects.vibrate(player, 1);
  if (!isOwn) return;
  effects.flash('red');
  effects.hitStop(0.1);
};

const showGain: EventHandler<Tuning> = ({ x, y, player, value }, effects, viewpoint) =>
  effects.float(gain(value), x, y - 16, colourOf(viewpoint, player));

const burstCarrier: EventHandler<Tuning> = ({ x, y, places }, effects) => {
  for (const lock of places) effects.animate('blast', lock.x, lock.y, 0.4, { scale: 3 });
  effects.sound('blast', { x });
  effects.burst(x, y, 'yellow', 24);
};

export const eventHandlers: Record<InvadersEvent, EventHandler<Tuning>> = {
  march: ({ subject }, effects) => effects.sound('march', { pitch: MARCH_NOTES[subject % MARCH_NOTES.length] }),
  saucer: sound,
  hit: explodeShip,
  overrun: explodeShip,
  cancel: (...args) => pop('yellow', 6, ...args),
  wound: (...args) => pop('orange', 8, ...args),
  dent: (...args) => pop('grey', 8, ...args),
  split: (...args) => pop('orange', 16, ...args),
  refill: ({ x, y }, effects) => effects.ring(x, y, 'grey', 18),

  shoot(event, effects, viewpoint) {
    effects.sound(GUN_SOUNDS[event.facts.missile] ?? 'shoot', { x: event.x, player: event.player });
    effects.burst(event.x, event.y, colourOf(viewpoint, event.player), 2);
  },
  kill(event, effects, viewpoint) {
    pop(speciesOf(event.facts.colour, event.facts.depth).colour, 12, event, effects, viewpoint);
    if (!viewpoint.tuning.oneTeam) effects.ring(event.x, event.y, colourOf(viewpoint, event.player), 26);
    if (isLocal(event.player, viewpoint)) effects.shake(1);
  },
  chip(event, effects) {
    play(event, effects);
    effects.burst(event.x, event.y, 'green', 5);
  },
  dodge(event, effects, viewpoint) {
    if (isLocal(event.player, viewpoint)) play(event, effects);
  },
  prize(event, effects, viewpoint) {
    pop('pink', 28, event, effects, viewpoint);
    effects.ring(event.x, event.y, 'pink', 56);
    effects.shake(3);
    effects.vibrate(event.player, 0.4);
  },
  fan(event, effects) {
    play(event, effects);
    effects.ring(event.x, event.y, 'pink', 32);
  },
  wreck(event, effects, viewpoint) {
    const { x, y } = event;
    pop('red', 60, event, effects, viewpoint);
    for (const side of [-1, 0, 1])
      effects.animate('blast', x + side * 40, y, side ? 0.7 : 1.1, { scale: side ? 5 : 8 });
    effects.ring(x, y, 'white', 200);
    effects.shake(12);
    effects.hitStop(0.12);
    effects.vibrate(viewpoint.me, 1);
    effects.flash('white');
  },
  revive(event, effects, viewpoint) {
    play(event, effects);
    effects.ring(event.x, event.y, colourOf(viewpoint, event.player), 40);
  },
  flee: sound,
  meteor: sound,
  fireball: sound,
  drone: (...args) => pop('pink', 14, ...args),
  dive(event, effects) {
    play(event, effects);
    effects.ring(event.x, event.y, 'red', 30);
  },
  intercept(event, effects, viewpoint) {
    pop('orange', 20, event, effects, viewpoint);
    effects.shake(3);
    effects.vibrate(event.player, 0.3);
  },
  /** Each kill of a run is a note higher. */
  run(event, effects, viewpoint) {
    if (isFollowed(event.player, viewpoint)) play(event, effects, 1 + (event.subject - 1) / 4);
  },
  capsule(event, effects) {
    play(event, effects);
    effects.ring(event.x, event.y, COLOURS[event.value].colour, 44);
  },
  arm(event, effects, viewpoint) {
    const { x, y, player, value } = event;
    const { colour, weapon } = COLOURS[value];
    play(event, effects);
    effects.ring(x, y, colour, 60);
    if (weapon) effects.float(weapon(), x, y + 50 * Math.sign(viewpoint.config.field.height / 2 - y), colour);
    effects.vibrate(player, 0.5);
  },
  disarm(event, effects, viewpoint) {
    if (isFollowed(event.player, viewpoint)) play(event, effects);
  },
  blast(event, effects) {
    play(event, effects);
    effects.animate('blast', event.x, event.y, 0.35, { scale: 8, alpha: 0.8 });
    effects.ring(event.x, event.y, 'orange', 70);
    effects.shake(4);
    effects.vibrate(event.player, 0.4);
  },
  deflect(event, effects) {
    play(event, effects);
    effects.burst(event.x, event.y, 'yellow', 10);
    effects.vibrate(event.player, 0.3);
  },
  multiply(event, effects) {
    play(event, effects, 1 + event.subject / 8);
    effects.float(t.chain({ factor: event.value }), event.x, event.y, multiplierColour(event.value));
  },
  chainEnd(event, effects, viewpoint) {
    if (isFollowed(event.player, viewpoint)) effects.sound('chainEnd');
  },
  save(event, effects, viewpoint) {
    play(event, effects);
    effects.float(t.save(), event.x, event.y, colourOf(viewpoint, event.player));
  },
  extraLife(_, effects, { tuning }) {
    effects.sound('extraLife');
    effects.ring(tuning.field.width / 2, tuning.field.height / 2, 'pink', 240);
  },
  upgrade: offer.onTaken,
  escort: sound,
  absorb(event, effects) {
    play(event, effects);
    effects.burst(event.x, event.y, 'grey', 24);
    effects.shake(3);
    effects.vibrate(event.player, 0.6);
  },
  link(event, effects, viewpoint) {
    if (isFollowed(event.player, viewpoint)) play(event, effects);
    effects.ring(event.x, event.y, colourOf(viewpoint, event.player), 24);
    effects.vibrate(event.player, 0.2);
  },
  unlink(event, effects, viewpoint) {
    if (isLocal(event.player, viewpoint)) play(event, effects);
  },
  lance(event, effects, viewpoint) {
    play(event, effects);
    effects.ring(event.x, event.y, colourOf(viewpoint, event.player), 56);
    effects.shake(4);
    effects.vibrate(event.player, 0.6);
  },
  rescue(event, effects, viewpoint) {
    const { x, y, player, subject, value } = event;
    effects.sound('rescue', { x });
    effects.ring(x, y, colourOf(viewpoint, subject), 80);
    effects.burst(x, y, colourOf(viewpoint, player), 24);
    effects.float(t.rescued(), x, y - 70, colourOf(viewpoint, subject));
    if (value > 0) showGain(event, effects, viewpoint);
    for (const each of [player, subject]) effects.vibrate(each, 0.5);
  },
  podLost({ x, y }, effects) {
    effects.sound('podLost', { x });
    effects.animate('blast', x, y, 0.4, { scale: 2.5 });
  },
  carrier: sound,
  /** The two locks are a fifth apart. */
  lock(event, effects, viewpoint) {
    play(event, effects, 1 + event.subject / 2);
    effects.burst(event.x, event.y, colourOf(viewpoint, event.player), 8);
  },
  unlock(event, effects, viewpoint) {
    burstCarrier(event, effects, viewpoint);
    play(event, effects);
    effects.ring(event.x, event.y, 'yellow', 140);
    effects.shake(5);
  },
  breach: burstCarrier,
  cargo: showGain,
  reserve(event, effects) {
    play(event, effects);
    for (const { x, y } of event.places) effects.animate('pop', x, y, 0.3, { scale: 2, alpha: 0.7 });
  },
  raiders: sound,
  outlast: showGain,
  gift: ({ x, y }, effects) => effects.ring(x, y, 'yellow', 70),
  clear(_, effects) {
    effects.sound('fanfare');
    effects.flash('green');
  },
  round({ player }, effects, { me }) {
    effects.sound(me < 0 || player === me ? 'fanfare' : 'lament');
  },
};
