import { formatNumber } from '../../shared/text/locale.ts';
import { entrantsAt, isShared, type RoomContext } from '../features/room/context.ts';
import { viewOf } from '../games/loader.ts';

export interface Ranking {
  /** Best first. */
  seats: number[];
  /** What decided a contest, if not the score. Its counts are by seat. */
  decider?: { label: string; counts: number[] };
}

export function rankingOf({ client, info, game, format }: RoomContext): Ranking {
  const { entrants } = info.match;
  const latest = format.scoring === 'contest' ? client.latestWorld() : undefined;
  const found = latest && viewOf(game)?.decider?.(latest.world, latest.params);
  const decider = found?.counts.length === entrants.length ? found : undefined;
  const merits = entrants.map(({ won, score }, seat) => ({ seat, won, score, count: decider?.counts[seat] ?? 0 }));
  merits.sort((a, b) => Number(b.won) - Number(a.won) || b.count - a.count || b.score - a.score);
  return { seats: merits.map(({ seat }) => seat), decider };
}

/** Such as "Rounds: 2 to 1.", or nothing where the scores say it all. */
export function decidedBy(room: RoomContext): string {
  const { seats, decider } = rankingOf(room);
  return decider ? `${decider.label}: ${seats.map((seat) => formatNumber(decider.counts[seat])).join(' to ')}.` : '';
}

/** Says why someone won whom the scores may show behind, or is empty. */
export function walkoverIn({ info }: RoomContext): string {
  const losers = info.match.entrants.filter(({ won }) => !won);
  if (losers.length === 0 || !losers.every(({ formerSessionId }) => formerSessionId)) return '';
  return losers.length === 1 ? `\u2068${losers[0].name}\u2069 left the match.` : 'The others left the match.';
}

/** How the last match ended, as this tab should hear it. */
export function resultSummary(room: RoomContext): { headline: string; detail: string; happy: boolean } {
  const { info, entrant, sessionId } = room;
  const { outcome, entrants, skipped } = info.match;
  const winners = entrants.filter(({ won }) => won);
  const happy = entrant < 0 ? outcome !== 'lost' : entrantsAt(info, sessionId).some((seat) => entrants[seat].won);
  if (outcome === 'failed')
    return {
      headline: 'Match stopped',
      detail: 'Something went wrong on the server. You can play again.',
      happy: false,
    };
  if (skipped) return { headline: 'Skipped', detail: 'That was the last wall.', happy: false };
  if (outcome === 'lost') return { headline: 'Game over', detail: '', happy };
  if (outcome === 'won') return { headline: entrant < 0 ? 'Victory!' : 'You won!', detail: '', happy };
  if (winners.length !== 1)
    return { headline: happy ? 'A draw' : 'Game over', detail: happy ? '' : 'The others drew.', happy };
  // The isolates keep a right-to-left name from reordering the sentence.
  const wins = `\u2068${winners[0].name}\u2069 wins`;
  if (entrant >= 0 && happy)
    return { headline: isShared(room) ? `${wins}!` : 'You won!', detail: walkoverIn(room), happy };
  return { headline: entrant < 0 ? 'Match over' : 'Game over', detail: `${wins}.`, happy };
}
