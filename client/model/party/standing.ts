// How does a guest stand, and who leads?

import { sum } from '../../../shared/core/maths.ts';
import {
  FINALE_GAMES,
  HEATS_TO_DROP_ONE,
  type RunReport,
  type SavedRow,
  type Standing,
} from '../../../shared/protocol/party.ts';
import { PODIUM_PLACES, showsPlace } from '../../../shared/standings/points.ts';
import { hasRuns, type Party } from './party.ts';

/** `place` is 0 where it would only discourage. */
export type PlayedHeat = NonNullable<Standing['heats'][number]> & { game: string; added: number };

/** `heat` is from 0. After the last comes the arena. */
export const gameOfHeat = ({ info }: Party, heat: number): string => info.games[heat] ?? FINALE_GAMES.arena;

function playedHeatOf(party: Party, heat: number): PlayedHeat | undefined {
  const { heats, of, added } = party.me;
  const result = heats[heat] ?? undefined;
  const place = result && showsPlace(result.place, of) ? result.place : 0;
  return result && { ...result, place, game: gameOfHeat(party, heat), added: added[heat] ?? 0 };
}

/** What a phone leads with: a place near the top, and otherwise the guest's own points, and any climb but no fall. */
export function progressOfGuest({ me: { place, of, points, climbed } }: Party): {
  kind: 'place' | 'points';
  climbed: number;
} & Pick<Standing, 'place' | 'of' | 'points'> {
  const kind = showsPlace(place, of) ? 'place' : 'points';
  return { kind, place, of, points, climbed: kind === 'place' ? climbed : Math.max(0, climbed) };
}

/** Who is next to pass. `score` is newer than the report, which comes once a second. */
export function chaseOf(
  { above }: RunReport,
  score: number,
): { kind: 'behind' | 'passing'; name: string; gap: number } | undefined {
  return above && { kind: above.score > score ? 'behind' : 'passing', name: above.name, gap: above.score - score };
}

/** Until someone scores, all are first. Those far behind are told only who is next to pass. */
export const hasPlaceInHeat = ({ above, place, of }: RunReport, score: number): boolean =>
  (score > 0 || above !== undefined) && showsPlace(place, of);

/** The heat that has just ended. A guest's own result comes a moment after the standings do. */
export function lastHeatOf(
  party: Party,
): { kind: 'counting' } | { kind: 'missed'; forgiven: boolean } | ({ kind: 'played' } & PlayedHeat) {
  const { info, me } = party;
  const result = playedHeatOf(party, info.heat - 1);
  if (me.heats.length < info.heat) return { kind: 'counting' };
  if (result) return { kind: 'played', ...result };
  const isFirstMissed = me.heats.filter((heat) => !heat).length === 1;
  return { kind: 'missed', forgiven: isFirstMissed && info.games.length >= HEATS_TO_DROP_ONE };
}

export interface Finish {
  praise?: 'champion' | 'teamWon';
  /** For a team's win, or a place on the podium that is not also the last. */
  confetti: boolean;
  best?: PlayedHeat;
}

export function finishOf(party: Party): Finish {
  const { me, info } = party;
  const teamWon = me.team !== null && info.teamRows[me.team]?.place === 1;
  // The arena's points are doubled, so it would nearly always seem the best.
  const played = info.games.flatMap((_, heat) => playedHeatOf(party, heat) ?? []);
  return {
    praise: me.place === 1 ? 'champion' : teamWon ? 'teamWon' : undefined,
    confetti: teamWon || (me.place <= PODIUM_PLACES && showsPlace(me.place, me.of)),
    best: played.sort((a, b) => b.points - a.points || b.score - a.score)[0],
  };
}

export interface LeaderRow {
  id: number;
  name: string;
  bot: boolean;
  team: number;
  place: number;
  value: number;
  gained: number;
  /** Of the leader's points, from 0 to 1. */
  share: number;
}

/** By score in a heat, where nobody leads with none, and otherwise by points. `leaders` may be the evening's instead. */
export function leadersOf({ info }: Party, leaders = info.leaders): LeaderRow[] {
  const most = Math.max(1, ...leaders.map(({ points }) => points));
  const shown = leaders.filter(({ score }) => score > 0 || !hasRuns({ info }));
  return shown.map(({ guestId: id, name, bot, team, place, score, points, gained }) => ({
    ...{ id, name, bot, team, place, share: points / most },
    value: hasRuns({ info }) ? score : points,
    gained: info.stage === 'standings' ? gained : 0,
  }));
}

/** In saved results: the heat whose points are not in the row's total, or −1. */
export function droppedIn({ heats, points }: SavedRow): number {
  const leftOut = sum(heats.map((heat) => heat?.points ?? 0)) - points;
  return leftOut > 0 ? heats.findIndex((heat) => heat?.points === leftOut) : -1;
}
