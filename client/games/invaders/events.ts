// How the field answers each kind of event.
import type { InvadersEvent } from '../../../shared/games/invaders/events.ts';
import type { GameEvent } from '../../../shared/match/stage.ts';
import { colourOf } from '../../kit/decor.ts';
import type { Colour } from '../../kit/palette.ts';
import type { Effects } from '../../kit/view.ts';
import { speciesOf } from './enemies.ts';
import type { InvadersFrame } from './frame.ts';
import { MARCH_NOTES } from './sounds.ts';

type EventHandler = (event: GameEvent, effects: Effects, frame: InvadersFrame) => void;

/** Other players' sounds are quieter than your own. */
const sound: EventHandler = ({ kind, x, player }, effects, { me }) => {
  effects.sound(kind, { x, volume: me < 0 || player < 0 || player === me ? 1 : 0.5 });
};

/** Bursts whatever was shot, and floats its points in the colour of whoever shot it. */
function pop(colour: Colour, sparks: number, event: GameEvent, effects: Effects, frame: InvadersFrame): void {
  const { x, y, player, value } = event;
  sound(event, effects, frame);
  effects.animate('pop', x, y, 0.25, { colour, scale: sparks > 8 ? 3 : 1.5 });
  effects.burst(x, y, colour, sparks);
  if (value > 0) effects.float(`+${value}`, x, y - 16, colourOf(frame, player));
}

const explodeShip: EventHandler = ({ x, y, player }, effects, frame) => {
  const isMine = player === frame.me || frame.config.players === 1;
  effects.sound('hit', { x });
  effects.animate('blast', x, y, 0.6, { scale: 4 });
  effects.burst(x, y, colourOf(frame, player), 32);
  effects.ring(x, y, colourOf(frame, player), 60);
  effects.shake(isMine ? 8 : 3);
  if (isMine) effects.flash('red');
};

export const eventHandlers: Record<InvadersEvent, EventHandler> = {
  march: ({ subject }, effects) => effects.sound('march', { pitch: MARCH_NOTES[subject % MARCH_NOTES.length] }),
  saucer: sound,
  hit: explodeShip,
  overrun: explodeShip,
  cancel: (...answer) => pop('yellow', 6, ...answer),
  wound: (...answer) => pop('orange', 8, ...answer),
  dent: (...answer) => pop('grey', 8, ...answer),
  split: (...answer) => pop('orange', 16, ...answer),
  refill: ({ x, y }, effects) => effects.ring(x, y, 'grey', 18),

  shoot(event, effects, frame) {
    sound(event, effects, frame);
    effects.burst(event.x, event.y, colourOf(frame, event.player), 2);
  },
  kill(event, effects, frame) {
    pop(speciesOf(frame, event.subject).colour, 12, event, effects, frame);
    if (frame.config.mode === 'versus') effects.ring(event.x, event.y, colourOf(frame, event.player), 26);
    if (event.player === frame.me) effects.shake(1);
  },
  chip(event, effects, frame) {
    sound(event, effects, frame);
    effects.burst(event.x, event.y, 'green', 5);
  },
  dodge(event, effects, frame) {
    if (event.player === frame.me) sound(event, effects, frame);
  },
  prize(event, effects, frame) {
    pop('pink', 28, event, effects, frame);
    effects.ring(event.x, event.y, 'pink', 56);
    effects.shake(3);
  },
  fan(event, effects, frame) {
    sound(event, effects, frame);
    effects.ring(event.x, event.y, 'pink', 32);
  },
  wreck(event, effects, frame) {
    const { x, y } = event;
    pop('red', 60, event, effects, frame);
    for (const side of [-1, 0, 1])
      effects.animate('blast', x + side * 40, y, side ? 0.7 : 1.1, { scale: side ? 5 : 8 });
    effects.ring(x, y, 'white', 200);
    effects.shake(12);
    effects.flash('white');
  },
  revive(event, effects, frame) {
    sound(event, effects, frame);
    effects.ring(event.x, event.y, colourOf(frame, event.player), 40);
  },
  clear(_, effects) {
    effects.sound('fanfare');
    effects.flash('green');
  },
  round({ player }, effects, { me }) {
    effects.sound(me < 0 || player === me ? 'fanfare' : 'lament');
  },
};
