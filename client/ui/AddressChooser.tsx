import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ADDRESSES, chooseAddress, shareLink } from '../net/site.ts';
import { Choice } from './Choice.tsx';
import { Dialog } from './Dialog.tsx';
import { TextForm } from './TextForm.tsx';

/** Takes an address with or without its scheme and port. */
function hostIn(typed: string): string {
  const [, host] =
    /^(?:https?:\/\/)?([a-z\d-]+(?:\.[a-z\d-]+)*|\[[\da-f:]+\])(?::\d+)?(?:\/.*)?$/i.exec(typed.trim()) ?? [];
  try {
    return new URL(`http://${host ?? ''}`).hostname;
  } catch {
    throw new Error('Type an address like 192.168.1.20.');
  }
}

/** On the host's own machine, chooses the address in links and QR codes. Elsewhere it shows nothing. */
export function AddressChooser(): JSX.Element | null {
  const [open, setOpen] = useState(false);
  if (!ADDRESSES) return null;
  const current = new URL(shareLink('')).hostname;
  const adapters = new Map(ADDRESSES.map(({ host, adapter }) => [host, adapter]));
  return (
    <div class="address-chooser">
      <button type="button" class="link" onClick={() => setOpen(true)}>
        Phones cannot connect?
      </button>
      {open && (
        <Dialog title="Address in links" onClose={() => setOpen(false)}>
          <p>
            Phones need this computer's address on their Wi-Fi. If that is the one chosen, allow the port in this
            computer's firewall. Guest networks often keep devices apart.
          </p>
          <Choice
            label="Address"
            value={current}
            options={[...new Set([...adapters.keys(), current])]}
            name={(host) => (adapters.has(host) ? `${host} (${adapters.get(host)})` : host)}
            onChange={chooseAddress}
          />
          <TextForm label="Another address" action="Use it" onSubmit={async (typed) => chooseAddress(hostIn(typed))} />
        </Dialog>
      )}
    </div>
  );
}
