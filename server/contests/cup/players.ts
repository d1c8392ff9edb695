// Who is in a cup, and what a match earns them.
import { range } from '../../../shared/core/maths.ts';
import type { Skill } from '../../../shared/match/game.ts';
import type { CupInfo } from '../../../shared/protocol/cup.ts';
import type { HeatResult } from '../../../shared/protocol/party.ts';
import { LAST_PLACE_POINTS, pointsFor } from '../../../shared/standings/points.ts';
import type { StandingsRow } from '../../../shared/standings/standings.ts';
import type { NamedEntrant, ReplaySeat } from '../../results/saved-results.ts';
import type { LiveMatch } from '../../rooms/live-match.ts';
import type { Participant } from '../../rooms/seat.ts';

/** A person or a bot. They stay in the cup, with their points, whether or not they have a seat. */
export interface CupPlayer extends NamedEntrant {
  person?: Participant;
  bot?: Skill;
  /** Its person is a program that has declared itself. */
  program?: boolean;
  name: string;
  /** Their seat in the current, last or next match, or −1 if they miss it. */
  seat: number;
  /** The help that they last had, which outlasts their seat. */
  handicap?: number;
  /** One for each match played, or null where they missed it. */
  results: (HeatResult | null)[];
  /** The host keeps them out. They are in no standings, but have their points if they are let back. */
  removed?: boolean;
}

/** Someone who joins after `missed` matches. */
export const newPlayer = (who: Pick<CupPlayer, 'person' | 'bot'>, missed = 0): CupPlayer => ({
  ...{ ...who, name: '', seat: -1 },
  results: range(missed).map(() => null),
});

/** By seat. Winners share first place, the others follow by score, and those who gave up share the last. */
export function pointsIn(live: LiveMatch): number[] {
  const { scores, winners } = live.match;
  const best = Math.max(...scores);
  const ranks = scores.map((score, seat) => (live.gaveUp(seat) ? -1 : winners.includes(seat) ? best + 1 : score));
  return pointsFor(ranks).map((points, seat) => (ranks[seat] < 0 ? LAST_PLACE_POINTS : points));
}

/** Why a seat's place is not the one that its score would give, if it is not. */
export function endingOf(live: LiveMatch, seat: number): Pick<HeatResult, 'ending'> {
  const { scores, winners, result } = live.match;
  if (live.gaveUp(seat)) return { ending: 'gaveUp' };
  const isMatched = scores.some((score, other) => !winners.includes(other) && score >= scores[seat]);
  return result?.outcome === 'decided' && winners.includes(seat) && isMatched ? { ending: 'won' } : {};
}

export function playerInfoOf(
  { entrant, place, points, climbed }: StandingsRow<CupPlayer>,
  id: number,
): CupInfo['players'][number] {
  const { person, name, seat } = entrant;
  const { score = 0, points: gained = 0 } = entrant.results.at(-1) ?? {};
  const who = { id, sessionId: person?.member.session ?? '', slot: person?.slot ?? 0 };
  return { ...who, bot: !person || person.member.program, name, seat, place, points, climbed, score, gained };
}

/** A player's matches. Those who play one are seated in the cup's own order, with no gaps. */
export function replaysOf(player: CupPlayer, players: readonly CupPlayer[]): ReplaySeat[] {
  return player.results.flatMap((result, match) => {
    const seated = players.filter(({ results }) => results[match]);
    return result?.replayId ? { id: result.replayId, seat: seated.indexOf(player) } : [];
  });
}
