import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import t from '#text/pad';
import { isRunning } from '../../../../shared/protocol/room.ts';
import { NO_TEAM } from '../../../../shared/protocol/teams.ts';
import { type RoomContext, type RoomProps, useRoom } from '../../../context/room.ts';
import { spokenResult } from '../../../context/verdict-text.ts';
import { NotInRoom } from '../../../features/joining/NotInRoom.tsx';
import { PauseButton, Paused } from '../../../features/match/Pause.tsx';
import { SkipVote } from '../../../features/match/SkipVote.tsx';
import { crowdTint } from '../../../field/CrowdLeaders.tsx';
import { useSingleClicks } from '../../../field/double-click.ts';
import { SpokenStandings } from '../../../field/SpokenStandings.tsx';
import { raiseTapShield } from '../../../field/tap-shield.ts';
import { useKeyboardForPlay } from '../../../field/use-controls.ts';
import { ownSeat, scorersOf, turnOf } from '../../../model/room/match.ts';
import { navigate, type PageProps } from '../../../net/router.ts';
import { keysFor } from '../../../storage/keys.ts';
import { savedName } from '../../../storage/preferences.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Stack, Unseen } from '../../../ui/Layout.tsx';
import { Spoken } from '../../../ui/Spoken.tsx';
import { Toast } from '../../../ui/Toast.tsx';
import { useWakeLock } from '../../../ui/tab.ts';
import { tint } from '../../../ui/tint.ts';
import { useStartAtOnce, useTurnAlert } from '../playing.ts';
import { useRoomDialogs } from '../RoomDialogs.tsx';
import { switchPage } from '../switch-page.ts';
import { Display } from './Display.tsx';
import { useCues, useMatchFeedback, usePressClicks } from './feedback.ts';
import { PadControls } from './PadControls.tsx';
import { PadLobby } from './PadLobby.tsx';
import s from './PadPage.module.css';
import type { Held } from './touches.ts';
import { usePadInput } from './use-pad-input.ts';

const notice = (title: string, detail: string): JSX.Element => (
  <>
    <strong>{title}</strong>
    <p>{detail}</p>
  </>
);

/** Why the controls do nothing just now: a lost connection, a pause, or someone else's turn. */
function interruptionOf(room: RoomContext): JSX.Element | undefined {
  const { client, info, isPlaying } = room;
  if (client.trouble.value) return notice(t.noSignal(), client.trouble.value);
  if (isPlaying && info.phase === 'paused') return <Paused room={room} />;
  const turn = turnOf(room);
  return turn && notice(t.turn[turn.kind](), t.isUp(turn));
}

function Pad({ room }: RoomProps): JSX.Element {
  const { info, card, isPlaying, isUp } = room;
  const isOneTooMany = room.client.people.notice.value?.reason === 'tooManyPads';
  useLayoutEffect(() => void (isOneTooMany && switchPage(room, 'field')), [isOneTooMany]);
  const { openMenu, openPeople, dialogs } = useRoomDialogs(room);
  const hud = useMatchFeedback(room).value;
  const [send, click] = [usePadInput(room), usePressClicks()];
  useCues(room, hud?.countdown ?? 0);
  useTurnAlert(room);
  useStartAtOnce(room);
  useKeyboardForPlay(isUp && isRunning(info.phase), info.phase === 'countdown');
  useWakeLock(true);
  useSingleClicks();
  useLayoutEffect(() => (isPlaying ? raiseTapShield : undefined), [isPlaying]);
  const onChange = (held: Held): void => {
    send(held);
    if (isUp) click(held);
  };
  const seat = ownSeat(room);
  const interruption = interruptionOf(room);
  return (
    <main
      class={s.case}
      data-testid="pad"
      data-phase={info.phase}
      data-playing={isPlaying}
      style={seat >= 0 ? crowdTint({ seat, team: room.info.seats[seat]?.team ?? NO_TEAM }) : tint('grey')}
    >
      <IconButton icon="menu" label={t.menu()} onClick={openMenu} />
      <Display room={room} hud={hud} />
      {isPlaying ? <PauseButton room={room} /> : <IconButton icon="people" label={t.people()} onClick={openPeople} />}
      <div class={s.body} data-interrupted={interruption !== undefined}>
        {isPlaying ? (
          <PadControls key={card.id} card={card} fieldWidth={room.ruleset.field.width} onChange={onChange} />
        ) : (
          <PadLobby room={room} />
        )}
        <SkipVote room={room} />
      </div>
      <div class={s.over} aria-live="assertive">
        {interruption && <Stack class={s.interruption}>{interruption}</Stack>}
      </div>
      {isPlaying && <SpokenStandings members={scorersOf(room)} own={[room.entrant]} hud={{ value: hud }} />}
      <Spoken text={room.title} />
      <Unseen aria-live="assertive">{spokenResult(room)}</Unseen>
      <Toast class={s.toast} />
      {dialogs}
    </main>
  );
}

/** A seat with controls and no field, for someone who is looking at a big screen. */
export function PadPage({ id }: PageProps): JSX.Element {
  const { client, room } = useRoom(id, () => ({ ...keysFor(id), name: savedName.peek(), pad: true }));
  // The address bar is what people copy, so it loses whatever a chat app added.
  useEffect(() => navigate(`r/${id}/pad`, { replace: true }), [id]);
  return room ? <Pad room={room} /> : <NotInRoom client={client} />;
}
