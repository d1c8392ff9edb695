import { useEffect, useMemo } from 'preact/hooks';
import { isRunning } from '../../../../shared/protocol/room.ts';
import type { RoomContext } from '../../../context/room.ts';
import { useControls } from '../../../field/use-controls.ts';
import { InputSender } from './input-sender.ts';
import type { Held } from './touches.ts';

/** The pad reads its own touches. Keys, gamepads and auto-fire work as on any page. */
const NO_PLAY_AREA = { current: null };

/** Sends this seat's inputs. Returns what to call when the thumbs hold something else. */
export function usePadInput({ client, info, card, ruleset, isUp }: RoomContext): (held: Held) => void {
  const connected = !client.trouble.value;
  const running = isUp && isRunning(info.phase);
  // It is never flipped or turned, so its directions are those of the big screen.
  const controls = useControls(card, NO_PLAY_AREA, { field: ruleset.field, mayTurn: false, steering: isUp, running });
  controls.thumbs = true;
  const sender = useMemo(
    () =>
      new InputSender(
        () => controls.sample(),
        (input) => client.sendInput(input),
      ),
    [client, controls],
  );
  useEffect(() => {
    if (running && connected) sender.start();
    return () => sender.stop();
  }, [sender, running, connected]);
  return (held) => {
    controls.hold('touch', held);
    sender.changed();
  };
}
