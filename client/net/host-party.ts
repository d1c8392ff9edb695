import type { PartySummary } from '../../shared/protocol/party.ts';
import type { PartyChanges } from '../../shared/protocol/party-requests.ts';
import { keepOrganiserKey, randomKey } from '../storage/keys.ts';
import { navigate } from './router.ts';
import { api } from './site.ts';

/** Opens a party with this browser as its organiser, and returns its code. */
export async function openParty(settings: PartyChanges, key = randomKey()): Promise<string> {
  const { code } = await api<PartySummary>('api/parties', { ...settings, key });
  keepOrganiserKey(code, key);
  return code;
}

/** Opens a party, and makes this page its big screen. */
export const hostParty = async (): Promise<void> => navigate(`r/${await openParty({})}/tv`);
