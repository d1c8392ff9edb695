// The standings of a party or a cup. Screens, saved results and the CSV all show what `standingsOf` returns.
import { range, sum } from '../core/maths.ts';
import { HEATS_TO_DROP_ONE, type HeatResult } from '../protocol/party.ts';
import { placesOf } from './points.ts';

export interface Entrant {
  /** By heat, or by a cup's match. A gap is one that they missed. */
  readonly results: readonly (HeatResult | null)[];
}

export interface Scoring<T> {
  /** How many heats are over. */
  heats: number;
  /** Whether each entrant's worst heat is left out, once enough have been played. */
  dropsWorst: boolean;
  /** The heat that is never dropped, and is not one of those that it takes to drop another. */
  kept?: number;
  /** On a podium that release 2 stored: those who played its final, best first. They come before everyone else. */
  finalOrder?: readonly T[];
}

export interface StandingsRow<T> {
  entrant: T;
  /** Equal points share a place. */
  place: number;
  points: number;
  /** The heat that does not count, or −1. */
  dropped: number;
  /** Places gained in the last heat. */
  climbed: number;
  /** Their place in each heat by score, or 0. */
  heatPlaces: number[];
}

const pointsIn = ({ results }: Entrant, heats: readonly number[]): number[] =>
  heats.map((heat) => results[heat]?.points ?? 0);

function totalOf(
  entrant: Entrant,
  heats: readonly number[],
  { dropsWorst, kept }: Scoring<Entrant>,
): { points: number; dropped: number } {
  const droppable = heats.filter((heat) => heat !== kept);
  const points = pointsIn(entrant, droppable);
  const worst = dropsWorst && droppable.length >= HEATS_TO_DROP_ONE ? points.indexOf(Math.min(...points)) : -1;
  return { points: sum(pointsIn(entrant, heats)) - (points[worst] ?? 0), dropped: droppable[worst] ?? -1 };
}

/** Best first. Those who share a place are listed by their dropped heat, and then in the order given. */
export function standingsOf<T extends Entrant>(entrants: readonly T[], scoring: Scoring<T>): StandingsRow<T>[] {
  const { heats, finalOrder = [] } = scoring;
  // A heat that nobody played would be everyone's worst.
  const played = range(heats).filter((heat) => entrants.some(({ results }) => results[heat]));
  const earlier = played.filter((heat) => heat < heats - 1);
  const totals = entrants.map((entrant) => totalOf(entrant, played, scoring));
  const byPoints = placesOf(totals.map(({ points }) => points));
  const before = placesOf(entrants.map((entrant) => totalOf(entrant, earlier, scoring).points));
  const heatPlaces = range(heats).map((heat) => placesOf(entrants.map(({ results }) => results[heat]?.score ?? -1)));
  const places = placesOf(
    entrants.map((entrant, index) =>
      finalOrder.includes(entrant) ? -finalOrder.indexOf(entrant) : -finalOrder.length - byPoints[index],
    ),
  );
  const rows = entrants.map((entrant, index) => ({
    ...{ entrant, place: places[index], ...totals[index] },
    climbed: earlier.some((heat) => entrant.results[heat]) ? before[index] - byPoints[index] : 0,
    heatPlaces: heatPlaces.map((inHeat, heat) => (entrant.results[heat] ? inHeat[index] : 0)),
  }));
  const allPoints = ({ entrant }: StandingsRow<T>): number => sum(pointsIn(entrant, played));
  return rows.sort((a, b) => a.place - b.place || allPoints(b) - allPoints(a));
}
