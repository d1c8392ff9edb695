// What did this player earn? Praise is for winning, or for beating a score that there was to beat.
import { type Room, seatPlayed } from './room.ts';
import { playedEachOther, scoreOf, verdictOf } from './verdict.ts';

/** The share of a personal best that earns bronze. */
const NEAR_BEST = 0.75;

/** This browser's best in the match's table. */
export interface Best {
  score: number;
  /** Whether this match set it, and if so whether there was an earlier one. */
  isNew: boolean;
  isFirst: boolean;
}

export interface Medal {
  metal: 'gold' | 'silver' | 'bronze';
  kind: 'first' | 'second' | 'third' | 'finished' | 'best' | 'nearBest';
}

export interface Praise {
  medal?: Medal;
  confetti: boolean;
  /** They beat their own best. */
  beatBest: boolean;
  /** Their place in the score table, or 0. */
  rank: number;
}

function medalFor(room: Room, beatBest: boolean, best?: Best): Medal | undefined {
  const { entrants, skipped, draw } = room.info.match;
  if (room.entrant < 0 || playedEachOther(room) || skipped) return undefined;
  const place = room.format.scoring === 'contest' ? verdictOf(room).ranking.indexOf(room.entrant) + 1 : 0;
  const { won } = entrants[room.entrant];
  if (won && !draw) return { metal: 'gold', kind: place ? 'first' : 'finished' };
  if (!won && place === 2 && entrants.length > 2) return { metal: 'silver', kind: 'second' };
  if (beatBest) return { metal: 'silver', kind: 'best' };
  if (!won && place === 3 && entrants.length > 3) return { metal: 'bronze', kind: 'third' };
  const isNear = best && !best.isNew && (scoreOf(room) ?? 0) >= best.score * NEAR_BEST;
  return isNear ? { metal: 'bronze', kind: 'nearBest' } : undefined;
}

export function praiseOf(room: Room, best?: Best): Praise {
  const { entrants, record, outcome, rank: ofMatch } = room.info.match;
  const beatBest = best?.isNew === true && !best.isFirst;
  const seat = seatPlayed(room);
  const rank = record !== 'saved' ? 0 : seat >= 0 ? entrants[seat].rank : outcome === 'decided' ? 0 : ofMatch;
  // A lost game that tops a table may be the only one in it.
  const isHollow = rank === 1 && outcome === 'lost' && !beatBest;
  return {
    medal: medalFor(room, beatBest, best),
    // A big screen celebrates for the whole room. Someone who only watched has won nothing.
    confetti: (verdictOf(room).happy && (seat >= 0 || room.device === 'screen')) || beatBest,
    beatBest,
    rank: isHollow ? 0 : rank,
  };
}
