import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { Controls } from '../../controls/controls.ts';
import { readGamepads } from '../../controls/gamepad.ts';
import { isForPage, listenToKeys } from '../../controls/keyboard.ts';
import { listenToPointers } from '../../controls/pointers.ts';
import { useLatest, useListeners, useShortcuts, useTitle } from '../hooks.ts';
import type { RoomContext } from './context.ts';
import { jingle } from './jingles.ts';

const START_POLL_MS = 50;

/**
 * Takes the keyboard from a text box or a dialog as play begins. The box keeps its text. Whoever was in the middle of
 * a word has the countdown to notice, before P, M and F are shortcuts again.
 */
function useKeyboardForPlay(running: boolean, countingDown: boolean): void {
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

/** Connects keys, pointers and gamepads to the room while this tab is playing, and lets go of all when it is not. */
export function useControls(room: RoomContext, playArea: RefObject<HTMLElement | null>): Controls {
  const { client, info, card, seat, isUp, send } = room;
  const controls = useMemo(() => new Controls(), []);
  const live = isUp && isRunning(info.phase) && !client.trouble.value;
  useKeyboardForPlay(isUp && isRunning(info.phase), info.phase === 'countdown');
  client.sample = () => controls.sample();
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

  const ready = seat >= 0 && isBetweenMatches(info.phase) && (() => send('ready'));
  const pause = room.isPlaying && (() => send(info.phase === 'paused' ? 'resume' : 'pause'));
  const start = useLatest(ready || pause);
  useShortcuts({ r: ready, p: pause });
  useEffect(() => {
    let wasDown = true;
    const timer = setInterval(() => {
      const down = !document.hidden && readGamepads().start;
      if (down && !wasDown && start.current) start.current();
      wasDown = down;
    }, START_POLL_MS);
    return () => clearInterval(timer);
  }, [start]);
  return controls;
}

/** Tells someone who may be in another tab that they are up: with a tune, and in the tab's title. */
export function useTurnAlert({ info, seat, queued, entrant, isPlaying, isUp, title }: RoomContext): void {
  const mine = info.seats[seat];
  const fromQueue = useRef(false);
  if (queued >= 0) fromQueue.current = true;
  else if (!mine || mine.ready) fromQueue.current = false;
  const companyCame =
    info.phase === 'lobby' &&
    mine?.away &&
    info.seats.every(({ name }) => name) &&
    info.seats.some(({ bot }, index) => !bot && index !== seat);
  const called = mine !== undefined && !mine.ready && (fromQueue.current || mine.readyIn > 0 || companyCame);
  const summoned = called || (isUp && info.phase === 'countdown' && (info.match.round > 0 || document.hidden));
  const next = isPlaying && info.match.waiting[0] === entrant;
  useTitle(summoned ? "▶ You're up!" : next ? "You're next" : title);
  useEffect(() => {
    if (summoned) jingle('calledUp');
  }, [summoned]);
}
