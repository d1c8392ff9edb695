import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PartySummary } from '../../../shared/protocol/party.ts';
import { keepOrganiserKey, randomKey } from '../../net/keys.ts';
import { api } from '../../net/site.ts';
import { showToast } from '../parts/Toast.tsx';
import { navigate } from '../router.ts';

/** Opens a party, and makes this page its big screen. */
export function HostParty(): JSX.Element {
  const [busy, setBusy] = useState(false);
  async function open(): Promise<void> {
    const key = randomKey();
    setBusy(true);
    const { code } = await api<PartySummary>('api/parties', { key }).finally(() => setBusy(false));
    keepOrganiserKey(code, key);
    navigate(`r/${code}/tv`);
  }
  return (
    <button type="button" class="primary" disabled={busy} onClick={() => open().catch(showToast)}>
      Host a party
    </button>
  );
}
