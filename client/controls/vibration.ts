import { attempt, noteBlocked } from '../storage/blocked.ts';
import { vibration } from '../storage/preferences.ts';
import { gamepadSeats } from './gamepad.ts';
import { listGamepads } from './gamepad-list.ts';

const MAX_MS = 160;
const MIN_MS = 12;

/** Buzzes the phone and `seat`'s gamepads, or all. A phone has only on and off, so `strength` sets the length too. */
export function vibrate(strength: number, seat?: number): void {
  if (!vibration.peek()) return;
  const duration = Math.round(MIN_MS + (MAX_MS - MIN_MS) * strength);
  // Chrome logs an error for a call before the first gesture.
  const mayBuzz = navigator.userActivation?.hasBeenActive && !document.hidden;
  if (mayBuzz && attempt('vibration', () => navigator.vibrate?.(duration)) === false) noteBlocked('vibration');
  for (const pad of listGamepads()) {
    if (seat !== undefined && gamepadSeats.current && gamepadSeats.current.get(pad.index) !== seat) continue;
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
    pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }
}
