import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { modeRulesOf } from '../../../shared/match/modes.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import { touching } from '../../field/TouchPad.tsx';
import { navigate } from '../../net/router.ts';
import { autoFire } from '../../storage/preferences.ts';
import { Switch } from '../../ui/Choice.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toggleFullScreen } from '../../ui/full-screen.ts';
import { SoundSettings } from '../../ui/SoundSettings.tsx';
import { EndCupButton, rejoinCup } from '../cup/CupActions.tsx';
import { RoomRules } from '../game-picker/SetUp.tsx';
import { PauseReason } from '../match/Overlay.tsx';
import type { RoomContext } from './context.ts';
import { canResume } from './playing.ts';
import { canBePad, switchPage } from './switch-page.ts';

const SHORTCUTS = 'P pause · R ready · M mute · F full screen. On a gamepad, Start is ready and pause.';
const GIVING_UP = 'Give up this match? Your score stands as it is, and you cannot come back into it.';
const GIVING_UP_IN_CUP = 'Give up this match? You come last in it, and play the next one of the cup.';
const LEAVING = 'Leave the room? That gives up this match, and you cannot come back into it.';

/** Someone who keeps nobody waiting expects the game to wait while a dialog is `open`. */
export function usePauseIfAlone({ client, info, format, isUp }: RoomContext, open: boolean): void {
  useEffect(() => {
    if (!open || !isUp || !format.singlePlayer || info.queue.length > 0 || !isRunning(info.phase)) return undefined;
    // A refusal only means that the match has ended meanwhile.
    const quietly = (type: 'pause' | 'resume'): void => void client.request(type).catch(() => {});
    quietly('pause');
    return () => quietly('resume');
  }, [open]);
}

export function Menu({
  room,
  onClose,
  onPeople,
}: {
  room: RoomContext;
  onClose(): void;
  onPeople(): void;
}): JSX.Element {
  const { client, info, ruleset, card, seat, isHost, isPlaying, isUp, send } = room;
  const paused = info.phase === 'paused';
  const choice = (label: string, action: () => void): JSX.Element => (
    <button type="submit" onClick={action}>
      {label}
    </button>
  );
  const inCup = info.cup.stage === 'match';
  const forAll = room.players.length > 1 ? ' That goes for everyone at this device.' : '';
  function giveUp(): void {
    send('stand');
    // It is only this match that they give up.
    if (inCup) rejoinCup(room);
    onClose();
  }
  function leave(): void {
    client.end(true);
    navigate('./');
  }
  return (
    <Dialog title="Menu" onClose={onClose}>
      {isUp && !paused && <p>The match goes on while this is open.</p>}
      {paused && <PauseReason room={room} />}
      <form method="dialog" class="stack">
        {isUp && !paused && choice('Pause', () => send('pause'))}
        {canResume(room) && choice('Resume', () => send('resume'))}
        {isUp &&
          modeRulesOf(ruleset, info.mode)?.skip &&
          info.levels.hash &&
          choice('Skip this wall', () => send('skip'))}
        {isPlaying && (
          <ConfirmButton
            confirm="Yes, give up"
            warning={`${inCup ? GIVING_UP_IN_CUP : GIVING_UP}${forAll}`}
            onConfirm={giveUp}
          >
            Give up, and watch
          </ConfirmButton>
        )}
        {!isPlaying && seat >= 0 && choice('Give up your seat, and watch', giveUp)}
        {isHost && inCup && <EndCupButton room={room} onEnded={onClose} />}
        {client.options.pad
          ? choice('Show the game on this screen', () => switchPage(room, 'field'))
          : canBePad(room) && choice('Use as a controller', () => switchPage(room, 'pad'))}
        {client.options.pad && document.fullscreenEnabled && choice('Full screen', toggleFullScreen)}
        {choice('People', onPeople)}
        {isPlaying ? (
          <ConfirmButton confirm="Yes, leave" warning={`${LEAVING}${forAll}`} onConfirm={leave}>
            Leave
          </ConfirmButton>
        ) : (
          choice('Leave', leave)
        )}
      </form>
      <SoundSettings>
        <Switch label="Auto-fire" on={autoFire.value} onChange={(on) => (autoFire.value = on)} />
      </SoundSettings>
      {isHost && <RoomRules room={room} />}
      {!client.options.pad && (
        <p>{touching.value ? card.text.help.touch() : `${card.text.help.keys()} · ${SHORTCUTS}`}</p>
      )}
    </Dialog>
  );
}
