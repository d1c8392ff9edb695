import type { JSX } from 'preact';
import type { RoomContext } from '../room/context.ts';
import { Results } from '../room/Results.tsx';
import { resultSummary } from '../room/result-summary.ts';

export function ScreenResults({ room }: { room: RoomContext }): JSX.Element {
  const { headline, detail, happy } = resultSummary(room);
  return (
    <div class="tv-results">
      <p>{room.title}</p>
      <h2 class={happy ? 'headline good' : 'headline'}>{headline}</h2>
      {detail && <p class="detail">{detail}</p>}
      {room.info.match.outcome !== 'failed' && <Results room={room} passive />}
    </div>
  );
}
