import type { JSX } from 'preact';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { ICONS } from '../../ui/icons.ts';
import { Pixels } from '../../ui/Pixels.tsx';
import type { RoomContext } from '../room/context.ts';
import { canResume } from '../room/playing.ts';

export function SkipVote({ room: { info, entrant, isUp, send } }: { room: RoomContext }): JSX.Element | null {
  const asking = info.match.entrants.find(({ wantsSkip }) => wantsSkip);
  if (!asking || !isUp || isBetweenMatches(info.phase)) return null;
  return info.match.entrants[entrant].wantsSkip ? (
    <p class="vote">Waiting for the others to agree to skip…</p>
  ) : (
    <button type="button" class="vote" onClick={() => send('skip')}>
      <bdi>{asking.name}</bdi> wants to skip this wall. Agree
    </button>
  );
}

/** It stays through pauses and results, so that no other button slides under a finger that is on its way. */
export function PauseButton({ room }: { room: RoomContext }): JSX.Element {
  const resumes = canResume(room);
  const label = resumes ? 'Resume (P)' : 'Pause (P)';
  return (
    <button
      type="button"
      class="icon pause"
      aria-label={label}
      title={label}
      disabled={!resumes && !(room.isUp && isRunning(room.info.phase))}
      onClick={() => room.send(resumes ? 'resume' : 'pause')}
    >
      <Pixels art={resumes ? ICONS.play : ICONS.pause} />
    </button>
  );
}
