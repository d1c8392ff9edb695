// What is shown with the field: who is playing, whose turn it is, and what play is waiting for.

import { isBetweenMatches } from '../../../shared/protocol/room.ts';
import type { CrowdMember } from '../crowd.ts';
import { absenceOf, isTaken, type Room } from './room.ts';

/** What is said beside a name. */
export type Note = 'you' | 'next' | 'youNext' | 'botPlaying' | 'away' | 'reconnecting';

export interface Scorer extends CrowdMember {
  handicap: number;
  /** Their phone shows no field. */
  pad: boolean;
  note?: Note;
}

function noteOf({ info, entrant, isShared }: Room, seat: number): Note | undefined {
  const { sessionId, minded } = info.match.entrants[seat];
  const absence = absenceOf(info, sessionId);
  if (minded && absence !== 'reconnecting') return 'botPlaying';
  if (absence) return absence;
  const isYou = seat === entrant && !isShared;
  if (seat === info.match.waiting[0] && info.phase !== 'results') return isYou ? 'youNext' : 'next';
  return isYou ? 'you' : undefined;
}

export function scorersOf(room: Room): Scorer[] {
  const { phase, match, seats } = room.info;
  return match.entrants.map(({ name, bot, score, out, handicap, team }, seat) => ({
    ...{ name, bot, out, handicap, team },
    // Until the field has drawn a frame, only the seat has the score of someone who is playing.
    score: isBetweenMatches(phase) ? score : score || (seats[seat]?.score ?? 0),
    pad: seats[seat]?.pad ?? false,
    note: noteOf(room, seat),
  }));
}

export interface Countdown {
  /** Whose turn it is, or which player you are. `rounds` is 0 if they have no end. */
  call?:
    | { kind: 'yourTurn' | 'theirTurn'; seat: number; name: string; round: number; rounds: number }
    | { kind: 'yourSeat'; seat: number; player: number };
  /** The game's controls for a lone player, and for several who has which. */
  help?: 'controls' | 'whoIsWho';
}

export function countdownOf({ info, format, entrant, isUp, isShared }: Room): Countdown {
  const { entrants, firstSeat: seat, round, rounds } = info.match;
  const isYou = isUp && !isShared;
  const help = isYou ? 'controls' : isUp ? 'whoIsWho' : undefined;
  if (round > 0)
    return { help, call: { kind: isYou ? 'yourTurn' : 'theirTurn', seat, name: entrants[seat].name, round, rounds } };
  if (isYou && entrants.length > 1 && !format.crowd)
    return { help, call: { kind: 'yourSeat', seat: entrant, player: entrant + 1 } };
  return { help };
}

/** Someone wants to skip a level: this device is either asked to agree, or has and waits for the rest. */
export function skipVoteOf({ info, entrant, isUp }: Room): { kind: 'asked' | 'agreed'; name: string } | undefined {
  const { entrants } = info.match;
  const asking = entrants.find(({ wantsSkip }) => wantsSkip);
  if (!asking || !isUp) return undefined;
  return { kind: entrants[entrant].wantsSkip ? 'agreed' : 'asked', name: asking.name };
}

/** The seat whose colour and number this device has, or −1. */
export const ownSeat = ({ isPlaying, entrant, seat }: Room): number => (isPlaying ? entrant : seat);

/** For a player who is sitting a turn out: when they play again, and who is up. */
export function turnOf({
  info,
  entrant,
  isPlaying,
  isUp,
}: Room): { kind: 'out' | 'next' | 'later'; name: string } | undefined {
  if (!isPlaying || isUp) return undefined;
  const { entrants, firstSeat, waiting } = info.match;
  const kind = entrants[entrant].out ? 'out' : waiting[0] === entrant ? 'next' : 'later';
  return { kind, name: entrants[firstSeat].name };
}

/** Whether the lobby has filled with other people while this player was away. */
function companyCame({ info: { phase, seats }, seat, sessionId }: Room): boolean {
  const hasCompany = seats.some((other) => !other.bot && other.sessionId !== sessionId);
  return phase === 'lobby' && seats[seat].away && seats.every(isTaken) && hasCompany;
}

/** What to tell someone who may be in another tab. `fromQueue` says that they had to queue for their seat. */
export function alertOf(
  room: Room,
  { fromQueue, hidden }: Record<'fromQueue' | 'hidden', boolean>,
): 'up' | 'next' | undefined {
  const { info, players, isPlaying, isUp } = room;
  const mine = info.seats[room.seat];
  if (mine && !mine.ready && (fromQueue || mine.readyIn > 0 || companyCame(room))) return 'up';
  if (isUp && info.phase === 'countdown' && (info.match.round > 0 || hidden)) return 'up';
  return isPlaying && players.some(({ seat }) => seat === info.match.waiting[0]) ? 'next' : undefined;
}
