import type { ComponentChildren, JSX } from 'preact';
import t from '#text/match';
import { say } from '../../../shared/text/catalogue.ts';
import type { RoomProps } from '../../context/room.ts';
import { type Pause, pauseCommand, pauseOf } from '../../model/room/pause.ts';
import { Button, IconButton } from '../../ui/Button.tsx';

/** Who or what a pause is waiting for, and for how much longer. */
export const PauseReason = ({ pause: { reason, seconds } }: { pause: Pause }): JSX.Element => (
  <p>
    {reason.kind !== 'you' && <span>{say(t.pause.reason, reason)}</span>}
    {seconds > 0 && <span aria-hidden="true"> {t.pause.resumesIn({ seconds })}</span>}
  </p>
);

/** Children are shown while the pause is for one of this device's gamepads. */
export function Paused({ room, children }: RoomProps & { children?: ComponentChildren }): JSX.Element | null {
  const pause = pauseOf(room);
  if (!pause) return null;
  return (
    <>
      <strong>{t.pause.title()}</strong>
      <PauseReason pause={pause} />
      {pause.awaitsGamepad && children}
      {pause.canResume && (
        <Button kind="primary" onClick={() => room.send('resume')}>
          {t.pause.resume()}
        </Button>
      )}
    </>
  );
}

/** It stays through pauses and results, so that no other button slides under a finger that is on its way. */
export function PauseButton({ room }: RoomProps): JSX.Element | null {
  if (room.format.crowd) return null;
  const command = pauseCommand(room);
  return (
    <IconButton
      icon={command === 'resume' ? 'play' : 'pause'}
      label={command === 'resume' ? t.pause.resumeKey() : t.pause.pauseKey()}
      disabled={!command}
      onClick={() => command && room.send(command)}
    />
  );
}
