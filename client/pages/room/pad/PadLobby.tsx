import type { JSX } from 'preact';
import t from '#text/pad';
import { isBetweenMatches } from '../../../../shared/protocol/room.ts';
import type { RoomProps } from '../../../context/room.ts';
import { CupBoard } from '../../../features/cup/CupBoard.tsx';
import { StartCupButton } from '../../../features/cup/StartCup.tsx';
import { RoomPicker, SetUpButton } from '../../../features/game-picker/SetUp.tsx';
import { GameHeading } from '../../../features/lobby/GameHeading.tsx';
import { NextMatchNotes } from '../../../features/lobby/NextMatchNotes.tsx';
import { Queue } from '../../../features/lobby/Queue.tsx';
import { Seats } from '../../../features/lobby/Seats.tsx';
import { WaitingFor } from '../../../features/lobby/Steps.tsx';
import { NameBox } from '../../../features/people/NameBox.tsx';
import { Results } from '../../../features/results/Results.tsx';
import { mayChoose } from '../../../model/room/steps.ts';
import { shareLink } from '../../../net/site.ts';
import { Button } from '../../../ui/Button.tsx';
import { Actions, Stack } from '../../../ui/Layout.tsx';
import { NextMatchButtons } from '../NextMatchButtons.tsx';
import { switchPage } from '../switch-page.ts';
import s from './PadLobby.module.css';

/** A pad is of no use until something shows the field. */
function NoScreen({ room }: RoomProps): JSX.Element {
  const link = shareLink(`r/${room.client.code}/tv`).replace(/^https?:\/\//, '');
  return (
    <Stack class={s.noScreen}>
      <p>{t.noScreen({ link, b: (words) => <b translate={false}>{words}</b> })}</p>
      <Button onClick={() => switchPage(room, 'field')}>{t.showHere()}</Button>
    </Stack>
  );
}

function News({ room }: RoomProps): JSX.Element {
  const { phase, cup } = room.info;
  const may = mayChoose(room);
  if (!isBetweenMatches(phase))
    return (
      <>
        <GameHeading room={room} />
        <p>{t.matchIsOn()}</p>
      </>
    );
  if (cup.stage) return <CupBoard room={room} />;
  return (
    <>
      {phase === 'results' ? <Results room={room} /> : !may.changeGame && <GameHeading room={room} />}
      {may.changeGame && <RoomPicker room={room} />}
      <Actions class={s.more}>
        {may.startCup && <StartCupButton room={room} />}
        {may.changeGame && <SetUpButton room={room} />}
      </Actions>
      <Seats room={room} />
      <NextMatchNotes room={room} />
    </>
  );
}

/** The pad of someone who is not in a match: what has happened or is coming, and one big button for the next step. */
export function PadLobby({ room }: RoomProps): JSX.Element {
  return (
    <div class={s.lobby}>
      <div class={s.panel}>
        {room.info.screens === 0 && <NoScreen room={room} />}
        <News room={room} />
        <Queue room={room} />
        <NameBox people={room.client.people} room={room.info} />
      </div>
      <Stack class={s.dock}>
        <NextMatchButtons room={room} class={s.buttons} />
        <WaitingFor room={room} />
      </Stack>
    </div>
  );
}
