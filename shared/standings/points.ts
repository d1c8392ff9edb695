// Points by place, and places by points: for a party's heats and a room's cup.

const FIRST_PLACE_POINTS = 100;
export const LAST_PLACE_POINTS = 10;
export const PODIUM_PLACES = 3;
const TOP_PLACES = 10;

/** Whether a place is worth telling its holder: in the top ten or the top half, and not last. The rest hear of their progress. */
export const showsPlace = (place: number, of: number): boolean =>
  place === 1 || (place > 0 && place < of && place <= Math.max(TOP_PLACES, of / 2));

/** For each value, 1 plus how many are higher, so that equal values share a place. */
export function placesOf(values: readonly number[]): number[] {
  const places = new Map<number, number>();
  for (const [index, value] of values.toSorted((a, b) => b - a).entries())
    if (!places.has(value)) places.set(value, index + 1);
  return values.map((value) => places.get(value) ?? 0);
}

/** From 100 for the best score down to 10 for the worst, in equal steps. Equal scores get equal points. */
export function pointsFor(scores: readonly number[]): number[] {
  const distinct = [...new Set(scores)].sort((a, b) => b - a);
  const step = (FIRST_PLACE_POINTS - LAST_PLACE_POINTS) / Math.max(1, distinct.length - 1);
  const points = new Map(distinct.map((score, index) => [score, Math.round(FIRST_PLACE_POINTS - index * step)]));
  return scores.map((score) => points.get(score) ?? 0);
}
