import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import { Controls } from '../../controls/controls.ts';
import { readGamepads } from '../../controls/gamepad.ts';
import { listenToKeys } from '../../controls/keyboard.ts';
import { listenToPointers } from '../../controls/pointers.ts';
import { useLatest, useListeners, useShortcuts, useTitle } from '../hooks.ts';
import type { RoomContext } from './context.ts';
import { jingle } from './jingles.ts';

const START_POLL_MS = 50;

/** Connects keys, pointers and gamepads to the room while this tab is playing, and lets go of all when it is not. */
export function useControls(room: RoomContext, playArea: RefObject<HTMLElement | null>): Controls {
  const { client, info, card, seat, isUp, send } = room;
  const controls = useMemo(() => new Controls(), []);
  const live = isUp && isRunning(info.phase) && !client.trouble.value;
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
export function useTurnAlert({ info, seat, queued, isUp, title }: RoomContext): void {
  const mine = info.seats[seat];
  const fromQueue = useRef(false);
  if (queued >= 0) fromQueue.current = true;
  else if (!mine || mine.ready) fromQueue.current = false;
  const called = mine !== undefined && !mine.ready && (fromQueue.current || mine.readyIn > 0);
  const summoned = called || (isUp && info.phase === 'countdown' && (info.match.round > 0 || document.hidden));
  useTitle(summoned ? "▶ You're up!" : title);
  useEffect(() => {
    if (summoned) jingle('calledUp');
  }, [summoned]);
}
