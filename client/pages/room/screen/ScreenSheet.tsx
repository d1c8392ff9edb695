import type { JSX } from 'preact';
import cup from '#text/cup';
import picker from '#text/picker';
import roomText from '#text/room';
import t from '#text/screen';
import type { RoomProps } from '../../../context/room.ts';
import { CupBoard } from '../../../features/cup/CupBoard.tsx';
import { StartCupButton } from '../../../features/cup/StartCup.tsx';
import { RoomPicker, SetUpButton } from '../../../features/game-picker/SetUp.tsx';
import { InstantReplay } from '../../../features/highlights/InstantReplay.tsx';
import { aboutMatch, settingsInBrief } from '../../../features/lobby/GameHeading.tsx';
import { WaitingFor } from '../../../features/lobby/Steps.tsx';
import { AddPlayerButton } from '../../../features/local-players/Lobby.tsx';
import { connectedPads } from '../../../features/local-players/roster.ts';
import { Results } from '../../../features/results/Results.tsx';
import { ARRIVES_LATE } from '../../../field/Sheet.tsx';
import { mayChoose, otherSteps } from '../../../model/room/steps.ts';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Stack } from '../../../ui/Layout.tsx';
import { joined } from '../../../ui/titles.ts';
import { NextMatchButtons } from '../NextMatchButtons.tsx';
import { ScreenSeats } from './ScreenSeats.tsx';
import s from './ScreenSheet.module.css';

/** The most seats that leave space for large pictures and a line of help. */
const ROOMY_SEATS = 4;

/** The games, the modes and the seats. On a screen that only watches they show what the host has chosen. */
const Lobby = ({ room }: RoomProps): JSX.Element => (
  <>
    <RoomPicker room={room} />
    <div class={s.about}>
      <p>
        {aboutMatch(room)}
        <small>{joined(settingsInBrief(room))}</small>
      </p>
      {mayChoose(room).changeGame && <SetUpButton room={room} />}
    </div>
    <ScreenSeats room={room} />
  </>
);

function Buttons({ room }: RoomProps): JSX.Element {
  const { info, seat, send } = room;
  const may = mayChoose(room);
  const inLobby = info.phase === 'lobby';
  return (
    <NextMatchButtons room={room} class={s.buttons}>
      {may.addPlayer && (inLobby || seat < 0) && <AddPlayerButton room={room} />}
      {may.startCup && !info.cup.stage && <StartCupButton room={room} />}
      {may.changeGame && !inLobby && (
        <Button onClick={() => send('configure', { game: info.game })}>{picker.changeGame()}</Button>
      )}
    </NextMatchButtons>
  );
}

const kbd = (words: string[]): JSX.Element => <kbd>{words}</kbd>;

/** A big screen between matches. */
export function ScreenSheet({ room }: RoomProps): JSX.Element {
  const {
    phase,
    cup: { stage },
  } = room.info;
  const inLobby = phase === 'lobby' && !stage;
  const isCrowded = room.info.seats.length > ROOMY_SEATS;
  // The offer of the arena takes a second row of buttons.
  const hasSpaceForHelp = !isCrowded && !otherSteps(room).some(({ kind }) => kind === 'tryArena');
  const results = (
    <>
      <p>{room.title}</p>
      <Results room={room} />
    </>
  );
  return (
    <section
      key={stage ? 'cup' : phase}
      class={classes(s.sheet, phase === 'results' && ARRIVES_LATE)}
      data-crowded={isCrowded}
      aria-label={stage ? cup.label() : inLobby ? roomText.lobby() : roomText.results()}
    >
      {inLobby ? (
        <Lobby room={room} />
      ) : (
        <Stack class={s.middle}>
          {stage ? <CupBoard room={room} /> : results}
          {!stage && <InstantReplay room={room} />}
        </Stack>
      )}
      <WaitingFor room={room} />
      {room.isHost && <Buttons room={room} />}
      {room.isHost && inLobby && hasSpaceForHelp && (
        <p>{connectedPads.value.length > 0 ? t.gamepad.keys({ kbd }) : t.gamepad.invite()}</p>
      )}
    </section>
  );
}
