// Who sits where, who is in the queue, and what may be done about them.
import { mayModerate } from '../../../shared/protocol/people.ts';
import type { Rotation } from '../../../shared/protocol/room.ts';
import { absenceOf, gaveUpAlone, isHouseBot, isTaken, type LocalPlayer, type Room, type Seat } from './room.ts';
import { hasHandicaps } from './steps.ts';

export type SeatStatus =
  | { kind: 'free' | 'locked' | 'ready' }
  /** `seconds` are left to press Ready, or 0 if there is no hurry. */
  | { kind: 'waiting' | 'away' | 'reconnecting'; seconds: number };

export interface SeatView extends Seat {
  seat: number;
  status: SeatStatus;
  isYou: boolean;
  role?: 'host' | 'standIn';
  /** Whoever has it at this device, if several share that. */
  local?: LocalPlayer;
  may: Record<'addBot' | 'changeBot' | 'remove' | 'setHelp', boolean>;
}

const mayRemove = ({ isHost, profile }: Room, other: string): boolean =>
  isHost && other !== '' && mayModerate(profile, other);

function statusOf({ info, format }: Room, seat: Seat): SeatStatus {
  if (!isTaken(seat)) return { kind: info.locked ? 'locked' : 'free' };
  if (seat.ready || isHouseBot(seat)) return { kind: 'ready' };
  return { kind: absenceOf(info, seat.sessionId) ?? (format.crowd ? 'ready' : 'waiting'), seconds: seat.readyIn };
}

function roleOf({ info: { host, owner } }: Room, { sessionId, slot }: Seat): SeatView['role'] {
  if (!sessionId || slot > 0) return undefined;
  return sessionId === owner ? 'host' : sessionId === host ? 'standIn' : undefined;
}

export function seatsOf(room: Room): SeatView[] {
  const { info, isHost, isShared, players } = room;
  const choosesBots = isHost && !room.format.crowd;
  return info.seats.map((taken, seat) => {
    const isHere = taken.sessionId === room.sessionId;
    return {
      ...{ ...taken, seat },
      status: statusOf(room, taken),
      isYou: isHere && !isShared,
      role: roleOf(room, taken),
      local: isShared ? players.find((player) => player.seat === seat) : undefined,
      may: {
        addBot: choosesBots && !isTaken(taken),
        changeBot: choosesBots && isHouseBot(taken),
        remove: mayRemove(room, taken.sessionId),
        setHelp: isTaken(taken) && hasHandicaps(room) && (isHost || isHere),
      },
    };
  });
}

export interface CrowdView {
  people: number;
  bots: number;
  /** The seats at this device. */
  own: SeatView[];
  /** The latest of the other people to come, by team, and how many more there are. */
  others: SeatView[];
  more: number;
}

/** A crowd has too many seats to give each a row, and its bots are only counted. */
export function crowdOf(room: Room, most: number): CrowdView {
  const taken = seatsOf(room).filter(isTaken);
  const people = taken.filter((seat) => !isHouseBot(seat));
  const own = people.filter(({ sessionId }) => sessionId === room.sessionId);
  const others = people.filter((seat) => !own.includes(seat));
  return {
    ...{ own, people: people.length, bots: taken.length - people.length },
    others: others.slice(-most).sort((a, b) => a.team - b.team),
    more: Math.max(0, others.length - most),
  };
}

/** Whether the next match has the people of the last, so that its results already say who is here. */
const hasSameSeats = ({ info, format }: Room): boolean =>
  format.crowd ||
  info.seats.every(({ name, handicap }, seat) => {
    const entrant = info.match.entrants[seat];
    return name && name === entrant?.name && handicap === entrant.handicap;
  });

export interface QueueView {
  /** The first few, and this device's own. Places are from 1. */
  rows: (Room['info']['queue'][number] & { place: number; isYou: boolean; mayRemove: boolean })[];
  length: number;
  /** How seats change hands. */
  rule: { kind: Rotation | 'locked' | 'cup' | 'openCup' };
}

export function queueOf(room: Room, shown: number): QueueView {
  const { queue, queued, cup, locked, rotation } = room.info;
  // Someone who gave up one of a cup's matches is down for the next, and waits behind nobody.
  const isInCup = ({ sessionId, slot }: (typeof queue)[number]): boolean =>
    cup.players.some((player) => player.sessionId === sessionId && player.slot === slot);
  const length = queued - queue.filter(isInCup).length;
  const rows = queue
    .map((each, index) => ({
      ...each,
      place: index + 1,
      isYou: index === room.queued && !room.isShared,
      mayRemove: mayRemove(room, each.sessionId),
    }))
    .filter((row) => !isInCup(row) && (row.place <= shown || row.isYou));
  const kind = cup.stage ? (cup.open ? 'openCup' : 'cup') : locked ? 'locked' : rotation;
  return { rows, length, rule: { kind } };
}

/** The results already name those who play again. */
export const needsSeatList = (room: Room): boolean =>
  room.info.phase !== 'results' || !(hasSameSeats(room) || gaveUpAlone(room));
