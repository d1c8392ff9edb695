import { useEffect, useRef } from 'preact/hooks';
import { isRunning } from '../../../../shared/protocol/room.ts';
import type { RoomContext } from '../../../context/room.ts';

/** A pad's player is blind while the big screen reloads, drops or is hidden, so the pad pauses until it is back. */
export function usePauseWithoutScreen({ client, info, isPlaying, isUp }: RoomContext): void {
  const screen = useRef<'none' | 'showing' | 'awaited'>('none');
  const showing = info.screens > 0;
  const steering = isUp && isRunning(info.phase);
  useEffect(() => {
    // A refusal means that the pause is someone else's, or that this player has none left.
    const quietly = (type: 'pause' | 'resume'): void => void client.request(type).catch(() => {});
    if (showing) {
      if (screen.current === 'awaited') quietly('resume');
      screen.current = 'showing';
    } else if (!isPlaying) screen.current = 'none';
    else if (steering && screen.current === 'showing') {
      quietly('pause');
      screen.current = 'awaited';
    }
  }, [showing, isPlaying, steering]);
}
