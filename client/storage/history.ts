// The matches that this browser has played, and the medals that it has earned.

import type { RoomMode } from '../../shared/match/setup.ts';
import { readBests } from './bests.ts';
import { browserStore } from './store.ts';

const MATCHES_KEPT = 50;

export interface PlayedMatch {
  /** Tells it from any other. */
  match: string;
  game: string;
  mode: RoomMode;
  daily: boolean;
  score: number;
  won: boolean;
  playedAt: string;
  replayId?: string;
}

/** Newest first. */
export const readMatches = (): PlayedMatch[] => browserStore.read<PlayedMatch[]>('matches', []);

/** Noting the same match again only adds its replay. Returns it as it was first noted. */
export function noteMatch(played: PlayedMatch): PlayedMatch {
  const matches = readMatches();
  const known = matches.find(({ match }) => match === played.match);
  if (known) known.replayId ??= played.replayId;
  browserStore.write('matches', known ? matches : [played, ...matches].slice(0, MATCHES_KEPT));
  return known ?? played;
}

/** The ids of the saved matches that this browser remembers playing. */
export const ownReplays = (): Set<string> =>
  new Set([...readMatches(), ...Object.values(readBests())].flatMap(({ replayId }) => replayId ?? []));

const medalKey = (game: string, medal: string): string => `${game} ${medal}`;
export const readMedals = (): Record<string, string> => browserStore.read('medals', {});

export const hasMedal = (game: string, medal: string): boolean => medalKey(game, medal) in readMedals();

/** Returns whether this `match` is the one that first earned it. */
export function noteMedal(game: string, medal: string, match: string): boolean {
  const medals = { [medalKey(game, medal)]: match, ...readMedals() };
  browserStore.write('medals', medals);
  return medals[medalKey(game, medal)] === match;
}
