// Who is in a cup, and where they stand.
import { range, sum } from '../../shared/core/maths.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { Match } from '../../shared/match/match.ts';
import type { HeatResult } from '../../shared/protocol/party.ts';
import { LAST_PLACE_POINTS, placesOf, pointsFor } from '../../shared/standings/points.ts';
import { isFree, type Participant, type Seat } from '../rooms/seat.ts';

/** A person or a bot. They stay in the cup, with their points, whether or not they have a seat. */
export interface CupPlayer {
  person?: Participant;
  bot?: Skill;
  name: string;
  /** Their seat in the current, last or next match, or −1 if they miss it. */
  seat: number;
  /** One for each match played, or null where they missed it. */
  results: (HeatResult | null)[];
  /** Their row in the saved results, and the name that it has. */
  saved?: { row: number; name: string };
}

export interface CupRow {
  player: CupPlayer;
  place: number;
  points: number;
  /** Places gained in the last match. */
  climbed: number;
}

/** Someone who joins after `missed` matches. */
export const newPlayer = (who: Pick<CupPlayer, 'person' | 'bot'>, missed = 0): CupPlayer => ({
  ...{ ...who, name: '', seat: -1 },
  results: range(missed).map(() => null),
});

/**
 * By seat. Winners share first place, the others follow by score, and those who gave up share the last. Their seats
 * say who they are: of two who give up together at one device, the match takes the second for its winner.
 */
export function pointsIn({ scores, winners }: Match, seats: readonly Seat[]): number[] {
  const best = Math.max(...scores);
  const ranks = scores.map((score, seat) => (isFree(seats[seat]) ? -1 : winners.includes(seat) ? best + 1 : score));
  return pointsFor(ranks).map((points, seat) => (ranks[seat] < 0 ? LAST_PLACE_POINTS : points));
}

const totalOf = (results: CupPlayer['results']): number => sum(results.map((result) => result?.points ?? 0));

/** Best first. Every match counts, as a cup has too few to drop the worst. */
export function standingsOf(players: readonly CupPlayer[]): CupRow[] {
  const points = players.map(({ results }) => totalOf(results));
  const places = placesOf(points);
  const before = placesOf(players.map(({ results }) => totalOf(results.slice(0, -1))));
  const rows = players.map((player, index) => ({
    ...{ player, place: places[index], points: points[index] },
    climbed: player.results.length > 1 ? before[index] - places[index] : 0,
  }));
  return rows.sort((a, b) => a.place - b.place);
}
