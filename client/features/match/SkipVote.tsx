import type { JSX } from 'preact';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomContext } from '../../context/room.ts';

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
