import { useEffect } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import type { RoomContext } from '../../context/room.ts';
import { isLooking } from '../../model/room/room.ts';
import { navigate } from '../../net/router.ts';
import { api } from '../../net/site.ts';

const ASK_AGAIN_MS = 4000;

/** Goes to wherever someone waits for this game. With `from`, the answer may be to go on waiting there. */
export async function findPartner(game: string, from?: string, signal?: AbortSignal): Promise<void> {
  const { code } = await api<RoomSummary>('api/quick', { game, from }, { background: signal !== undefined });
  if (code !== from && !signal?.aborted) navigate(`r/${code}?quick`, { replace: true });
}

/** Keeps looking while alone: the game may have changed, a partner left, or someone be waiting in another room. */
export function useQuickPlay(room: RoomContext): void {
  const [looking, { game }, { code }] = [isLooking(room), room.info, room.client];
  useEffect(() => {
    if (!looking) return undefined;
    const stop = new AbortController();
    // A failure is followed by the next try.
    const timer = setInterval(() => findPartner(game, code, stop.signal).catch(() => {}), ASK_AGAIN_MS);
    return () => {
      stop.abort();
      clearInterval(timer);
    };
  }, [looking, game, code]);
}
