// A room as one device sees it. The rest of this folder answers questions about that, each once for every screen.
import type { Format } from '../../../shared/formats/format.ts';
import { FORMATS } from '../../../shared/formats/index.ts';
import type { Game } from '../../../shared/match/game.ts';
import type { Ruleset } from '../../../shared/match/ruleset.ts';
import { seatsInWorld } from '../../../shared/protocol/match-info.ts';
import type { Profile } from '../../../shared/protocol/people.ts';
import type { MessageType, Payload } from '../../../shared/protocol/requests.ts';
import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { RoomInfo } from '../../../shared/protocol/state.ts';

/** A message for the server. */
export type Command = { [Type in MessageType]: { type: Type; payload?: Payload<Type> } }[MessageType];

/** What the last world of a finished match tells. */
export interface LastWorld {
  ticks: number;
  /** What decided a contest, if not the score: its name, and each seat's count. */
  decider?: { label: string; counts: number[] };
}

export interface RoomSource {
  info: RoomInfo;
  game: Game;
  sessionId: string;
  profile?: Profile;
  /** A `screen` holds no seat of its own, but people may play at it. A `pad` shows no field. */
  device: 'page' | 'pad' | 'screen';
  /** It has the key that the room was opened with. */
  organiser?: boolean;
  /** It came by quick play. */
  quickPlay?: boolean;
  /** It cannot draw the field yet. */
  loading?: boolean;
  lastWorld?: LastWorld;
}

/** One of the people at this device who has a seat or is in the queue. Indices are −1 where they have none. */
export interface LocalPlayer {
  slot: number;
  name: string;
  seat: number;
  queued: number;
  /** In the live world of a match that is not over. */
  isUp: boolean;
}

/** Indices are −1 where the device has none. */
export interface Room extends RoomSource {
  /** Those of the current or last match, or in the lobby of the next. */
  ruleset: Ruleset;
  format: Format;
  /** By slot. Most devices have one, and a spectator's has none. */
  players: LocalPlayer[];
  /** The device's first seat, and if it has none its first place in the queue. */
  seat: number;
  queued: number;
  /** A seat held in the current or last match: the first that is in the live world, if any is. */
  entrant: number;
  /** It has a host's powers. */
  isHost: boolean;
  /** In a match that is not over, and, for `isUp`, in its live world. */
  isPlaying: boolean;
  isUp: boolean;
  /** Players here go by their names, as "you" could be anyone. */
  isShared: boolean;
}

export type Seat = RoomInfo['seats'][number];

export const isTaken = ({ name }: Seat): boolean => name !== '';

/** One of the room's own bots, and not a program that has joined. */
export const isHouseBot = ({ bot, sessionId }: Seat): boolean => bot && !sessionId;

export const isPerson = (seat: Seat): boolean => isTaken(seat) && !isHouseBot(seat);

/** Whether there is a seat for another person. A crowd lists only those that are taken, and its bots give theirs up. */
export const hasFreeSeat = ({ info: { seats, capacity }, format }: Room): boolean =>
  seats.filter(format.crowd ? isPerson : isTaken).length < capacity;

/** Why someone who has a seat is not there. */
export function absenceOf({ seats }: RoomInfo, sessionId: string): 'reconnecting' | 'away' | undefined {
  const seat = sessionId ? seats.find((each) => each.sessionId === sessionId) : undefined;
  if (!seat) return undefined;
  return !seat.connected ? 'reconnecting' : seat.away ? 'away' : undefined;
}

/** A connection's seats in the current or last match, by slot. */
export const entrantsAt = ({ match: { entrants } }: RoomInfo, sessionId: string): number[] =>
  [...entrants.keys()]
    .filter((seat) => entrants[seat].sessionId === sessionId)
    .sort((a, b) => entrants[a].slot - entrants[b].slot);

/** This device's seat in the last match, even if it gave up, or −1. */
export const seatPlayed = ({ info, entrant, sessionId }: Room): number =>
  entrant >= 0 ? entrant : info.match.entrants.findIndex(({ formerSessionId }) => formerSessionId === sessionId);

/** Giving up frees the seat, but someone who was playing alone only means to start again. */
export const gaveUpAlone = (room: Room): boolean =>
  room.format.singlePlayer &&
  room.device !== 'screen' &&
  room.seat < 0 &&
  seatPlayed(room) >= 0 &&
  !isTaken(room.info.seats[0]) &&
  !room.info.locked;

/** Whether it hosts only while the owner is away, and so may not show the room to strangers. */
export const isStandIn = ({ isHost, organiser, info, sessionId }: Room): boolean =>
  isHost && !organiser && info.owner !== sessionId;

/** Whether this device came by quick play, and has nobody to play with. */
export function lacksPartner({ info, seat, format, quickPlay = false }: Room): boolean {
  const isOpen = info.listed && info.open && !info.locked && info.seats.length > 1 && !format.crowd;
  return quickPlay && isOpen && info.seats.every((each, index) => (index === seat) === isTaken(each));
}

export const isLooking = (room: Room): boolean => room.info.phase === 'lobby' && lacksPartner(room);

function playersOf({ info, sessionId, profile }: RoomSource, up: number[]): LocalPlayer[] {
  const seated = info.seats.map((place, seat) => ({ ...place, seat, queued: -1 }));
  const queueing = info.queue.map((place, queued) => ({ ...place, seat: -1, queued }));
  // The state lists only the front of a long queue.
  const farBack = (profile?.queuePlaces ?? []).map(({ slot, index }) => ({
    ...{ sessionId, slot, seat: -1, queued: index },
    name: profile?.name ?? '',
  }));
  return [...seated, ...queueing, ...farBack]
    .filter((place) => place.sessionId === sessionId)
    .filter(({ slot }, index, all) => all.findIndex((other) => other.slot === slot) === index)
    .map(({ slot, name, seat, queued }) => ({ slot, name, seat, queued, isUp: up.includes(seat) }))
    .sort((a, b) => a.slot - b.slot);
}

export function roomOf(source: RoomSource): Room {
  const { info, game, sessionId, device, organiser = false } = source;
  const inMatch = !isBetweenMatches(info.phase);
  const up = inMatch ? seatsInWorld(info).filter((each) => info.match.entrants[each]?.sessionId === sessionId) : [];
  const players = playersOf(source, up);
  const seat = info.seats.findIndex((each) => each.sessionId === sessionId);
  const entrant = up[0] ?? entrantsAt(info, sessionId)[0] ?? -1;
  return {
    ...source,
    ...{ players, seat, entrant },
    ruleset: game.rules[info.match.rules],
    format: FORMATS[info.mode],
    queued: seat < 0 && players.length > 0 ? Math.min(...players.map(({ queued }) => queued)) : -1,
    isHost: organiser || info.host === sessionId || info.owner === sessionId,
    isPlaying: entrant >= 0 && inMatch,
    isUp: up.length > 0,
    isShared: device === 'screen' || players.some(({ slot }) => slot > 0),
  };
}
