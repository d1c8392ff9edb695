import { useEffect } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/protocol/api.ts';
import { navigate, route } from '../../net/router.ts';
import { api } from '../../net/site.ts';
import type { RoomContext } from '../room/context.ts';

const ASK_AGAIN_MS = 4000;

/** Whether this tab came by quick play, and has nobody to play with. */
export function lacksPartner({ info, seat }: RoomContext): boolean {
  const open = info.listed && info.open && !info.locked && info.seats.length > 1;
  return route.value.query.has('quick') && open && info.seats.every(({ name }, index) => (index === seat) === !!name);
}

export const isLooking = (room: RoomContext): boolean => room.info.phase === 'lobby' && lacksPartner(room);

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
