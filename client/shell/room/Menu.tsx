import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { modeRulesOf } from '../../../shared/match/modes.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import { autoFire } from '../../kit/preferences.ts';
import { canBePad, switchPage } from '../pad/switch-page.ts';
import { Switch } from '../parts/Choice.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { SoundSettings } from '../parts/SoundSettings.tsx';
import { toggleFullScreen } from '../parts/Tools.tsx';
import { touching } from '../play/TouchPad.tsx';
import { navigate } from '../router.ts';
import type { RoomContext } from './context.ts';
import { PauseReason } from './Overlay.tsx';
import { canResume } from './playing.ts';
import { RoomRules } from './SetUp.tsx';

const SHORTCUTS = 'P pause · R ready · M mute · F full screen. On a gamepad, Start is ready and pause.';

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
        {seat >= 0 && choice(isPlaying ? 'Give up, and watch' : 'Give up your seat, and watch', () => send('stand'))}
        {client.options.pad
          ? choice('Show the game on this screen', () => switchPage(room, 'field'))
          : canBePad(room) && choice('Use as a controller', () => switchPage(room, 'pad'))}
        {client.options.pad && document.fullscreenEnabled && choice('Full screen', toggleFullScreen)}
        {choice('People', onPeople)}
        {choice('Leave', leave)}
      </form>
      <SoundSettings>
        <Switch label="Auto-fire" on={autoFire.value} onChange={(on) => (autoFire.value = on)} />
      </SoundSettings>
      {isHost && <RoomRules room={room} />}
      {!client.options.pad && <p>{touching.value ? card.help.touch : `${card.help.keys} · ${SHORTCUTS}`}</p>}
    </Dialog>
  );
}
