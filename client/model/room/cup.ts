// How a cup stands.
import type { CupInfo } from '../../../shared/protocol/cup.ts';
import type { RoomInfo } from '../../../shared/protocol/state.ts';
import { totalAgainstPar } from '../../../shared/standings/par.ts';
import { placesOf } from '../../../shared/standings/points.ts';
import { absenceOf, type Command, type Room } from './room.ts';
import { hasLeft } from './verdict.ts';

export type CupPlayer = CupInfo['players'][number];

export type CupProgress = { kind: 'podium' | 'tieBreak' } | { kind: 'match'; number: number; of: number };

/** The match that is in play, just played or about to be. */
function cupProgress({ stage, games, played, tieBreak }: CupInfo): CupProgress {
  if (stage === 'podium') return { kind: 'podium' };
  const number = stage === 'results' ? Math.max(1, played) : played + 1;
  if (tieBreak && number === games.length) return { kind: 'tieBreak' };
  return { kind: 'match', number, of: games.length - Number(tieBreak) };
}

/** The cup's players at this device, whether or not they have a seat. */
export const cupPlayersHere = ({ info, sessionId }: Room): CupPlayer[] =>
  info.cup.players.filter((player) => player.sessionId === sessionId);

/** Puts this device's players down for the cup's next match. */
export const rejoinCup = (room: Room): Command[] =>
  cupPlayersHere(room).map(({ slot }) => (slot === 0 ? { type: 'sit' } : { type: 'addPlayer', payload: { slot } }));

/** The cup's games, and which of them the board is about. */
export interface CupBoard {
  /** A match that threw, or was given up in its countdown, is `void`: it is not saved and earns nothing. */
  kind: 'played' | 'void' | 'next';
  progress: CupProgress;
  current: number;
  /** Best first: in the match just `played`, and otherwise in the cup. */
  rows: CupRow[];
}

export interface CupRow extends CupPlayer {
  /** Of the leader's points, from 0 to 1. */
  share: number;
  status?: 'gaveUp' | 'out' | 'away' | 'ready';
}

function matchRows({ cup, match }: RoomInfo): CupRow[] {
  const played = cup.players.filter(({ seat }) => seat >= 0).sort((a, b) => b.gained - a.gained);
  const places = placesOf(played.map(({ gained }) => gained));
  return played.map((player, index) => ({
    ...player,
    place: places[index],
    share: player.gained / played[0].gained,
    status: hasLeft(match.entrants[player.seat]) ? 'gaveUp' : undefined,
  }));
}

function statusOf(info: RoomInfo, { seat, sessionId }: CupPlayer): CupRow['status'] {
  if (seat < 0) return 'out';
  if (absenceOf(info, sessionId)) return 'away';
  return info.seats[seat].ready && !info.seats[seat].bot ? 'ready' : undefined;
}

function standingRows(info: RoomInfo): CupRow[] {
  const { players, played } = info.cup;
  return players.map((player) => ({
    ...player,
    // Before the first match everyone is level, so the number is that of their seat.
    place: played > 0 ? player.place : player.id + 1,
    share: player.points / Math.max(1, players[0].points),
    status: statusOf(info, player),
  }));
}

/** What a cup shows between its matches. */
export function cupBoard({ info }: Room): CupBoard {
  const { cup, match } = info;
  const isResults = cup.stage === 'results';
  if (isResults && match.record !== '')
    return { kind: 'played', progress: cupProgress(cup), current: cup.played - 1, rows: matchRows(info) };
  const progress = cupProgress({ ...cup, stage: 'standings' });
  return { kind: isResults ? 'void' : 'next', progress, current: cup.played, rows: standingRows(info) };
}

export type CupOutcome = { kind: 'shared' } | { kind: 'wins' | 'winsTieBreak'; name: string };

/** Whether a co-op cup's team has earned its par. */
export function beatsPar({ rounds }: CupInfo): boolean {
  const { points, par } = totalAgainstPar(rounds);
  return points >= par;
}

/** Who has won a cup that is at its podium. */
export function cupOutcome({ players, tieBreak }: CupInfo): CupOutcome {
  const champions = players.filter(({ place }) => place === 1);
  if (champions.length !== 1) return { kind: 'shared' };
  return { kind: tieBreak ? 'winsTieBreak' : 'wins', name: champions[0].name };
}
