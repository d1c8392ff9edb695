import type { JSX } from 'preact';
import type { RoomContext } from '../room/context.ts';
import { getReady } from '../room/playing.ts';

/** One press serves every player at this device, and another takes it back. */
export function ReadyButton({ room, label }: { room: RoomContext; label: string }): JSX.Element {
  const ready = room.info.seats[room.seat]?.ready;
  return (
    <button
      type="button"
      class={ready ? '' : 'primary'}
      aria-keyshortcuts="R"
      onClick={() => (ready ? room.send('unready') : getReady(room))}
    >
      {ready ? 'Cancel' : label}
      {!ready && (
        <span class="key" aria-hidden="true">
          R
        </span>
      )}
    </button>
  );
}
