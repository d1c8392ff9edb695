import type { JSX } from 'preact';
import t from '#text/admin';
import type { DatabaseStatus, DiskSpace, ProcessLoad } from '../../../shared/protocol/admin.ts';
import { Button, useAction } from '../../ui/Button.tsx';
import { dateAndTime } from '../../ui/format.ts';
import { Panel, Stack } from '../../ui/Layout.tsx';
import s from './Admin.module.css';
import type { AdminClient } from './admin-client.ts';
import { fileSize } from './format.ts';

interface GaugeProps {
  label: string;
  used: number;
  limit: number;
  unit?: 'count' | 'percent';
}

const Gauge = ({ label, used, limit, unit = 'count' }: GaugeProps): JSX.Element => (
  <label class={s.gauge}>
    {label}
    <meter value={used} max={limit} low={limit * 0.7} high={limit * 0.9} optimum={0} />
    <span>{t.load[unit]({ used, limit })}</span>
  </label>
);

export const LoadCard = ({ processes }: { processes: ProcessLoad[] }): JSX.Element => (
  <Panel title={t.load.title()}>
    {processes.map((load, index) => (
      <Stack key={index}>
        <p>
          {processes.length > 1 && `${load.name}: `}
          <b data-tone={load.full ? 'bad' : 'good'}>{t.load.state({ full: load.full })}</b>{' '}
          {t.load.people({ players: load.players, spectators: load.spectators })}
        </p>
        <Gauge label={t.load.busy()} used={load.loadPercent} limit={load.maxLoadPercent} unit="percent" />
        <Gauge label={t.load.matches()} used={load.matches} limit={load.maxMatches} />
        <Gauge label={t.load.rooms()} used={load.rooms} limit={load.maxRooms} />
      </Stack>
    ))}
  </Panel>
);

function Download({ admin, path, label }: { admin: AdminClient; path: string; label: string }): JSX.Element {
  const [start, busy] = useAction(() => admin.download(path));
  return <Button onClick={start}>{busy ? t.database.fetching() : label}</Button>;
}

function spaceLeft({ freeBytes, daysLeft: days }: DiskSpace): string {
  const size = fileSize(freeBytes);
  return days !== null && days < 365 ? t.disk.freeFor({ size, days }) : t.disk.free({ size });
}

export function DiskWarning({ disk }: Pick<DatabaseStatus, 'disk'>): JSX.Element | null {
  if (!disk?.low) return null;
  return (
    <Panel role="alert" title={t.disk.title()} data-tone="bad">
      <p>
        {spaceLeft(disk)} {t.disk.advice()}
      </p>
    </Panel>
  );
}

function sizeOf({ kind: id, bytes, growthPerDay }: DatabaseStatus): string {
  const kind = t.database.kinds[id]();
  if (bytes === null) return kind;
  const size = fileSize(bytes);
  return growthPerDay
    ? t.database.growth({ kind, size, growth: fileSize(growthPerDay) })
    : t.database.size({ kind, size });
}

export function DatabaseCard({ admin, database }: { admin: AdminClient; database: DatabaseStatus }): JSX.Element {
  const { kind, trouble, pendingWrites, bytes, disk, keepDays } = database;
  const problem = trouble
    ? t.database.failing({ time: dateAndTime(trouble.since) })
    : bytes === null && t.database.silent();
  return (
    <Panel title={t.database.title()}>
      <p>
        <b data-tone={problem ? 'bad' : 'good'}>{problem || t.database.healthy()}</b> {sizeOf(database)}{' '}
        {disk && spaceLeft(disk)}
      </p>
      {!disk && bytes !== null && <p>{t.disk.unknown()}</p>}
      <p>{t.database.kept({ days: keepDays ?? 0 })}</p>
      {trouble && <p>{trouble.cause}</p>}
      {pendingWrites > 0 && <p>{t.database.pending({ count: pendingWrites })}</p>}

      <Download admin={admin} path="admin/scores.csv" label={t.database.scores()} />
      {kind === 'sqlite' && <Download admin={admin} path="admin/backup" label={t.database.backup()} />}

      {kind === 'postgres' && <p>{t.database.pgDump()}</p>}
    </Panel>
  );
}
