import { useEffect, useMemo } from 'preact/hooks';
import t from '#text/match';
import type { DailySummary } from '../../shared/protocol/api.ts';
import { dailySeed } from '../../shared/protocol/daily.ts';
import type { Feed } from '../feeds/feed.ts';
import { fetchDaily, watchDaily } from '../net/daily.ts';
import { type Challenge, challengeIn, setChallenge } from '../storage/challenge.ts';
import { challengeDay } from '../storage/daily.ts';
import { showsGhost } from '../storage/preferences.ts';
import { useLatest } from '../ui/listeners.ts';
import { useLoaded } from '../ui/loading.ts';
import type { RoomContext } from './room.ts';

/** The run that this room's match is raced against. In the lobby only a daily's seed is known. */
export function rivalIn({ client, info, format }: RoomContext): Challenge | undefined {
  const run = challengeIn(client.code);
  const appliesInLobby = info.daily ? run.seed === dailySeed(info.game, challengeDay()) : info.seeded;
  const applies = info.phase === 'lobby' ? appliesInLobby : run.seed === info.match.seed;
  return run.scores && format.singlePlayer && applies ? (run as Challenge) : undefined;
}

async function findDailyRival({ client, game }: RoomContext, { day, challenges }: DailySummary): Promise<void> {
  const { seed, foundId } = challengeIn(client.code);
  if (!foundId && seed === dailySeed(game.id, day)) return;
  const { best, leader } = challenges.find((each) => each.game === game.id) ?? {};
  const replayId = (best?.score && best.replayId) || leader?.replayId;
  if (replayId && replayId === foundId) return;
  if (!replayId) return setChallenge(client.code, {});
  const run = await (await import('../net/runs.ts')).fetchChallenge(replayId, game);
  setChallenge(client.code, { ...run, name: replayId === best?.replayId ? t.yourBest() : run.name, foundId: replayId });
}

/** In the daily challenge, unless one of today's runs was chosen: the player's own best, or else the leader's. */
export function useDailyRival(room: RoomContext): void {
  const { info, seat } = room;
  // The results keep the rival that was raced.
  const isDue = info.daily && seat >= 0 && info.phase !== 'results';
  const inLobby = info.phase === 'lobby';
  useEffect(() => {
    if (!isDue) return undefined;
    // The match needs no rival, so a failure is passed over.
    const find = (summary: DailySummary): unknown => findDailyRival(room, summary).catch(() => {});
    if (inLobby) return watchDaily(find);
    fetchDaily().then(find, () => {});
    return undefined;
  }, [isDue, inLobby, info.game]);
}

/** The room's frames, with the rival's ghost in them if there is one. */
export function useGhostFeed(room: RoomContext): Feed {
  const { client, game } = room;
  const replay = showsGhost.value ? rivalIn(room)?.replay : undefined;
  const { value: feed } = useLoaded(
    () => (replay ? import('../net/runs.ts').then(({ withGhost }) => withGhost(client, replay, game)) : undefined),
    [client, replay],
  );
  const latest = useLatest(feed ?? client);
  // A new feed would set the field up again, and a ghost can arrive in the middle of play.
  return useMemo(() => ({ frame: (now) => latest.current.frame(now) }), [client]);
}
