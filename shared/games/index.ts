import type { Game } from '../match/game.ts';
import type { RaidGame } from '../protocol/raid.ts';
import { breakout } from './breakout/index.ts';
import { invaders } from './invaders/index.ts';
import { raid as invadersRaid } from './invaders/raid/index.ts';
import { shooter } from './shooter/index.ts';
import { snake } from './snake/index.ts';

/** The cabinet, in the order that the front page shows it. */
export const games: readonly Game[] = [invaders, breakout, snake, shooter];

/** What each guest plays in a party's raid. */
export const raid: RaidGame = invadersRaid;
