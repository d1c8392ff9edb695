import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isBetweenMatches, isRunning } from '../../../shared/protocol/room.ts';
import type { Controls } from '../../controls/controls.ts';
import { readGamepads } from '../../controls/gamepad.ts';
import { useLatest, useShortcuts, useTitle } from '../hooks.ts';
import { startsAtOnce } from '../open-room.ts';
import { useControls, useKeyboardForPlay } from '../play/use-controls.ts';
import { seatPlayed } from '../record/note-result.ts';
import type { RoomContext } from './context.ts';
import { jingle } from './jingles.ts';

const START_POLL_MS = 50;

/** Whether the match is paused, and this tab may end the pause. */
export const canResume = ({ info: { phase, match }, entrant }: RoomContext): boolean =>
  phase === 'paused' && match.pause === 'asked' && match.pausedBy === entrant;

/** Giving up frees the seat, but someone who was playing alone only means to start again. */
export const gaveUpAlone = (room: RoomContext): boolean =>
  room.format.singlePlayer && room.seat < 0 && seatPlayed(room) >= 0 && !room.info.seats[0].name && !room.info.locked;

/** Seats are given out only once the results have been up for a moment, so without one Ready is sent later. */
export function getReady({ client, seat, send }: RoomContext): void {
  if (seat < 0) startsAtOnce.add(client.code);
  send(seat < 0 ? 'sit' : 'ready');
}

/** Connects keys, pointers and gamepads to the room. */
export function useRoomControls(room: RoomContext, playArea: RefObject<HTMLElement | null>): Controls {
  const { client, info, card, seat, isUp, send } = room;
  const running = isUp && isRunning(info.phase);
  const controls = useControls(card, playArea, { steering: isUp, running, connected: !client.trouble.value });
  useKeyboardForPlay(running, info.phase === 'countdown');
  client.sample = () => controls.sample();

  const ready = (seat >= 0 || gaveUpAlone(room)) && isBetweenMatches(info.phase) && (() => getReady(room));
  const pause = room.isPlaying && (() => send(info.phase === 'paused' ? 'resume' : 'pause'));
  const start = useLatest(ready || pause);
  useShortcuts({ r: ready });
  useShortcuts({ p: pause }, { overDialogs: true });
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

/** Sends Ready for someone who has already asked to play, such as by pressing a game's picture. */
export function useStartAtOnce({ client, seat, send }: RoomContext): void {
  const canPlay = seat >= 0 && !client.loading;
  useEffect(() => {
    if (canPlay && startsAtOnce.delete(client.code)) send('ready');
  }, [canPlay]);
}
