import { ArenaFinale, type SavedArenas } from './arena-finale.ts';
import type { PartyDependencies } from './party.ts';
import { Raid, type SavedRaid } from './raid.ts';

export const finales: PartyDependencies['finales'] = {
  arena: (party, saved) => new ArenaFinale(party, saved as SavedArenas | undefined),
  raid: (party, saved) => new Raid(party, saved as SavedRaid | undefined),
};
