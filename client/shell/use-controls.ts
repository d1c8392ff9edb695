import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Controls } from '../controls/controls.ts';
import { readGamepads } from '../controls/gamepad.ts';
import { isForPage, listenToKeys } from '../controls/keyboard.ts';
import { listenToPointers } from '../controls/pointers.ts';
import type { Card } from '../kit/view.ts';
import { useListeners } from './hooks.ts';

/**
 * Takes the keyboard from a text box or a dialog as play begins. The box keeps its text. Whoever was in the middle of
 * a word has the countdown to notice, before P, M and F are shortcuts again.
 */
export function useKeyboardForPlay(running: boolean, countingDown: boolean): void {
  const interrupted = useRef(false);
  useEffect(() => {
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

/** Listens to keys, pointers and gamepads while `live`, and lets go of all when not. */
export function useControls(card: Card, live: boolean, playArea: RefObject<HTMLElement | null>): Controls {
  const controls = useMemo(() => new Controls(), []);
  controls.card = card;
  useListeners(
    (signal) => {
      controls.release();
      if (!live || !playArea.current) return;
      controls.poll = () => controls.hold('pad', readGamepads());
      listenToKeys(controls, signal);
      listenToPointers(controls, playArea.current, card.touch, signal);
    },
    [live, card],
  );
  return controls;
}
