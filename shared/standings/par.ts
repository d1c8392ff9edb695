// A co-op cup has no places. The team plays each game against a par.
import { sum } from '../core/maths.ts';

/** A team's score in one match, and the score to beat. */
export interface Round {
  score: number;
  par: number;
}

export const PAR_POINTS = 100;
/** So that one runaway match cannot carry a cup. */
const MOST_POINTS = 150;

/** Rounded down, so that only a score that reaches the par earns its points. */
export const pointsAgainstPar = ({ score, par }: Round): number =>
  Math.min(MOST_POINTS, Math.floor((PAR_POINTS * score) / par));

/** The same for a whole cup. It is won if the points reach the par. */
export const totalAgainstPar = (rounds: readonly Round[]): { points: number; par: number } => ({
  points: sum(rounds.map(pointsAgainstPar)),
  par: PAR_POINTS * rounds.length,
});
