// A party as one device sees it. The rest of this folder answers questions about that, each once for every screen.
import { FINALE_GAMES, FINALE_GUESTS, type PartyStage, type Standing } from '../../../shared/protocol/party.ts';
import type { PartyInfo } from '../../../shared/protocol/party-state.ts';

export interface Party {
  info: PartyInfo;
  me: Standing;
}

export const isGuest = ({ me }: Party): boolean => me.guestId > 0;

export const isRunning = ({ info }: Party): boolean => info.stage !== 'lobby' && info.stage !== 'podium';

export const isRaid = ({ info }: Pick<Party, 'info'>): boolean => info.stage === 'final' && info.finale === 'raid';

/** Whether each guest has a run of their own to play. */
export const hasRuns = (party: Pick<Party, 'info'>): boolean => party.info.stage === 'heat' || isRaid(party);

/** How far it has got. `heat` is from 1. */
export const progressOf = ({ info }: Party): { kind: PartyStage; heat: number; heats: number } => ({
  kind: info.stage,
  heat: info.heat,
  heats: info.games.length,
});

/** The id of this stage's game. */
export const gameOf = ({ info }: Party): string => (info.stage === 'final' ? FINALE_GAMES[info.finale] : info.game);

/** What follows this heat's standings. */
export function upNext({ info }: Party): { kind: 'heat' | 'final' | 'podium'; game?: string } {
  if (info.heat < info.games.length) return { kind: 'heat', game: info.games[info.heat] };
  return info.final && info.guests >= FINALE_GUESTS[info.finale]
    ? { kind: 'final', game: FINALE_GAMES[info.finale] }
    : { kind: 'podium' };
}
