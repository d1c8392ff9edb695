// The finished parties that this browser played in or organised. There are no accounts, so only the browser knows them.
import { browserStore } from './store.ts';

const PARTIES_KEPT = 50;
/** It began as the organiser's list alone. */
export const PARTIES_ENTRY = 'organisedResults';

export interface PastParty {
  /** Of its results. */
  id: string;
  playedAt: string;
  players: number;
  /** Left out if this browser only organised it. */
  place?: number;
  points?: number;
}

/** Newest first. */
export const readParties = (): PastParty[] => browserStore.read(PARTIES_ENTRY, []);

/** Noting one again updates it, as a removal moves places, and the big screen may share a browser with a guest. */
export function noteParty(party: Omit<PastParty, 'playedAt'>): void {
  const parties = readParties();
  const known = parties.find(({ id }) => id === party.id);
  if (known) Object.assign(known, party);
  else parties.unshift({ ...party, playedAt: new Date().toISOString() });
  browserStore.write(PARTIES_ENTRY, parties.slice(0, PARTIES_KEPT));
}
