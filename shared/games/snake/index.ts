import { defineGame } from '../../match/game.ts';
import { arenaBot } from './arena/bot.ts';
import { bot } from './bot.ts';
import { EVENTS, type SnakeEvent } from './events.ts';
import { heads } from './moving.ts';
import { rules1, rules2, rules3 } from './rules.ts';
import type { Tuning } from './tuning.ts';
import { upgrades } from './upgrades.ts';
import { type SnakeWorld, SnakeWorldState } from './world.ts';

export const snake = defineGame<SnakeWorld, Tuning, SnakeEvent>({
  id: 'snake',
  state: SnakeWorldState,
  events: EVENTS,
  rules: { 1: rules1, 2: rules2, 3: rules3 },
  bot: (options) => (options.config.mode === 'arena' ? arenaBot(options) : bot(options)),
  bodies: heads,
  upgrades,
  teamwork: ['together', 'hatch'],
});
