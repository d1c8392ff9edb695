import { type Body, defineGame } from '../../match/game.ts';
import { bot } from './bot.ts';
import { EVENTS, type InvadersEvent } from './events.ts';
import { rules1 } from './rules-1.ts';
import { rules2 } from './rules-2.ts';
import { rules3 } from './rules-3.ts';
import { isAlive, shipBox } from './ships.ts';
import type { InvadersParams } from './stage.ts';
import type { Tuning } from './tuning.ts';
import { upgrades } from './upgrades.ts';
import { type Invaders, InvadersState } from './world.ts';

/** A ship's body has its player's number. The formation is one too, since anyone's kill can move it. */
export const FORMATION_BODY = 100;

const bodies = ({ players, formation }: Invaders, params: InvadersParams): Body[] => [
  ...players.flatMap((ship, id) => (isAlive(ship) ? [{ id, x: ship.x, y: shipBox(ship, id, params).y }] : [])),
  { id: FORMATION_BODY, x: formation.x, y: formation.y },
];

export const invaders = defineGame<Invaders, Tuning, InvadersEvent>({
  id: 'invaders',
  state: InvadersState,
  events: EVENTS,
  rules: { 1: rules1, 2: rules2, 3: rules3 },
  bot,
  bodies,
  upgrades,
  teamwork: ['rescue', 'lance', 'unlock'],
});
