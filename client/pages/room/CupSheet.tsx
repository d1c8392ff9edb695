import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { CupActions, cupWaitingFor } from '../../features/cup/CupActions.tsx';
import { CupBoard } from '../../features/cup/CupBoard.tsx';
import { ControllerOffer } from '../../features/lobby/ControllerOffer.tsx';
import { noteResult } from '../../features/results/note-result.ts';
import type { RoomContext } from '../../features/room/context.ts';

interface Props {
  room: RoomContext;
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
    </section>
  );
}
