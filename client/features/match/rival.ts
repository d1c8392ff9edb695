import { useEffect, useMemo } from 'preact/hooks';
import type { Feed } from '../../feeds/feed.ts';
import { type Challenge, challengeIn, setChallenge } from '../../storage/challenge.ts';
import { dailyBest, fetchDaily } from '../../storage/daily.ts';
import { showsGhost } from '../../storage/preferences.ts';
import { useLatest, useLoaded } from '../../ui/hooks.ts';
import type { RoomContext } from '../room/context.ts';

/** The run that this room's match is raced against. In the lobby the seed is not yet known. */
export function rivalIn({ client, info, format }: RoomContext): Challenge | undefined {
  const run = challengeIn(client.code);
  const applies = info.phase === 'lobby' ? info.daily || info.seeded : run.seed === info.match.seed;
  return run.scores && format.singlePlayer && applies && (run.game ?? info.game) === info.game
    ? (run as Challenge)
    : undefined;
}

async function findDailyRival({ client, game }: RoomContext): Promise<void> {
  const { day, challenges } = await fetchDaily();
  const mine = dailyBest(game.id, day);
  const replayId = (mine?.score && mine.replayId) || challenges.find((each) => each.game === game.id)?.leader?.replayId;
  if (!replayId || replayId === challengeIn(client.code).foundId) return;
  const run = await (await import('../../net/runs.ts')).fetchChallenge(replayId, game);
  setChallenge(client.code, { ...run, name: replayId === mine?.replayId ? 'Your best' : run.name, foundId: replayId });
}

/** In the daily challenge, unless a run was chosen: the player's own best of the day, or else the leader's. */
export function useDailyRival(room: RoomContext): void {
  const { info, client, seat } = room;
  // The results keep the rival that was raced.
  const isDue = info.daily && seat >= 0 && info.phase !== 'results';
  useEffect(() => {
    const { scores, foundId } = challengeIn(client.code);
    // The match needs no rival, so a failure is passed over.
    if (isDue && (!scores || foundId)) findDailyRival(room).catch(() => {});
  }, [isDue, info.game]);
}

/** The room's frames, with the rival's ghost in them if there is one. */
export function useGhostFeed(room: RoomContext): Feed {
  const { client, game } = room;
  const replay = showsGhost.value ? rivalIn(room)?.replay : undefined;
  const { value: feed } = useLoaded(
    () => (replay ? import('../../net/runs.ts').then(({ withGhost }) => withGhost(client, replay, game)) : undefined),
    [client, replay],
  );
  const latest = useLatest(feed ?? client);
  // A new feed would set the field up again, and a ghost can arrive in the middle of play.
  return useMemo(() => ({ frame: (now) => latest.current.frame(now) }), [client]);
}
