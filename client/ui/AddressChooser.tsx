import type { JSX } from 'preact';
import t from '#text/ui';
import { ADDRESSES, chooseAddress, shareLink } from '../net/site.ts';
import { Choice } from './Choice.tsx';
import { DialogButton } from './Dialog.tsx';
import { TextForm } from './TextForm.tsx';

/** Takes an address with or without its scheme and port. */
function hostIn(typed: string): string {
  const [, host] =
    /^(?:https?:\/\/)?([a-z\d-]+(?:\.[a-z\d-]+)*|\[[\da-f:]+\])(?::\d+)?(?:\/.*)?$/i.exec(typed.trim()) ?? [];
  try {
    return new URL(`http://${host ?? ''}`).hostname;
  } catch {
    throw new Error(t.address.invalid());
  }
}

/** On the host's own machine, chooses the address in links and QR codes. Elsewhere it shows nothing. */
export function AddressChooser(): JSX.Element | null {
  if (!ADDRESSES) return null;
  const current = new URL(shareLink('')).hostname;
  const adapters = new Map(ADDRESSES.map(({ host, adapter }) => [host, adapter]));
  return (
    <DialogButton kind="link" label={t.address.open()} heading={t.address.title()}>
      <p>{t.address.advice()}</p>
      <Choice
        label={t.address.label()}
        value={current}
        options={[...new Set([...adapters.keys(), current])]}
        name={(host) => <bdi>{adapters.has(host) ? `${host} (${adapters.get(host)})` : host}</bdi>}
        onChange={chooseAddress}
      />
      <TextForm
        label={t.address.another()}
        action={t.address.use()}
        onSubmit={async (typed) => chooseAddress(hostIn(typed))}
      />
    </DialogButton>
  );
}
