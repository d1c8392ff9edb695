// How a cup stands.
import type { CupInfo } from '../../../shared/protocol/cup.ts';
import type { Command, Room } from './room.ts';

export type CupPlayer = CupInfo['players'][number];

export type CupProgress = { kind: 'podium' | 'tieBreak' } | { kind: 'match'; number: number; of: number };

/** The match that is in play, just played or about to be. */
export function cupProgress({ stage, games, played, tieBreak }: CupInfo): CupProgress {
  if (stage === 'podium') return { kind: 'podium' };
  const number = stage === 'results' ? Math.max(1, played) : played + 1;
  if (tieBreak && number === games.length) return { kind: 'tieBreak' };
  return { kind: 'match', number, of: games.length - Number(tieBreak) };
}

/** The cup's players at this device, whether or not they have a seat. */
export const cupPlayersHere = ({ info, sessionId }: Room): CupPlayer[] =>
  info.cup.players.filter((player) => player.sessionId === sessionId);

/** Puts this device's players down for the cup's next match. */
export const rejoinCup = (room: Room): Command[] =>
  cupPlayersHere(room).map(({ slot }) => (slot === 0 ? { type: 'sit' } : { type: 'addPlayer', payload: { slot } }));
