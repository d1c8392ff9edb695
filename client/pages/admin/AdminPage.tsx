import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import t from '#text/admin';
import { type ArcadeStatus, MAX_NOTICE } from '../../../shared/protocol/admin.ts';
import { isUnauthorized } from '../../net/password.ts';
import type { RequestError } from '../../net/site.ts';
import { preference } from '../../storage/preferences.ts';
import { tabStore } from '../../storage/store.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Layout.tsx';
import { useFetched } from '../../ui/loading.ts';
import { Page } from '../../ui/Page.tsx';
import { TextForm } from '../../ui/TextForm.tsx';
import { showToast } from '../../ui/Toast.tsx';
import s from './Admin.module.css';
import { AdminClient } from './admin-client.ts';
import { DatabaseCard, DiskWarning, LoadCard } from './Health.tsx';
import { Rooms } from './Rooms.tsx';
import { SavedResults, SavedScores, SavedSets } from './Saved.tsx';

const REFRESH_MS = 3000;

const token = preference('admin', '', tabStore);

function signOut(): void {
  token.value = '';
}

function SignIn(): JSX.Element {
  const submit = (typed: string): Promise<unknown> =>
    new AdminClient(typed).request('GET', 'admin/status').then(
      () => (token.value = typed),
      (error: RequestError) => {
        throw isUnauthorized(error) ? new Error(t.signIn.wrong()) : error;
      },
    );
  return (
    <Page title={t.title()} class={s.signIn}>
      <h1>{t.title()}</h1>
      <p>{t.signIn.about()}</p>
      <TextForm label={t.signIn.token()} action={t.signIn.submit()} onSubmit={submit} secret focused />
    </Page>
  );
}

function NoticeCard({ admin }: { admin: AdminClient }): JSX.Element {
  async function send(text: string): Promise<void> {
    const { people, missedRooms } = await admin.request<Record<string, number>>('POST', 'admin/notice', { text });
    showToast(t.notice.sent({ people, missedRooms }));
  }
  return (
    <Panel title={t.notice.title()}>
      <p>{t.notice.about()}</p>
      <TextForm label={t.notice.label()} action={t.notice.send()} maxLength={MAX_NOTICE} onSubmit={send} />
    </Panel>
  );
}

function Dashboard(): JSX.Element {
  const admin = useMemo(() => new AdminClient(token.peek()), []);
  const load = (): Promise<ArcadeStatus> => admin.request('GET', 'admin/status');
  const { value: status, error, reload } = useFetched(load, [], { everyMs: REFRESH_MS });
  useEffect(() => void (error && isUnauthorized(error) && signOut()), [error]);
  return (
    <Page title={t.title()}>
      <div class={s.head}>
        <h1>{t.title()}</h1>
        <p role="status" data-tone="bad">
          {error?.message}
        </p>
        <Button kind="small" onClick={signOut}>
          {t.signOut()}
        </Button>
      </div>
      {status && (
        <>
          <DiskWarning disk={status.database.disk} />
          <div class={s.cards}>
            <LoadCard processes={status.processes} />
            <DatabaseCard admin={admin} database={status.database} />
            <NoticeCard admin={admin} />
          </div>
          <Rooms admin={admin} rooms={status.rooms} onChange={reload} />
          <SavedScores admin={admin} />
          <SavedResults admin={admin} />
          <SavedSets admin={admin} />
        </>
      )}
    </Page>
  );
}

export const AdminPage = (): JSX.Element => (token.value ? <Dashboard /> : <SignIn />);
