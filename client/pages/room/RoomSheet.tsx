import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import cup from '#text/cup';
import lobby from '#text/lobby';
import t from '#text/room';
import type { RoomProps } from '../../context/room.ts';
import { CupBoard } from '../../features/cup/CupBoard.tsx';
import { StartCupButton } from '../../features/cup/StartCup.tsx';
import { SetUpButton } from '../../features/game-picker/SetUp.tsx';
import { InstantReplay } from '../../features/highlights/InstantReplay.tsx';
import { GameHeading } from '../../features/lobby/GameHeading.tsx';
import { NextMatchNotes } from '../../features/lobby/NextMatchNotes.tsx';
import { Seats } from '../../features/lobby/Seats.tsx';
import { WaitingFor } from '../../features/lobby/Steps.tsx';
import { AddPlayerButton, LocalPlayerLine, SharingNotes } from '../../features/local-players/Lobby.tsx';
import { Results } from '../../features/results/Results.tsx';
import { Sheet, STAYS_IN_VIEW } from '../../field/Sheet.tsx';
import { needsSeatList } from '../../model/room/seats.ts';
import { mayChoose } from '../../model/room/steps.ts';
import { wasDuel } from '../../model/room/verdict.ts';
import { Button } from '../../ui/Button.tsx';
import { Actions, Stack } from '../../ui/Layout.tsx';
import { tint } from '../../ui/tint.ts';
import { ControllerOffer } from './ControllerOffer.tsx';
import { Levels } from './Levels.tsx';
import { NextMatchButtons } from './NextMatchButtons.tsx';
import s from './RoomSheet.module.css';

/** Ready, and what is being waited for, stay in view on a phone. */
const NextMatch = ({ room }: RoomProps): JSX.Element => (
  <div class={STAYS_IN_VIEW}>
    <NextMatchButtons room={room} />
    <WaitingFor room={room} />
  </div>
);

function MatchSheet({ room }: RoomProps): JSX.Element {
  const { info, card, isShared } = room;
  const [seatsAsked, setSeatsAsked] = useState(false);
  const may = mayChoose(room);
  const isResults = info.phase === 'results';
  const showsSeats = seatsAsked || needsSeatList(room);
  return (
    <Sheet late={isResults} style={tint(card.colour)} aria-label={isResults ? t.results() : t.lobby()}>
      <Stack class={s.replayed}>
        {isResults ? <Results room={room} /> : <GameHeading room={room} />}
        <ControllerOffer room={room} />
        <NextMatchNotes room={room} />
        {showsSeats && isResults && <small>{t.nextMatch()}</small>}
        {showsSeats && <Seats room={room} localLine={(player) => <LocalPlayerLine room={room} player={player} />} />}
        {showsSeats && isShared && <SharingNotes room={room} />}
        {wasDuel(room) && <InstantReplay room={room} />}
      </Stack>
      <NextMatch room={room} />
      <Actions>
        {may.changeGame && <SetUpButton room={room} kind="small" />}
        {may.startCup && <StartCupButton room={room} />}
        {may.addPlayer && <AddPlayerButton room={room} />}
        {!showsSeats && (isShared || may.evenItUp) && (
          <Button kind="small" onClick={() => setSeatsAsked(true)}>
            {isShared ? t.playersAndControls() : lobby.help.evenItUp()}
          </Button>
        )}
        {may.levels && <Levels room={room} />}
      </Actions>
    </Sheet>
  );
}

/** Over the field between matches: the lobby, the results or a cup, and under any of them the way into the next match. */
export function RoomSheet({ room }: RoomProps): JSX.Element {
  const {
    phase,
    cup: { stage },
  } = room.info;
  if (!stage) return <MatchSheet room={room} />;
  return (
    <Sheet wide late={phase === 'results'} style={tint('yellow')} aria-label={cup.label()}>
      <CupBoard room={room} />
      {stage === 'standings' && <ControllerOffer room={room} />}
      <NextMatch room={room} />
    </Sheet>
  );
}
