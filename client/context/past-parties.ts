import { api } from '../net/site.ts';
import { type PastParty, readParties } from '../storage/parties.ts';
import { useLoaded } from '../ui/loading.ts';

/** The parties that this browser remembers, and whether the arcade is known to have removed their results. */
export function usePastParties(): (PastParty & { removed: boolean })[] {
  const parties = readParties();
  const ids = parties.map(({ id }) => id).join();
  const { value: kept } = useLoaded(() => (ids ? api<string[]>(`api/results?ids=${ids}`) : undefined), [ids]);
  return parties.map((party) => ({ ...party, removed: kept?.includes(party.id) === false }));
}
