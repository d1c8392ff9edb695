import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { startsAtOnce } from '../../net/open-room.ts';
import { useShortcuts, useTitle } from '../../ui/hooks.ts';
import { jingle } from '../../ui/jingles.ts';
import { type LocalControls, useLocalPlayers } from '../local-players/use-local-players.ts';
import { seatPlayed } from '../results/note-result.ts';
import type { RoomContext } from './context.ts';

export const pausedHere = ({ info: { match }, sessionId }: RoomContext): boolean =>
  match.pause === 'asked' && match.entrants[match.pausedBy]?.sessionId === sessionId;

/** Whether the match is paused, and this tab may end the pause. */
export const canResume = (room: RoomContext): boolean =>
  room.info.phase === 'paused' && (pausedHere(room) || (room.isPlaying && room.info.match.anyoneResumes));

/** Giving up frees the seat, but someone who was playing alone only means to start again. */
export const gaveUpAlone = (room: RoomContext): boolean =>
  room.format.singlePlayer &&
  !room.isScreen &&
  room.seat < 0 &&
  seatPlayed(room) >= 0 &&
  !room.info.seats[0].name &&
  !room.info.locked;

/** Seats are given out only once the results have been up for a moment, so without one Ready is sent later. */
export function getReady({ client, seat, send }: RoomContext): void {
  if (seat < 0) startsAtOnce.add(client.code);
  send(seat < 0 ? 'sit' : 'ready');
}

/** Connects keys, pointers and gamepads to the room. */
export function useRoomControls(room: RoomContext, playArea: RefObject<HTMLElement | null>): LocalControls {
  const { info, seat, send } = room;
  const ready = (seat >= 0 || gaveUpAlone(room)) && isBetweenMatches(info.phase) && (() => getReady(room));
  const pause = room.isPlaying && (() => send(info.phase === 'paused' ? 'resume' : 'pause'));
  useShortcuts({ r: ready });
  useShortcuts({ p: pause }, { overDialogs: true });
  return useLocalPlayers(room, playArea, ready || pause);
}

/** Tells someone who may be in another tab that they are up: with a tune, and in the tab's title. */
export function useTurnAlert({ info, seat, queued, players, isPlaying, isUp, title }: RoomContext): void {
  const mine = info.seats[seat];
  const fromQueue = useRef(false);
  if (queued >= 0) fromQueue.current = true;
  else if (!mine || mine.ready) fromQueue.current = false;
  const companyCame =
    info.phase === 'lobby' &&
    mine?.away &&
    info.seats.every(({ name }) => name) &&
    info.seats.some(({ bot, sessionId }) => !bot && sessionId !== mine.sessionId);
  const called = mine !== undefined && !mine.ready && (fromQueue.current || mine.readyIn > 0 || companyCame);
  const summoned = called || (isUp && info.phase === 'countdown' && (info.match.round > 0 || document.hidden));
  const next = isPlaying && players.some((player) => player.seat === info.match.waiting[0]);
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
