// Shooter: fly right through a seeded timetable of enemies, to a boss at the end of each stage.

import { type Body, defineGame } from '../../match/game.ts';
import { bot } from './bot.ts';
import { EVENTS, type ShooterEvent } from './events.ts';
import { rules1, rules2, rules3 } from './rules.ts';
import type { Tuning } from './tuning.ts';
import { upgrades } from './upgrades.ts';
import { type Shooter, ShooterState } from './world.ts';

/** A ship's body has its player's number, and the hunter that is after it has this one. */
export const hunterBody = (world: Shooter, player: number): number => world.players.length + player;

/** Only a hunter's row depends on input, so its body stays at x = 0. */
const bodies = (world: Shooter): Body[] =>
  world.players.flatMap(({ x, y, huntedAt, hunterY }, id) => [
    { id, x, y },
    ...(huntedAt > 0 ? [{ id: hunterBody(world, id), x: 0, y: hunterY }] : []),
  ]);

export const shooter = defineGame<Shooter, Tuning, ShooterEvent>({
  id: 'shooter',
  state: ShooterState,
  events: EVENTS,
  rules: { 1: rules1, 2: rules2, 3: rules3 },
  bot,
  bodies,
  upgrades,
  teamwork: ['rescue', 'sweep', 'flank'],
});
