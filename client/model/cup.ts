// How a cup stands, for the pages that mention it.
import type { CupInfo } from '../../shared/protocol/cup.ts';

export type CupPlayer = CupInfo['players'][number];

/** Such as "Match 2 of 4": the one in play, just played or about to be. */
export function matchLabel({ stage, games, played, tieBreak }: CupInfo): string {
  if (stage === 'podium') return 'Podium';
  const number = stage === 'results' ? Math.max(1, played) : played + 1;
  return tieBreak && number === games.length ? 'Tie-break' : `Match ${number} of ${games.length - Number(tieBreak)}`;
}

/** The cup's players at this device, whether or not they have a seat. */
export const playersAt = ({ players }: CupInfo, sessionId: string): CupPlayer[] =>
  players.filter((player) => player.sessionId === sessionId);
