// Which page does a phone show?
import type { FinaleKind } from '../../../shared/protocol/party.ts';
import { isGuest, type Party } from './party.ts';

export type GuestPage = 'watching' | 'welcome' | 'play' | 'standings' | FinaleKind | 'podium';

/** What a guest has done on the welcome page. */
export interface Welcome {
  done: boolean;
  /** The party's `stretch` when they began to choose a name, if they are still at it. */
  namingSince?: number;
}

/** A latecomer who has never had a name is asked for one. */
export const welcomeOnArrival = ({ info }: Party, hasName: boolean): Welcome => ({
  done: false,
  namingSince: info.stage === 'lobby' || hasName ? undefined : info.stretch,
});

/** Someone who is choosing a name may finish, but not at the cost of a heat, the finale or the podium. */
function staysOnWelcome({ info }: Party, { done, namingSince }: Welcome): boolean {
  if (done || info.stage === 'final' || info.stage === 'podium') return false;
  return info.stage === 'lobby' || (namingSince === info.stretch && !info.madeUpNames);
}

export function pageOf(party: Party, welcome: Welcome): GuestPage {
  const { stage } = party.info;
  if (!isGuest(party)) return 'watching';
  if (staysOnWelcome(party, welcome)) return 'welcome';
  if (stage === 'final') return party.info.finale;
  return stage === 'lobby' || stage === 'practice' || stage === 'heat' ? 'play' : stage;
}
