import type { JSX } from 'preact';
import { type RoomContext, useRoom } from '../../context/room.ts';
import { GamePanel } from './GamePanel.tsx';

/** Watches a room as a stranger, for as long as the component lives. */
export const useWatchedRoom = (watchCode: string): ReturnType<typeof useRoom> => useRoom(watchCode, () => ({}));

/** A room's field for someone who only watches. It has the result on it, as there is no sheet. */
export function WatchPanel({ room, silent }: { room: RoomContext; silent?: boolean }): JSX.Element {
  return (
    <GamePanel room={room} silent={silent} verdict>
      {room.info.phase === 'lobby' && !room.client.trouble.value && (
        <div class="overlay" data-drawn>
          <p class="badge">Waiting for the next match…</p>
        </div>
      )}
    </GamePanel>
  );
}
