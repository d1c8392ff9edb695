import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ArcadeStatus, ProcessLoad } from '../../../shared/protocol/admin.ts';
import { formatNumber } from '../../../shared/text/locale.ts';
import { counted, dateAndTime } from '../../ui/format.ts';
import { showToast } from '../../ui/Toast.tsx';
import type { AdminClient } from './admin-client.ts';
import { fileSize } from './format.ts';

function Gauge({ label, used, limit, unit = '' }: { label: string; used: number; limit: number; unit?: string }) {
  return (
    <label class="gauge">
      {label}
      <meter value={used} max={limit} low={limit * 0.7} high={limit * 0.9} optimum={0} />
      <span>{`${formatNumber(used)}${unit} of ${formatNumber(limit)}${unit}`}</span>
    </label>
  );
}

export function LoadCard({ processes }: { processes: ProcessLoad[] }): JSX.Element {
  return (
    <section>
      <h2>Load</h2>
      {processes.map((load, index) => (
        <div key={index} class="stack">
          <p>
            {processes.length > 1 && `${load.name}: `}
            <b class={load.full ? 'bad' : 'good'}>{load.full ? 'Full: new rooms are refused.' : 'Space for more.'}</b>{' '}
            {counted(load.players, 'player')}, {load.spectators} watching.
          </p>
          <Gauge label="Busy" used={load.loadPercent} limit={load.maxLoadPercent} unit="%" />
          <Gauge label="Matches" used={load.matches} limit={load.maxMatches} />
          <Gauge label="Rooms" used={load.rooms} limit={load.maxRooms} />
        </div>
      ))}
    </section>
  );
}

function Download({ admin, path, label }: { admin: AdminClient; path: string; label: string }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const start = (): void => {
    if (busy) return;
    setBusy(true);
    admin
      .download(path)
      .catch(showToast)
      .finally(() => setBusy(false));
  };
  return (
    <button type="button" onClick={start}>
      {busy ? 'Fetching…' : label}
    </button>
  );
}

export function DatabaseCard({
  admin,
  database,
}: {
  admin: AdminClient;
  database: ArcadeStatus['database'];
}): JSX.Element {
  const { kind, trouble, pendingWrites, bytes } = database;
  const problem = trouble ? `Failing since ${dateAndTime(trouble.since)}.` : bytes === null && 'Not answering.';
  return (
    <section>
      <h2>Database</h2>
      <p>
        <b class={problem ? 'bad' : 'good'}>{problem || 'Healthy.'}</b> {kind === 'sqlite' ? 'SQLite' : 'PostgreSQL'}
        {bytes !== null && `, ${fileSize(bytes)}`}.
      </p>
      {trouble && <p>{trouble.cause}</p>}
      {pendingWrites > 0 && <p>{counted(pendingWrites, 'score')} waiting to be saved.</p>}
      <div class="actions">
        <Download admin={admin} path="admin/scores.csv" label="Download scores (CSV)" />
        {kind === 'sqlite' && <Download admin={admin} path="admin/backup" label="Download a backup" />}
      </div>
      {kind === 'postgres' && <p>Back it up with pg_dump.</p>}
    </section>
  );
}
