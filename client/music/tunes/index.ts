import { breakout } from './breakout.ts';
import { champion, drumRoll, lost, won } from './fanfares.ts';
import { invaders } from './invaders.ts';
import { lobby } from './lobby.ts';
import type { Tune } from './notation.ts';
import { raid } from './raid.ts';
import { shooter } from './shooter.ts';
import { snake } from './snake.ts';

/** A game's tune goes by the game's id. */
export const TUNES: Record<string, Tune> = {
  invaders,
  breakout,
  snake,
  shooter,
  raid,
  lobby,
  won,
  lost,
  champion,
  drumRoll,
};
