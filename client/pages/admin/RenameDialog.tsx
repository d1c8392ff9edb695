import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PartyResults } from '../../../shared/protocol/party.ts';
import { api } from '../../net/site.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ordinal } from '../../ui/format.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { TextForm } from '../../ui/TextForm.tsx';
import { showToast } from '../../ui/Toast.tsx';
import type { AdminClient } from './admin-client.ts';

interface Props {
  admin: AdminClient;
  id: string;
  onRenamed(): void;
  onClose(): void;
}

/** Changes a name in the results of a party or a cup. It stays open, as there may be more than one to change. */
export function RenameDialog({ admin, id, onRenamed, onClose }: Props): JSX.Element {
  const { value: results, error } = useLoaded(() => api<PartyResults>(`api/results/${id}`), [id]);
  const [row, setRow] = useState(0);
  const [changed, setChanged] = useState<Record<number, string>>({});
  const standings = results?.standings.map(({ place, name }, index) => ({ place, name: changed[index] ?? name }));
  async function rename(wanted: string): Promise<void> {
    const { name } = await admin.request<{ name: string }>('PATCH', `results/${id}`, { row, name: wanted });
    setChanged({ ...changed, [row]: name });
    showToast('The name is changed.');
    onRenamed();
  }
  return (
    <Dialog title="Change a name" onClose={onClose}>
      <p>{error?.message ?? 'It changes in these results and in their replays.'}</p>
      {standings?.[row] && (
        <>
          <select aria-label="Player" value={row} onChange={(event) => setRow(Number(event.currentTarget.value))}>
            {standings.map(({ place, name }, index) => (
              <option key={index} value={index} translate={false}>
                {ordinal(place)}: {name}
              </option>
            ))}
          </select>
          <TextForm
            key={`${row} ${standings[row].name}`}
            label="Name"
            action="Save"
            initial={standings[row].name}
            onSubmit={rename}
          />
        </>
      )}
    </Dialog>
  );
}
