// The browser remembers a match for good, but the arcade may drop its replay, or remove it altogether.
import type { JSX } from 'preact';
import t from '#text/record';
import scores from '#text/scores';
import { type KeptMatch, MAX_MATCH_IDS } from '../../../shared/protocol/api.ts';
import { api } from '../../net/site.ts';

/** By id, for each match of which there is nothing to watch. */
export type Losses = Map<string, 'removed' | 'noReplay'>;

export async function fetchLosses(wanted: string[]): Promise<Losses> {
  const ids = wanted.slice(0, MAX_MATCH_IDS);
  const losses: Losses = new Map(ids.map((id) => [id, 'removed']));
  for (const { id, replayId } of await api<KeptMatch[]>(`api/matches?ids=${ids}`)) {
    if (replayId) losses.delete(id);
    else losses.set(id, 'noReplay');
  }
  return losses;
}

/** A link to watch a match or to `race` it, or why there is none. */
export function ReplayLink({ id, race, losses }: { id?: string; race?: boolean; losses?: Losses }): JSX.Element {
  if (!id || losses?.has(id))
    return <small>{id && losses?.get(id) === 'removed' ? t.removed() : scores.notKept()}</small>;
  return race ? <a href={`race/${id}`}>{t.bests.beat()}</a> : <a href={`replay/${id}`}>{t.watch()}</a>;
}
