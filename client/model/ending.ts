// What a finished match earns and suggests, worked out from plain figures.
import type { Settings } from '../../shared/match/setup.ts';

/** A loss sooner than this suggests that the game was too hard. */
const QUICK_LOSS_SECONDS = 120;
/** The share of a personal best that earns bronze. */
const NEAR_BEST = 0.75;

export interface Best {
  score: number;
  /** Whether this match set it. */
  isNew: boolean;
}

export interface Medal {
  metal: 'gold' | 'silver' | 'bronze';
  reason: string;
}

export interface Finish {
  won: boolean;
  score: number;
  /** In a contest: their place, from 1, and how many played. */
  place?: number;
  field?: number;
  best?: Best;
}

export function medalFor({ won, score, place, field = 0, best }: Finish): Medal | undefined {
  if (won) return { metal: 'gold', reason: place ? 'First place' : 'Played to the end' };
  if (place === 2 && field > 2) return { metal: 'silver', reason: 'Second place' };
  if (best?.isNew) return { metal: 'silver', reason: 'Your best yet' };
  if (place === 3 && field > 3) return { metal: 'bronze', reason: 'Third place' };
  if (!best || score < best.score * NEAR_BEST) return undefined;
  return { metal: 'bronze', reason: 'Close to your best' };
}

/** Easy after a quick loss, and Hard after a win, unless that is what was played. */
export function difficultyToOffer(
  outcome: string,
  seconds: number,
  played: string,
): Settings['difficulty'] | undefined {
  const offer = outcome === 'won' ? 'hard' : outcome === 'lost' && seconds < QUICK_LOSS_SECONDS ? 'easy' : undefined;
  return offer === played ? undefined : offer;
}
