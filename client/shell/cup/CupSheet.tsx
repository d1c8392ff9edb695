import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { seatTint } from '../format.ts';
import { ControllerOffer } from '../pad/ControllerOffer.tsx';
import { Name } from '../parts/Name.tsx';
import { noteResult } from '../record/note-result.ts';
import type { RoomContext } from '../room/context.ts';
import { Handicap, hasHandicaps } from '../room/Handicap.tsx';
import { CupActions, cupWaitingFor } from './CupActions.tsx';
import { CupBoard } from './CupBoard.tsx';

interface Props {
  room: RoomContext;
}

/** Help for the youngest, in a match that has it. It shows by itself once anyone has some. */
function Handicaps({ room }: Props): JSX.Element | null {
  const { seats, cup } = room.info;
  const [asked, setAsked] = useState(false);
  if (cup.stage !== 'standings' || !hasHandicaps(room)) return null;
  if (!asked && seats.every(({ handicap }) => handicap === 0)) {
    return room.isHost || room.seat >= 0 ? (
      <button type="button" class="link" onClick={() => setAsked(true)}>
        Even it up
      </button>
    ) : null;
  }
  return (
    <ol class="seats" aria-label="Help">
      {seats.map(
        ({ name }, seat) =>
          name && (
            <li key={seat} style={seatTint(seat)}>
              <b>{seat + 1}</b>
              <span class="name">
                <Name name={name} />
              </span>
              <Handicap room={room} seat={seat} />
            </li>
          ),
      )}
    </ol>
  );
}

/** A cup's matches count towards a player's own record, like any others. */
export function useCupRecord(room: RoomContext): void {
  const { cup, match } = room.info;
  useEffect(() => {
    if (cup.stage === 'results') noteResult(room);
  }, [cup.stage, match.record]);
}

/** Takes the place of the lobby and the results while a cup is on. */
export function CupSheet({ room }: Props): JSX.Element {
  useCupRecord(room);
  return (
    <section class="sheet cup-sheet" aria-label="Cup">
      <CupBoard room={room} />
      {room.info.cup.stage === 'standings' && <ControllerOffer room={room} />}
      <CupActions room={room} />
      <p class="waiting-for">{cupWaitingFor(room)}</p>
      <Handicaps room={room} />
    </section>
  );
}
