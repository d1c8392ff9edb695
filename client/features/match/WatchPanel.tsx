import type { JSX } from 'preact';
import { type RoomContext, useRoom } from '../../context/room.ts';
import { GamePanel } from './GamePanel.tsx';

/** Watches a room as a stranger, for as long as the component lives. */
export const useWatchedRoom = (watchCode: string): ReturnType<typeof useRoom> => useRoom(watchCode, () => ({}));

/** A room's field for someone who only watches. It has the result on it, as there is no sheet. */
export const WatchPanel = (props: { room: RoomContext; silent?: boolean; beside?: boolean }): JSX.Element => (
  <GamePanel {...props} verdict />
);
