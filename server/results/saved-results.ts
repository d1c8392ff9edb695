// What parties and cups have saved, and how it follows their standings when someone is renamed, removed or let back.

import givenNames from '#text/given-names';
import { range } from '../../shared/core/maths.ts';
import type { PartyResults } from '../../shared/protocol/party.ts';
import type { Entrant, StandingsRow } from '../../shared/standings/standings.ts';
import { inLanguage } from '../core/languages.ts';
import type { DecidedResults, ResultsRevision } from '../store/results.ts';
import type { Renaming } from '../store/scores.ts';

/** Each change is written with the journal's next write that works, in the order given. */
export interface ResultsOutbox {
  saveResults(results: DecidedResults): void;
  amend(change: Renaming | ResultsRevision): void;
}

/** What is saved in place of a removed person's name. */
export const removedName = (): string => inLanguage(givenNames.removed);

/** Where someone is named in a saved replay. */
export type ReplaySeat = Omit<Renaming, 'name'>;

export interface NamedEntrant extends Entrant {
  readonly name: string;
  readonly removed?: boolean;
  /** Their name in all that has been saved. Null if that has them as removed, and undefined if it is not known. */
  savedName?: string | null;
}

/** Gives each entrant's replays their present name. Returns the names that they replace, or undefined if nobody changed. */
export function followNames<T extends NamedEntrant>(
  entrants: readonly T[],
  replaysOf: (entrant: T) => ReplaySeat[],
  outbox: Pick<ResultsOutbox, 'amend'>,
): string[] | undefined {
  const nameToSave = ({ name, removed }: T): string | null => (removed ? null : name);
  const changed = entrants.filter((entrant) => entrant.savedName !== nameToSave(entrant));
  if (changed.length === 0) return undefined;
  const formerNames = changed.flatMap(({ savedName }) => savedName ?? []);
  for (const entrant of changed) {
    entrant.savedName = nameToSave(entrant);
    for (const replay of replaysOf(entrant)) outbox.amend({ ...replay, name: entrant.savedName ?? removedName() });
  }
  return formerNames;
}

/** The standings as they are saved. */
export function savedRowsOf<T extends NamedEntrant & { bot?: unknown; program?: boolean; team?: number }>(
  standings: readonly StandingsRow<T>[],
  idOf: (entrant: T) => number,
): PartyResults['standings'] {
  return standings.map(({ entrant, place, points, heatPlaces }) => ({
    ...{
      id: idOf(entrant),
      place,
      name: entrant.name,
      bot: entrant.bot !== undefined || entrant.program === true,
      team: entrant.team ?? null,
      points,
    },
    heats: range(heatPlaces.length).map((heat) => entrant.results[heat] ?? null),
  }));
}
