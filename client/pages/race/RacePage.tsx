import type { JSX } from 'preact';
import { games } from '../../../shared/games/index.ts';
import { navigate, type PageProps, route } from '../../net/router.ts';
import { openStoredReplay, race } from '../../net/runs.ts';
import { lacksPassword } from '../../net/site.ts';
import { useLoaded } from '../../ui/hooks.ts';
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
        <PasswordButton primary />
        <a class="button" href={`replay/${id}`}>
          Watch the run
        </a>
      </>
    );
    return (
      <MessagePage title="Race this run" actions={actions}>
        Racing needs this arcade’s password. Watching the run does not.
      </MessagePage>
    );
  }
  return error ? (
    <NotLoaded missing="No such replay" error={error} />
  ) : (
    <MessagePage title="Setting up the race…" waiting />
  );
}
