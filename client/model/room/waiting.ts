// What is the next match waiting for?
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import { cupPlayersHere } from './cup.ts';
import { gaveUpAlone, hasFreeSeat, isLooking, isPerson, isTaken, lacksPartner, type Room, type Seat } from './room.ts';

/** Places in the queue are from 1. `seconds` is 0 where there is no clock. */
export type Waiting =
  | { kind: 'arcadeFull' | 'locked' | 'starting' | 'looking' | 'partnerLeft' | 'screen' }
  | { kind: 'nextInQueue' | 'seatInNextMatch' | 'nextCupMatch' | 'seatsFull' | 'openToAll' }
  | { kind: 'host'; name: string }
  | { kind: 'called' | 'cupStarts' | 'cupTooFew' | 'cupCloses'; seconds: number }
  | { kind: 'queued'; place: number; locked: boolean }
  | { kind: 'queuedForCup'; place: number; seconds: number }
  | { kind: 'leavingSeat'; place: number; name: string; isYou: boolean }
  | { kind: 'players'; count: number; more: boolean; invite: 'link' | 'bigScreen' | 'scan' | 'none' }
  | { kind: 'ready'; names: string[]; seconds: number }
  | { kind: 'everyone'; seconds: number }
  | { kind: 'rematch'; names: string[]; count: number };

const namesOf = (seats: Seat[]): string[] => seats.map(({ name }) => name);

/** A device that has not pressed Ready needs no telling: its button says so. */
function waitingForReady({ info, seat, device }: Room, seconds: number): Waiting | undefined {
  const people = info.seats.filter(isPerson);
  const slow = people.filter(({ ready }) => !ready);
  if (info.seats[seat]?.ready === false && device !== 'screen') {
    if (seconds > 0) return { kind: 'cupStarts', seconds };
    // The results do not list the seats, so they say who wants a rematch.
    const keen = info.phase === 'results' ? people.filter(({ ready }) => ready) : [];
    return keen.length > 0 ? { kind: 'rematch', names: namesOf(keen), count: keen.length } : undefined;
  }
  if (slow.length === 0) return info.awaitsScreen ? { kind: 'screen' } : { kind: 'starting' };
  if (slow.length === people.length && slow.length > 1) return { kind: 'everyone', seconds };
  return { kind: 'ready', names: namesOf(slow), seconds };
}

function waitingInCup(room: Room): Waiting | undefined {
  const { info, queued } = room;
  const { stage, secondsLeft: seconds } = info.cup;
  // The podium has a clock only while others wait for a seat.
  const isClosing = stage === 'podium' && seconds > 0;
  if (queued >= 0 && stage !== 'podium' && cupPlayersHere(room).length > 0) return { kind: 'nextCupMatch' };
  if (queued >= 0) return { kind: 'queuedForCup', place: queued + 1, seconds: isClosing ? seconds : 0 };
  if (isClosing) return { kind: 'cupCloses', seconds };
  if (stage === 'results' || stage === 'match') return undefined;
  if (info.crowdedOut) return { kind: 'arcadeFull' };
  if (stage === 'podium')
    return info.seats.some((seat) => isPerson(seat) && seat.ready) ? waitingForReady(room, 0) : undefined;
  if (!info.seats.some(isPerson) || !info.seats.every(isTaken)) return { kind: 'cupTooFew', seconds };
  return waitingForReady(room, seconds);
}

function waitingForPlayers({ info, seat, device }: Room, count: number): Waiting {
  if (info.locked) return { kind: 'locked' };
  if (info.queue.length > 0) return { kind: 'nextInQueue' };
  const invite = device === 'screen' ? 'scan' : seat < 0 ? 'none' : info.screens > 0 ? 'bigScreen' : 'link';
  return { kind: 'players', count, more: info.seats.some(isPerson), invite };
}

function waitingInCrowd(room: Room): Waiting | undefined {
  const { info, seat, device, isHost } = room;
  if (seat < 0 && device !== 'screen' && (info.locked || !hasFreeSeat(room)))
    return { kind: info.locked ? 'locked' : 'seatsFull' };
  if (!isBetweenMatches(info.phase)) return undefined;
  if (info.crowdedOut || info.awaitsScreen) return { kind: info.crowdedOut ? 'arcadeFull' : 'screen' };
  if (isHost) return { kind: info.locked ? 'locked' : 'openToAll' };
  const host = info.seats.find(({ sessionId }) => sessionId && sessionId === info.host);
  return host ? { kind: 'host', name: host.name } : { kind: 'starting' };
}

/** Undefined if there is nothing to say. */
export function waitingFor(room: Room): Waiting | undefined {
  const { info, seat, queued, device } = room;
  const mine = info.seats[seat];
  const free = info.seats.filter((each) => !isTaken(each)).length;
  // A progress bar stands in for their buttons, and says so.
  if (mine && room.loading) return undefined;
  if (info.cup.stage) return waitingInCup(room);
  if (room.format.crowd) return waitingInCrowd(room);
  if (queued >= 0) return { kind: 'queued', place: queued + 1, locked: info.locked };
  if (gaveUpAlone(room)) return undefined;
  if (!mine && info.locked && device !== 'screen') return { kind: 'locked' };
  if (!isBetweenMatches(info.phase)) return mine ? undefined : { kind: 'seatInNextMatch' };
  if (info.crowdedOut) return { kind: 'arcadeFull' };
  if (!mine && free === 0 && device !== 'screen') return { kind: 'seatsFull' };
  if (mine?.readyIn) return { kind: 'called', seconds: mine.readyIn };
  if (mine?.queueingAt) return { kind: 'leavingSeat', place: mine.queueingAt, name: mine.name, isYou: !room.isShared };
  if (lacksPartner(room)) return { kind: isLooking(room) ? 'looking' : 'partnerLeft' };
  return free > 0 ? waitingForPlayers(room, free) : waitingForReady(room, 0);
}
