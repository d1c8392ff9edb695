import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import t from '#text/admin';
import common from '#text/common';
import type { PartyResults } from '../../../shared/protocol/party.ts';
import { api } from '../../net/site.ts';
import { Select } from '../../ui/Choice.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { TextForm } from '../../ui/TextForm.tsx';
import { showToast } from '../../ui/Toast.tsx';
import type { AdminClient } from './admin-client.ts';

interface Props {
  admin: AdminClient;
  id: string;
  onRenamed(): void;
}

/** Changes a name in the results of a party or a cup. It stays open, as there may be more than one to change. */
export function RenameInResults({ admin, id, onRenamed }: Props): JSX.Element {
  const { value: results, error } = useLoaded(() => api<PartyResults>(`api/results/${id}`), [id]);
  const [row, setRow] = useState(0);
  const [changed, setChanged] = useState<Record<number, string>>({});
  const standings = results?.standings.map(({ place, name }, index) => ({ place, name: changed[index] ?? name }));
  async function rename(wanted: string): Promise<void> {
    const { name } = await admin.request<{ name: string }>('PATCH', `results/${id}`, { row, name: wanted });
    setChanged({ ...changed, [row]: name });
    showToast(t.results.renamed());
    onRenamed();
  }
  return (
    <>
      <p>{error?.message ?? t.results.aboutRename()}</p>
      {standings?.[row] && (
        <>
          <Select
            translate={false}
            aria-label={t.results.player()}
            value={row}
            options={[...standings.keys()]}
            name={(at) => t.results.standing({ place: common.place(standings[at]), player: standings[at].name })}
            onChange={setRow}
          />
          <TextForm
            key={`${row} ${standings[row].name}`}
            label={common.name()}
            action={common.save()}
            initial={standings[row].name}
            onSubmit={rename}
          />
        </>
      )}
    </>
  );
}
