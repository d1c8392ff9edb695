import type { JSX } from 'preact';
import t from '#text/race';
import { games } from '../../../shared/games/index.ts';
import { navigate, type PageProps, route } from '../../net/router.ts';
import { openStoredReplay, race } from '../../net/runs.ts';
import { lacksPassword } from '../../net/site.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { useLoaded } from '../../ui/loading.ts';
import { MessagePage, NotLoaded } from '../../ui/MessagePage.tsx';
import { PasswordButton } from '../../ui/PasswordPrompt.tsx';

async function raceReplay(id: string): Promise<void> {
  const { path } = route.peek();
  const feed = await openStoredReplay(id, games);
  if (route.peek().path !== path) return;
  if (feed.canBeRaced) await race(feed, { replace: true });
  else navigate(`replay/${id}`, { replace: true });
}

/** A link that opens a room in which to race a stored run. */
export function RacePage({ id }: PageProps): JSX.Element {
  const locked = lacksPassword();
  const { error } = useLoaded(() => (locked ? undefined : raceReplay(id)), [id, locked]);
  if (locked) {
    const actions = (
      <>
        <PasswordButton kind="primary" />
        <LinkButton href={`replay/${id}`}>{t.watch()}</LinkButton>
      </>
    );
    return (
      <MessagePage title={t.title()} actions={actions}>
        {t.locked()}
      </MessagePage>
    );
  }
  return error ? <NotLoaded missing={t.missing()} error={error} /> : <MessagePage title={t.settingUp()} waiting />;
}
