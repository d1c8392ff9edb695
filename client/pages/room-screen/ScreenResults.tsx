import './screen-results.css';
import type { JSX } from 'preact';
import { Results } from '../../features/results/Results.tsx';
import type { RoomContext } from '../../features/room/context.ts';
import { resultSummary, walkoverIn } from '../../model/result-summary.ts';
import { seatTint } from '../../ui/tint.ts';

/** The whole sofa reads it, so a winner is named whether or not they played at this screen. */
function Headline({ room }: { room: RoomContext }): JSX.Element {
  const { outcome, entrants, skipped } = room.info.match;
  const [winner, ...others] = entrants.filter(({ won }) => won);
  const { headline, detail, happy } = resultSummary({ ...room, entrant: -1 });
  const walkover = walkoverIn(room);
  if (outcome === 'decided' && winner && others.length === 0 && !skipped) {
    return (
      <>
        <h2 class="headline named" style={seatTint(entrants.indexOf(winner))}>
          <bdi>{winner.name}</bdi> <span>wins!</span>
        </h2>
        {walkover && <p>{walkover}</p>}
      </>
    );
  }
  return (
    <>
      <h2 class={happy ? 'headline good' : 'headline'}>{headline}</h2>
      {detail && <p>{detail}</p>}
    </>
  );
}

export function ScreenResults({ room }: { room: RoomContext }): JSX.Element {
  return (
    <div class="tv-results">
      <p>{room.title}</p>
      <Headline room={room} />
      {room.info.match.outcome !== 'failed' && <Results room={room} passive />}
    </div>
  );
}
