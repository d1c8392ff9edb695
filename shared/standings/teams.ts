// The teams' standings. Screens, saved results and the CSV all show what `teamStandingsOf` returns.
import { range, sum } from '../core/maths.ts';
import { MAX_TEAMS } from '../protocol/teams.ts';
import { placesOf } from './points.ts';
import type { Entrant } from './standings.ts';

export interface TeamEntrant extends Entrant {
  /** From 0. */
  readonly team?: number;
}

export interface TeamRow<T> {
  team: number;
  /** Equal points share a place. */
  place: number;
  points: number;
  /** Its result in each heat, and whose points make that up. */
  heats: { points: number; counted: T[] }[];
}

/**
 * In each heat a team gets the points of its best k, where k is the smallest team's size. So size gains a team nothing,
 * and a weak player costs it nothing. Someone counts from their first heat on, so an arrival changes no earlier result.
 */
function heatOf<T extends Entrant>(teams: readonly T[][], heat: number): TeamRow<T>['heats'] {
  const pointsOf = ({ results }: T): number => results[heat]?.points ?? 0;
  const arrived = teams.map((members) => members.filter(({ results }) => results.slice(0, heat + 1).some(Boolean)));
  const smallest = Math.min(...arrived.map(({ length }) => length || Infinity));
  return arrived.map((members) => {
    const counted = members.sort((a, b) => pointsOf(b) - pointsOf(a)).slice(0, smallest);
    return { points: sum(counted.map(pointsOf)), counted };
  });
}

/** Best first, after this many heats, none of which is dropped. A team with nobody in it has no row. */
export function teamStandingsOf<T extends TeamEntrant>(entrants: readonly T[], heats: number): TeamRow<T>[] {
  const teams = range(MAX_TEAMS).map((team) => entrants.filter((entrant) => entrant.team === team));
  const byHeat = range(heats).map((heat) => heatOf(teams, heat));
  const rows = range(MAX_TEAMS)
    .filter((team) => teams[team].length > 0)
    .map((team) => ({ team, heats: byHeat.map((results) => results[team]) }));
  const totals = rows.map((row) => sum(row.heats.map(({ points }) => points)));
  const places = placesOf(totals);
  return rows
    .map((row, index) => ({ ...row, place: places[index], points: totals[index] }))
    .sort((a, b) => a.place - b.place);
}
