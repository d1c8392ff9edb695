import { range, sum } from '../core/maths.ts';
import type { Mode, Setup } from '../match/setup.ts';
import { arena } from './arena.ts';
import { coop } from './coop.ts';
import type { Format } from './format.ts';
import { heat } from './heat.ts';
import { solo } from './solo.ts';
import { turns } from './turns.ts';
import { versus } from './versus.ts';

export const FORMATS: Record<Mode, Format> = { solo, coop, versus, turns, arena, heat };

type Seated = Pick<Setup, 'mode' | 'seats'>;

/** How many players a world starts with, and so how many inputs a tick takes. */
export const lanesOf = ({ mode, seats }: Seated): number => (FORMATS[mode].worldPerSeat ? 1 : seats);

/** The seat of each player in the live world, given the seat of its first. */
export const activeSeatsOf = (setup: Seated, firstSeat: number): number[] =>
  range(lanesOf(setup)).map((player) => firstSeat + player);

/** The one number that stands for a match in a score table. */
export const tableScoreOf = (mode: Mode, scores: readonly number[]): number =>
  FORMATS[mode].scoring === 'team' ? sum(scores) : Math.max(...scores);
