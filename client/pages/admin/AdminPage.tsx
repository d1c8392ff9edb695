import './admin.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type ArcadeStatus, MAX_NOTICE } from '../../../shared/protocol/admin.ts';
import { isUnauthorized } from '../../net/password.ts';
import type { RequestError } from '../../net/site.ts';
import { readStored, writeStored } from '../../storage/preferences.ts';
import { SiteBar } from '../../ui/Bar.tsx';
import { counted } from '../../ui/format.ts';
import { useTitle } from '../../ui/hooks.ts';
import { TextForm } from '../../ui/TextForm.tsx';
import { showToast } from '../../ui/Toast.tsx';
import { AdminClient } from './admin-client.ts';
import { DatabaseCard, DiskWarning, LoadCard } from './Health.tsx';
import { Rooms } from './Rooms.tsx';
import { SavedResults, SavedScores, SavedSets } from './Saved.tsx';

const REFRESH_MS = 3000;

function SignIn({ onToken }: { onToken(token: string): void }): JSX.Element {
  const submit = (token: string): Promise<void> =>
    new AdminClient(token).request('GET', 'admin/status').then(
      () => onToken(token),
      (error: RequestError) => {
        throw isUnauthorized(error) ? new Error('That is not the token.') : error;
      },
    );
  return (
    <main class="plain">
      <h1>Admin</h1>
      <p>Type this arcade's ADMIN_TOKEN. It is kept until this tab is closed.</p>
      <TextForm label="Admin token" action="Sign in" onSubmit={submit} secret focused />
    </main>
  );
}

function NoticeCard({ admin }: { admin: AdminClient }): JSX.Element {
  async function send(text: string): Promise<void> {
    const { people, missedRooms } = await admin.request<Record<string, number>>('POST', 'admin/notice', { text });
    const missed = missedRooms > 0 ? ` ${counted(missedRooms, 'room')} did not answer.` : '';
    showToast(`Sent to ${counted(people, 'screen')}.${missed}`);
  }
  return (
    <section>
      <h2>Notice</h2>
      <p>Everyone in a room or a party sees it for half a minute, and so do big screens.</p>
      <TextForm label="Notice to everyone" action="Send" maxLength={MAX_NOTICE} onSubmit={send} />
    </section>
  );
}

function Dashboard({ token, onSignOut }: { token: string; onSignOut(): void }): JSX.Element {
  const admin = useMemo(() => new AdminClient(token), [token]);
  const [status, setStatus] = useState<ArcadeStatus>();
  const [problem, setProblem] = useState('');
  async function refresh(): Promise<void> {
    try {
      setStatus(await admin.request<ArcadeStatus>('GET', 'admin/status'));
      setProblem('');
    } catch (error) {
      if (isUnauthorized(error)) onSignOut();
      else setProblem((error as Error).message);
    }
  }
  useEffect(() => {
    void refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [admin]);
  return (
    <main class="page admin">
      <div class="admin-head">
        <h1>Admin</h1>
        <p role="status" class="bad">
          {problem}
        </p>
        <button type="button" class="small" onClick={onSignOut}>
          Sign out
        </button>
      </div>
      {status && (
        <>
          <DiskWarning disk={status.database.disk} />
          <div class="admin-cards">
            <LoadCard processes={status.processes} />
            <DatabaseCard admin={admin} database={status.database} />
            <NoticeCard admin={admin} />
          </div>
          <Rooms admin={admin} rooms={status.rooms} onChange={refresh} />
          <SavedScores admin={admin} />
          <SavedResults admin={admin} />
          <SavedSets admin={admin} />
        </>
      )}
    </main>
  );
}

export function AdminPage(): JSX.Element {
  const [token, setToken] = useState(() => readStored('admin', '', 'sessionStorage'));
  const keep = (given: string): void => {
    writeStored('admin', given, 'sessionStorage');
    setToken(given);
  };
  useTitle('Admin');
  return (
    <>
      <SiteBar />
      {token ? <Dashboard token={token} onSignOut={() => keep('')} /> : <SignIn onToken={keep} />}
    </>
  );
}
