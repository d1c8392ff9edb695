import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import t from '#text/room';
import type { RoomContext } from '../../context/room.ts';
import { type LocalControls, useLocalPlayers } from '../../features/local-players/use-local-players.ts';
import { alertOf } from '../../model/room/match.ts';
import { isGo, nextStep } from '../../model/room/steps.ts';
import { startsAtOnce } from '../../net/open.ts';
import { jingle } from '../../ui/jingles.ts';
import { useShortcuts } from '../../ui/listeners.ts';
import { useTitle } from '../../ui/tab.ts';

/** Connects keys, pointers and gamepads to the room. */
export function useRoomControls(room: RoomContext, playArea: RefObject<HTMLElement | null>): LocalControls {
  const { info, send } = room;
  const step = nextStep(room);
  const ready = isGo(step) && (() => room.take(step));
  const pause = room.isPlaying && !room.format.crowd && (() => send(info.phase === 'paused' ? 'resume' : 'pause'));
  // Until the field has loaded there is no Ready, and the refusal says why.
  useShortcuts({ r: ready || (room.loading && room.seat >= 0 && (() => send('ready'))) });
  useShortcuts({ p: pause }, { overDialogs: true });
  return useLocalPlayers(room, playArea, ready || pause);
}

/** Tells someone who may be in another tab that they are up: with a tune, and in the tab's title. */
export function useTurnAlert(room: RoomContext): void {
  const mine = room.info.seats[room.seat];
  const fromQueue = useRef(false);
  if (room.queued >= 0) fromQueue.current = true;
  else if (!mine || mine.ready) fromQueue.current = false;
  const alert = alertOf(room, { fromQueue: fromQueue.current, hidden: document.hidden });
  useTitle(alert ? t.alert[alert]() : room.title);
  useEffect(() => {
    if (alert === 'up') jingle('calledUp');
  }, [alert]);
}

/** Sends Ready for someone who has already asked to play, such as by pressing a game's picture. */
export function useStartAtOnce({ client, seat, send }: RoomContext): void {
  const canPlay = seat >= 0 && !client.loading;
  useEffect(() => {
    if (canPlay && startsAtOnce.delete(client.code)) send('ready');
  }, [canPlay]);
}
