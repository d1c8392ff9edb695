import type { LiveMatch } from './live-match.ts';
import type { Seat } from './seat.ts';
import type { Tally } from './tally.ts';

/** Enters a finished match in the seats' runs of wins, and in the tally. A draw is no win. */
export function countResult(live: LiveMatch, seats: readonly Seat[], tally: Tally): void {
  const { winners } = live.match;
  const won = (seat: number): boolean => winners.includes(seat) && !live.drawn;
  seats.forEach((seat, index) => {
    seat.wins = won(index) ? seat.wins + 1 : 0;
    seat.drew = live.drawn && winners.includes(index);
  });
  if (!live.counts || live.cancelled) return;
  live.entrants.forEach(({ member, formerMember, slot }, seat) => {
    const person = member ?? formerMember;
    // Those who gave up were counted then.
    if (person && !live.gaveUp(seat)) tally.count({ member: person, slot }, won(seat));
  });
}
