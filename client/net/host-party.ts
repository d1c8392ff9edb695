import type { PartySummary } from '../../shared/protocol/party.ts';
import type { PartyChanges } from '../../shared/protocol/party-requests.ts';
import { keepOrganiserKey, randomKey } from '../storage/keys.ts';
import { navigate } from './router.ts';
import { api } from './site.ts';

/** Opens a party, and makes this page its big screen. */
export async function hostPartyWith(settings: PartyChanges): Promise<void> {
  const key = randomKey();
  const { code } = await api<PartySummary>('api/parties', { ...settings, key });
  keepOrganiserKey(code, key);
  navigate(`r/${code}/tv`);
}

export const hostParty = (): Promise<void> => hostPartyWith({});
