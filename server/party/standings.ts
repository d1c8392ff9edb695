import { range, sum } from '../../shared/core/maths.ts';
import type { PartyResults } from '../../shared/protocol/party.ts';
import { placesOf, totalOf } from '../../shared/standings/points.ts';
import type { Guest } from './guests.ts';

export interface StandingsRow {
  guest: Guest;
  place: number;
  points: number;
  dropped: number;
  /** Places gained in the last heat. */
  climbed: number;
  /** Their place in each heat, or 0. */
  heatPlaces: number[];
}

const pointsBy = (guest: Guest, heats: number): number[] =>
  range(heats).map((heat) => guest.results[heat]?.points ?? 0);

/** Everyone who has played, best first, after `heats` heats. The final, if it was played, orders its own players. */
export function standingsOf(all: readonly Guest[], heats: number, finalOrder: readonly number[] = []): StandingsRow[] {
  const guests = all.filter((guest) => guest.hasPlayed);
  const totals = guests.map((guest) => totalOf(pointsBy(guest, heats)));
  const byPoints = placesOf(totals.map(({ points }) => points));
  const before = placesOf(guests.map((guest) => totalOf(pointsBy(guest, heats - 1)).points));
  const heatPlaces = range(heats).map((heat) => placesOf(guests.map((guest) => guest.results[heat]?.score ?? -1)));
  const places = placesOf(
    guests.map(({ id }, index) =>
      finalOrder.includes(id) ? -finalOrder.indexOf(id) : -finalOrder.length - byPoints[index],
    ),
  );
  const rows = guests.map((guest, index) => ({
    ...{ guest, place: places[index], ...totals[index] },
    climbed: guest.results.slice(0, heats - 1).some(Boolean) ? before[index] - byPoints[index] : 0,
    heatPlaces: heatPlaces.map((heat, number) => (guest.results[number] ? heat[index] : 0)),
  }));
  // Equal places are listed, and called to the final, by the dropped heat and then by who came first.
  const tieBreak = ({ guest }: StandingsRow): number => sum(pointsBy(guest, heats));
  return rows.sort((a, b) => a.place - b.place || tieBreak(b) - tieBreak(a));
}

export function resultsOf(
  standings: readonly StandingsRow[],
  games: readonly string[],
  about: Pick<PartyResults, 'playedAt' | 'finalists' | 'finalReplayId'>,
): PartyResults {
  return {
    ...about,
    heats: games.map((game) => ({ game })),
    standings: standings.map(({ guest, place, points }) => ({
      ...{ place, name: guest.name, bot: guest.bot !== undefined, points },
      heats: games.map((_game, heat) => guest.results[heat] ?? null),
    })),
  };
}
