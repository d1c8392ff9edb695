import { vibration } from './preferences.ts';

const MAX_MS = 160;
const MIN_MS = 12;

/** Buzzes the phone and every gamepad that can. A phone has only on and off, so `strength` sets the length too. */
export function vibrate(strength: number): void {
  if (!vibration.peek()) return;
  const duration = Math.round(MIN_MS + (MAX_MS - MIN_MS) * strength);
  // Chrome logs an error for a call before the first gesture.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(duration);
  for (const pad of navigator.getGamepads?.() ?? []) {
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
    pad?.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }
}
