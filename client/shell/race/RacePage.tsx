import type { JSX } from 'preact';
import { games } from '../../../shared/games/index.ts';
import { useLoaded } from '../hooks.ts';
import { MessagePage, NotLoaded } from '../parts/MessagePage.tsx';
import { navigate, type PageProps, route } from '../router.ts';
import { openStoredReplay, race } from './runs.ts';

async function raceReplay(id: string): Promise<void> {
  const { path } = route.peek();
  const feed = await openStoredReplay(id, games);
  if (route.peek().path !== path) return;
  if (feed.canBeRaced) await race(feed, { replace: true });
  else navigate(`replay/${id}`, { replace: true });
}

/** A link that opens a room in which to race a stored run. */
export function RacePage({ id }: PageProps): JSX.Element {
  const { error } = useLoaded(() => raceReplay(id || '-'), [id]);
  return error ? <NotLoaded thing="replay" error={error} /> : <MessagePage title="Setting up the race…" waiting />;
}
