import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Size } from '../../shared/core/maths.ts';
import type { Controls } from '../controls/controls.ts';
import { Device } from '../controls/device.ts';
import { gamepadNotice } from '../controls/gamepad.ts';
import { isForPage, listenToKeys } from '../controls/keyboard.ts';
import { listenToPointers, listenToTrials } from '../controls/pointers.ts';
import { sizeOnScreen } from '../kit/orientation.ts';
import type { Card } from '../kit/view.ts';
import { useListeners } from '../ui/listeners.ts';
import { showToast } from '../ui/Toast.tsx';
import { touching } from './touch.ts';
import { turnsHere } from './turn.ts';

/**
 * Takes the keyboard from a text box or a dialog as play begins. The box keeps its text. Whoever was in the middle of
 * a word has the countdown to notice, before P, M and F are shortcuts again.
 */
export function useKeyboardForPlay(running: boolean, countingDown: boolean): void {
  const interrupted = useRef(false);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    interrupted.current = running && focused instanceof HTMLInputElement;
    if (!running) return;
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  }, [running]);
  useListeners(
    (signal) => {
      const swallow = (event: KeyboardEvent): unknown =>
        interrupted.current && event.key.length === 1 && !isForPage(event) && event.preventDefault();
      if (countingDown) addEventListener('keydown', swallow, { signal, capture: true });
    },
    [countingDown],
  );
}

interface Play {
  field: Size;
  /** False for a big screen and for a pad, which never turn. */
  mayTurn?: boolean;
  /** This person has a piece on the field, paused or not. */
  steering?: boolean;
  /** Nothing is steered, but the page shows what is pressed. */
  trying?: boolean;
  /** The world is taking inputs. */
  running?: boolean;
  /** Losing the connection lets go of everything. */
  connected?: boolean;
}

/** Follows keys, pointers and gamepads. It goes on through pauses, so that what is held counts when play resumes. */
export function useDevice(
  card: Card,
  playArea: RefObject<HTMLElement | null>,
  { field, mayTurn = true, steering = true, trying = false, running = true, connected = true }: Play,
): Device {
  const device = useMemo(() => new Device(), []);
  const turned = mayTurn && turnsHere(card);
  device.set({ card, turned, thumbs: touching.value });
  device.field = sizeOnScreen(field, { turned });
  device.takesKeys = steering;
  useListeners(
    (signal) => {
      device.release();
      listenToKeys(device, signal);
      const explain = ({ gamepad }: GamepadEvent): void => {
        const notice = gamepadNotice(gamepad);
        if (notice) showToast(notice);
      };
      addEventListener('gamepadconnected', explain, { signal });
    },
    [connected],
  );
  useListeners(
    (signal) => {
      device.forgetAim();
      const listen = steering ? listenToPointers : trying && listenToTrials;
      if (listen && playArea.current) listen(device, playArea.current, card.touch, signal);
    },
    [steering, trying, connected, card],
  );
  useLayoutEffect(() => device.forgetTaps(), [running]);
  return device;
}

/** The same for a page with one player, who has them all. */
export const useControls = (...given: Parameters<typeof useDevice>): Controls => useDevice(...given).controlsOf(0);
