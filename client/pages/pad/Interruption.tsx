import type { JSX } from 'preact';
import { isRunning } from '../../../shared/protocol/room.ts';
import { PauseReason } from '../../features/match/Overlay.tsx';
import type { RoomContext } from '../../features/room/context.ts';
import { canResume } from '../../features/room/playing.ts';

function Turn({ room: { info, entrant } }: { room: RoomContext }): JSX.Element {
  const { entrants, firstSeat, waiting } = info.match;
  const mine = entrants[entrant].out ? 'You are out' : waiting[0] === entrant ? 'You are next' : 'Not your turn';
  return (
    <>
      <strong>{mine}</strong>
      <p>
        <bdi>{entrants[firstSeat].name}</bdi> is up. Watch the big screen.
      </p>
    </>
  );
}

function contentOf(room: RoomContext): JSX.Element | undefined {
  const { client, info, isPlaying, isUp, send } = room;
  if (client.trouble.value) {
    return (
      <>
        <strong>No signal</strong>
        <p>{client.trouble.value}</p>
      </>
    );
  }
  if (!isPlaying) return undefined;
  if (isRunning(info.phase)) return isUp ? undefined : <Turn room={room} />;
  return (
    <>
      <strong>Paused</strong>
      {info.screens === 0 && <p>No big screen is showing the game.</p>}
      <PauseReason room={room} />
      {canResume(room) && (
        <button type="button" class="primary" onClick={() => send('resume')}>
          Resume
        </button>
      )}
    </>
  );
}

/** Why the controls do nothing just now: a lost connection, a pause, or someone else's turn. Thumbs go through it. */
export function Interruption({ room }: { room: RoomContext }): JSX.Element {
  const content = contentOf(room);
  return (
    <div class="pad-interruption" aria-live="assertive">
      {content && <div>{content}</div>}
    </div>
  );
}
