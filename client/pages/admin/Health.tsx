import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { DatabaseStatus, DiskSpace, ProcessLoad } from '../../../shared/protocol/admin.ts';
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

function spaceLeft({ freeBytes, daysLeft }: DiskSpace): string {
  const lasting = daysLeft !== null && daysLeft < 365 ? `, enough for about ${counted(daysLeft, 'day')}` : '';
  return `${fileSize(freeBytes)} free${lasting}.`;
}

export function DiskWarning({ disk }: Pick<DatabaseStatus, 'disk'>): JSX.Element | null {
  if (!disk?.low) return null;
  return (
    <section role="alert">
      <h2 class="bad">The disk is nearly full</h2>
      <p>
        {spaceLeft(disk)} Once it is full, no score is saved. Make space on it, lower REPLAY_BUDGET_MB, or set KEEP_DAYS
        to delete old scores.
      </p>
    </section>
  );
}

export function DatabaseCard({ admin, database }: { admin: AdminClient; database: DatabaseStatus }): JSX.Element {
  const { kind, trouble, pendingWrites, bytes, growthPerDay, disk, keepDays } = database;
  const problem = trouble ? `Failing since ${dateAndTime(trouble.since)}.` : bytes === null && 'Not answering.';
  return (
    <section>
      <h2>Database</h2>
      <p>
        <b class={problem ? 'bad' : 'good'}>{problem || 'Healthy.'}</b> {kind === 'sqlite' ? 'SQLite' : 'PostgreSQL'}
        {bytes !== null && `, ${fileSize(bytes)}`}
        {growthPerDay ? `, growing by ${fileSize(growthPerDay)} a day` : ''}. {disk && spaceLeft(disk)}
      </p>
      {!disk && bytes !== null && <p>To be warned before its disk is full, set DATABASE_DISK_MB.</p>}
      <p>Scores and results are kept {keepDays ? `for ${counted(keepDays, 'day')}` : 'until you remove them'}.</p>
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
