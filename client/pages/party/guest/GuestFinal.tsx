import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import partyText from '#text/party';
import t from '#text/party-guest';
import { isRunning } from '../../../../shared/protocol/room.ts';
import { type RoomProps, useRoom } from '../../../context/room.ts';
import { vibrate } from '../../../controls/vibration.ts';
import { GamePanel } from '../../../features/match/GamePanel.tsx';
import { PlayLayout } from '../../../field/PlayLayout.tsx';
import { controlsHelp } from '../../../field/touch.ts';
import { useControls, useKeyboardForPlay } from '../../../field/use-controls.ts';
import { jingle } from '../../../ui/jingles.ts';
import { Stack } from '../../../ui/Layout.tsx';
import { SeatNumber } from '../../../ui/Marks.tsx';
import { Name } from '../../../ui/Name.tsx';
import { seatTint } from '../../../ui/tint.ts';
import { Finalists, Megaphone } from '../Finalists.tsx';
import s from './GuestFinal.module.css';
import { type GuestProps, GuestSheet, News } from './GuestSheet.tsx';

/** However fast a thumb goes, a phone sends no more cheers than this allows. */
const CHEER_EVERY_MS = 250;

function FinalMatch({ room, tools }: RoomProps & Pick<GuestProps, 'tools'>): JSX.Element {
  const { client, info, card } = room;
  const playArea = useRef<HTMLElement>(null);
  const { field } = room.ruleset;
  const controls = useControls(card, playArea, { field, running: isRunning(info.phase) });
  client.sample = () => controls.sample();
  useKeyboardForPlay(isRunning(info.phase), info.phase === 'countdown');
  return (
    <PlayLayout
      {...{ card, field, playArea, tools }}
      heading={<h1>{partyText.stage.final()}</h1>}
      line={client.line}
      stage="final"
    >
      <GamePanel room={room} verdict />
    </PlayLayout>
  );
}

function Called(props: GuestProps): JSX.Element {
  const { info, card } = props.party;
  return (
    <GuestSheet {...props}>
      <News>{t.final.called()}</News>
      <p>
        {t.final.goal()} {controlsHelp(card)}
      </p>
      <Finalists info={info} />
    </GuestSheet>
  );
}

/** Being in the final's room is what says that a finalist is there. */
function Finalist(props: GuestProps): JSX.Element {
  const { client, info } = props.party;
  const { room } = useRoom(info.finalCode, () => ({ key: client.options.key }));
  useEffect(() => {
    jingle('calledUp');
    vibrate(1);
  }, []);
  return room && room.info.phase !== 'lobby' ? <FinalMatch room={room} tools={props.tools} /> : <Called {...props} />;
}

function Backer(props: GuestProps): JSX.Element {
  const { client, info, me, send } = props.party;
  const { finalists, finalPhase } = info;
  const seat = finalists.findIndex(({ guestId }) => guestId === me.backing);
  const cheeredAt = useRef(0);
  function cheer({ timeStamp }: Event): void {
    vibrate(0.1);
    if (timeStamp - cheeredAt.current < CHEER_EVERY_MS) return;
    cheeredAt.current = timeStamp;
    client.socket?.room.send('cheer');
  }
  return (
    <GuestSheet {...props}>
      {seat < 0 || finalPhase === 'calling' ? (
        <>
          <News>{t.final.pick()}</News>
          <Stack>
            {finalists.map(({ guestId, name, backers }, index) => (
              <button
                type="button"
                key={guestId}
                class={s.pick}
                style={seatTint(index)}
                aria-pressed={index === seat}
                onClick={() => send('support', guestId)}
              >
                <SeatNumber seat={index} />
                <Name name={name} />
                <small>{partyText.final.backers({ count: backers })}</small>
              </button>
            ))}
          </Stack>
        </>
      ) : (
        <>
          <p>{t.final.cheer()}</p>
          <button type="button" class={s.cheer} style={seatTint(seat)} onClick={cheer}>
            <Megaphone />
            <Name name={finalists[seat].name} />
          </button>
          <Finalists info={info} />
        </>
      )}
    </GuestSheet>
  );
}

export function GuestFinal(props: GuestProps): JSX.Element {
  const { info, me, game } = props.party;
  if (!info.finalists.some(({ guestId }) => guestId === me.guestId)) return <Backer {...props} />;
  return game && info.finalCode ? <Finalist key={info.finalCode} {...props} /> : <Called {...props} />;
}
