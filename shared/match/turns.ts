import { range } from '../core/maths.ts';
import { seconds } from '../core/units.ts';
import type { Setup } from './setup.ts';
import { isStopped } from './simulation.ts';
import { Outcome, type World } from './world.ts';

export const COUNTDOWN = seconds(3);
const TURN_LENGTH = seconds(40);
/** A finished turn stays on screen for this long, so that everyone sees how it ended. */
const TURN_OUTRO = seconds(1.25);
const STANDARD_ROUNDS = 3;
/** With more players than this, three rounds would be too long a wait. */
const MAX_FOR_STANDARD_ROUNDS = 4;

/** Whose turn it is. Each seat has a solo world of its own, which waits for them between turns. */
export interface Turns {
  /** From 1. */
  round: number;
  /** Turns begun so far. */
  begun: number;
  seat: number;
  /** Who is still to play in this round. */
  waiting: number[];
  /** The live world's lives one step ago. */
  lives: number;
  outro: number;
}

/** How many rounds a match has, or 0 if it goes on until all are out. */
export function roundsOf({ settings, seats }: Pick<Setup, 'settings' | 'seats'>): number {
  if (settings.length === 'endless') return 0;
  return settings.length === 'standard' && seats <= MAX_FOR_STANDARD_ROUNDS ? STANDARD_ROUNDS : 1;
}

export const canPlay = (world: World): boolean => world.outcome === Outcome.open && !world.players[0].gone;

/** Gives the turn to whoever is next. Returns false if nobody is. */
function passTurn(turns: Turns, worlds: World[], setup: Setup): boolean {
  turns.waiting = turns.waiting.filter((seat) => canPlay(worlds[seat]));
  if (turns.waiting.length === 0) {
    const score = (seat: number): number => worlds[seat].players[0].score;
    const able = range(worlds.length).filter((seat) => canPlay(worlds[seat]));
    if (able.length === 0 || (turns.round > 0 && turns.round === roundsOf(setup))) return false;
    turns.waiting = able.sort((a, b) => score(b) - score(a) || a - b);
    turns.round++;
  }
  [turns.seat, ...turns.waiting] = turns.waiting;
  const world = worlds[turns.seat];
  world.countdown = COUNTDOWN;
  world.stopAt = world.tick + TURN_LENGTH;
  turns.begun++;
  turns.lives = world.lives;
  turns.outro = 0;
  return true;
}

export function firstTurn(worlds: World[], setup: Setup): Turns {
  const turns: Turns = { round: 0, begun: 0, seat: 0, waiting: [], lives: 0, outro: 0 };
  passTurn(turns, worlds, setup);
  return turns;
}

/** Call after each step of the live world. Returns false once the last turn is over. */
export function followTurn(turns: Turns, worlds: World[], setup: Setup): boolean {
  const world = worlds[turns.seat];
  if (world.players[0].gone) return passTurn(turns, worlds, setup);
  if (world.lives < turns.lives) world.stopAt = world.tick;
  turns.lives = world.lives;
  if (!isStopped(world) || ++turns.outro < TURN_OUTRO) return true;
  return passTurn(turns, worlds, setup);
}
