import { ArenaFinale, type SavedArenas } from './arena-finale.ts';
import type { PartyDependencies } from './party.ts';

export const finales: PartyDependencies['finales'] = {
  arena: (party, saved) => new ArenaFinale(party, saved as SavedArenas | undefined),
};
