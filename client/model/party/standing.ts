// How does a guest stand, and who leads?

import { sum } from '../../../shared/core/maths.ts';
import {
  FINALE_GAMES,
  HEATS_TO_DROP_ONE,
  type RunReport,
  type SavedRow,
  type Standing,
} from '../../../shared/protocol/party.ts';
import { PODIUM_PLACES } from '../../../shared/standings/points.ts';
import type { Party } from './party.ts';

export type PlayedHeat = NonNullable<Standing['heats'][number]> & { game: string };

/** Who is next to pass. `score` is newer than the report, which comes once a second. */
export function chaseOf(
  { above }: RunReport,
  score: number,
): { kind: 'behind' | 'passing'; name: string; gap: number } | undefined {
  return above && { kind: above.score > score ? 'behind' : 'passing', name: above.name, gap: above.score - score };
}

/** Until someone scores, all are first. */
export const hasPlaceInHeat = ({ above }: RunReport, score: number): boolean => score > 0 || above !== undefined;

/** The heat that has just ended. A guest's own result comes a moment after the standings do. */
export function lastHeatOf({
  info,
  me,
}: Party): { kind: 'counting' } | { kind: 'missed'; forgiven: boolean } | ({ kind: 'played' } & PlayedHeat) {
  const result = me.heats[info.heat - 1];
  if (me.heats.length < info.heat) return { kind: 'counting' };
  if (result) return { kind: 'played', ...result, game: info.game };
  const isFirstMissed = me.heats.filter((heat) => !heat).length === 1;
  return { kind: 'missed', forgiven: isFirstMissed && info.games.length >= HEATS_TO_DROP_ONE };
}

export interface Finish {
  praise?: 'champion';
  /** A place on the podium that is not also the last. */
  confetti: boolean;
  best?: PlayedHeat;
}

export function finishOf({ info, me }: Party): Finish {
  const played = me.heats.flatMap((heat, index) =>
    heat ? { ...heat, game: info.games[index] ?? FINALE_GAMES.arena } : [],
  );
  return {
    praise: me.place === 1 ? 'champion' : undefined,
    confetti: me.place === 1 || (me.place > 0 && me.place <= PODIUM_PLACES && me.place < me.of),
    best: played.sort((a, b) => b.points - a.points || a.place - b.place || b.score - a.score)[0],
  };
}

export interface LeaderRow {
  id: number;
  name: string;
  bot: boolean;
  place: number;
  value: number;
  gained: number;
  /** Of the leader's points, from 0 to 1. */
  share: number;
}

/** By score in a heat, and otherwise by points. */
export function leadersOf({ info: { leaders, stage } }: Party): LeaderRow[] {
  const most = Math.max(1, ...leaders.map(({ points }) => points));
  return leaders.map(({ guestId: id, name, bot, place, score, points, gained }) => ({
    ...{ id, name, bot, place, share: points / most },
    value: stage === 'heat' ? score : points,
    gained: stage === 'standings' ? gained : 0,
  }));
}

/** In saved results: the heat whose points are not in the row's total, or −1. */
export function droppedIn({ heats, points }: SavedRow): number {
  const leftOut = sum(heats.map((heat) => heat?.points ?? 0)) - points;
  return leftOut > 0 ? heats.findIndex((heat) => heat?.points === leftOut) : -1;
}
