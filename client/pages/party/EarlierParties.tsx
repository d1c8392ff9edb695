// The ways back to what this browser has organised. There are no accounts, so only the browser knows it.
import type { JSX } from 'preact';
import type { PartySummary } from '../../../shared/protocol/party.ts';
import { api } from '../../net/site.ts';
import { organisedCodes } from '../../storage/keys.ts';
import { readStored, writeStored } from '../../storage/preferences.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { counted, dateAndTime } from '../../ui/format.ts';
import { useLoaded } from '../../ui/hooks.ts';

const RESULTS_REMEMBERED = 50;
/** Each that has closed counts as a wrong code. */
const PARTIES_LOOKED_UP = 3;

interface KeptResults {
  id: string;
  playedAt: string;
  players: number;
}

/** Newest first. */
export const keptResults = (): KeptResults[] => readStored('organisedResults', []);

export function keepResults(id: string, players: number): void {
  const kept = keptResults();
  if (kept.some((each) => each.id === id)) return;
  const newest = { id, playedAt: new Date().toISOString(), players };
  writeStored('organisedResults', [newest, ...kept].slice(0, RESULTS_REMEMBERED));
}

export function EarlierResults({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Earlier results" onClose={onClose}>
      <ul class="earlier-results">
        {keptResults().map(({ id, playedAt, players }) => (
          <li key={id}>
            <a href={`results/${id}`} target="_blank" rel="noopener">
              {dateAndTime(playedAt)} · {counted(players, 'player')}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

async function unfinishedParty(except: string): Promise<PartySummary | undefined> {
  const codes = organisedCodes().filter((code) => code !== except);
  const parties = await Promise.all(
    codes.slice(-PARTIES_LOOKED_UP).map((code) => api<PartySummary>(`api/parties/${code}`).catch(() => undefined)),
  );
  return parties.findLast((party) => party && party.guests > 0 && party.stage !== 'podium');
}

/** For an organiser who lost the big screen's tab, and chose "Host a party" again while the guests wait in the first. */
export function UnfinishedParty({ except }: { except: string }): JSX.Element | null {
  const { value: party } = useLoaded(() => unfinishedParty(except), [except]);
  if (!party) return null;
  return (
    <a class="button" href={`r/${party.code}/tv`}>
      Back to your party of {counted(party.guests, 'player')}
    </a>
  );
}
