// What may this device do now?

import { TICK_RATE } from '../../../shared/core/units.ts';
import { MIDDLE_SKILL } from '../../../shared/match/bots.ts';
import { modeRulesOf, seatRange, takesLevels } from '../../../shared/match/modes.ts';
import { MAX_LOCAL_PLAYERS } from '../../../shared/protocol/inputs.ts';
import { settingsOf } from '../../../shared/protocol/match-info.ts';
import { ARENA_GAME, isBetweenMatches } from '../../../shared/protocol/room.ts';
import { cupPlayersHere, rejoinCup } from './cup.ts';
import {
  type Command,
  gaveUpAlone,
  hasFreeSeat,
  isHouseBot,
  isLooking,
  isPerson,
  isTaken,
  lacksPartner,
  type Room,
  seatPlayed,
} from './room.ts';

/** A loss sooner than this suggests that the game was too hard. */
const QUICK_LOSS_SECONDS = 120;
/** This many people have a good match without bots, which would only take the first places from beginners. */
const FILLS_ARENA = 5;

/** A button: what it says, and what pressing it sends. */
export type Step = {
  commands: Command[];
  /** Ready follows once there is a seat, which is not until the results have been up for a moment. */
  thenReady?: boolean;
} & (
  | { kind: 'ready' | 'start' | 'playAgain' | 'cancel' }
  | { kind: 'takeSeat' | 'joinQueue' | 'leaveQueue' | 'joinCup' | 'rejoinCup' | 'onlyWatch' | 'closeCup' }
  | { kind: 'tryEasy' | 'tryHard' | 'tryArena' | 'unlock' | 'addBot' | 'playBot' }
  | { kind: 'startWith'; count: number }
);

const READY: Command = { type: 'ready' };
const UNLOCK: Step = { kind: 'unlock', commands: [{ type: 'configure', payload: { locked: false } }] };

export const botIn = (seat: number): Command => ({ type: 'bot', payload: { seat, skill: MIDDLE_SKILL } });

/** Whether a step takes an earlier one back, so that it is not one to draw the eye to. */
export const undoes = ({ kind }: Step): boolean => kind === 'cancel' || kind === 'leaveQueue' || kind === 'onlyWatch';

/** Whether a step is the one that the R key and a gamepad's Start take. */
export const isGo = (step?: Step): step is Step => ['ready', 'start', 'playAgain'].includes(step?.kind ?? '');

function stepWithoutSeat(room: Room): Step | undefined {
  const { info, queued, device } = room;
  const inCup = info.cup.stage !== 'podium' && cupPlayersHere(room).length > 0;
  if (queued >= 0) return { kind: inCup || info.cup.open ? 'onlyWatch' : 'leaveQueue', commands: [{ type: 'stand' }] };
  if (inCup) return { kind: 'rejoinCup', commands: rejoinCup(room) };
  if (device === 'screen') return undefined;
  const isFree = !info.locked && !info.cup.stage && isBetweenMatches(info.phase) && hasFreeSeat(room);
  return { kind: info.cup.open ? 'joinCup' : isFree ? 'takeSeat' : 'joinQueue', commands: [{ type: 'sit' }] };
}

/** Nobody queues or gets ready. A host who only watches can still start. */
function stepInCrowd(room: Room): Step | undefined {
  const { info, seat, device, isHost, loading } = room;
  if (seat < 0 && device !== 'screen' && !info.locked && hasFreeSeat(room))
    return { kind: 'takeSeat', commands: [{ type: 'sit' }] };
  if (!isHost || !isBetweenMatches(info.phase) || !info.seats.some(isTaken) || loading) return undefined;
  return { kind: info.phase === 'results' ? 'playAgain' : 'start', commands: [{ type: 'start' }] };
}

/** The one obvious thing to do. One press of Ready serves every player at a device. */
export function nextStep(room: Room): Step | undefined {
  const { info, seat } = room;
  const { stage, secondsLeft } = info.cup;
  const mine = info.seats[seat];
  if (stage === 'results') return undefined;
  if (room.format.crowd && !stage) return stepInCrowd(room);
  if (gaveUpAlone(room) && !stage) return { kind: 'playAgain', commands: [{ type: 'sit' }], thenReady: true };
  if (!mine) return stepWithoutSeat(room);
  // A podium has a clock only while others wait for a seat, and then it is their turn.
  const isOthersTurn = mine.queueingAt > 0 || (stage === 'podium' && secondsLeft > 0);
  if (!isBetweenMatches(info.phase) || isOthersTurn || room.loading) return undefined;
  if (mine.ready) return { kind: 'cancel', commands: [{ type: 'unready' }] };
  const isAgain = stage ? stage === 'podium' : info.phase === 'results' && seatPlayed(room) >= 0;
  return { kind: isAgain ? 'playAgain' : 'ready', commands: [READY] };
}

/** Easy after a quick loss, and Hard after a win, unless that is what was played. */
function otherDifficulty(room: Room): Step | undefined {
  const { info, format, lastWorld } = room;
  const { outcome, skipped } = info.match;
  const settings = settingsOf(info);
  if (nextStep(room)?.kind !== 'playAgain' || room.entrant < 0 || info.daily || skipped) return undefined;
  if (format.scoring === 'contest' || !settings.difficulty) return undefined;
  const wasQuick = (lastWorld?.ticks ?? 0) < QUICK_LOSS_SECONDS * TICK_RATE;
  const difficulty = outcome === 'won' ? 'hard' : outcome === 'lost' && wasQuick ? 'easy' : settings.difficulty;
  if (difficulty === settings.difficulty) return undefined;
  const change: Command = { type: 'configure', payload: { settings: { ...settings, difficulty } } };
  return { kind: difficulty === 'easy' ? 'tryEasy' : 'tryHard', commands: [change, READY] };
}

/** A big screen has no seat list to add one from, and makes a seat for it if need be. */
function addBot({ info, ruleset, device }: Room): Step | undefined {
  const { seats } = info;
  const taken = seats.filter(isTaken).length;
  const hasSpace = taken < (seatRange(ruleset, info.mode)?.maxSeats ?? 1);
  if (device !== 'screen' || info.phase !== 'lobby' || !seats.some(isPerson) || !hasSpace) return undefined;
  const payload = { seats: taken + 1, autoSeats: true, bots: seats.filter(isHouseBot).length + 1 };
  const free = seats.findIndex((seat) => !isTaken(seat));
  return { kind: 'addBot', commands: [free >= 0 ? botIn(free) : { type: 'configure', payload }] };
}

/** For a room with more people than seats. */
function tryArena({ info }: Room): Step | undefined {
  const unseated = Math.max(info.queued, info.spectators - info.screens - info.strangers);
  const people = info.seats.filter(isPerson).length + unseated;
  const payload = { game: ARENA_GAME, mode: 'arena', rules: null, bots: people < FILLS_ARENA ? null : 0 } as const;
  return people > info.seats.length ? { kind: 'tryArena', commands: [{ type: 'configure', payload }] } : undefined;
}

function hostSteps(room: Room): (Step | undefined | false)[] {
  const { info, ruleset } = room;
  if (info.cup.stage) return [info.cup.stage === 'podium' && { kind: 'closeCup', commands: [{ type: 'closeCup' }] }];
  if (room.format.crowd) return [info.locked && UNLOCK];
  const count = info.seats.filter(isTaken).length;
  const free = info.seats.findIndex((seat) => !isTaken(seat));
  const areEnough = count >= (seatRange(ruleset, info.mode)?.minSeats ?? 1);
  return [
    otherDifficulty(room),
    free >= 0 && areEnough && { kind: 'startWith', count, commands: [{ type: 'start' }] },
    free >= 0 && info.locked && UNLOCK,
    isLooking(room) && { kind: 'playBot', commands: [botIn(free), READY] },
    addBot(room),
    tryArena(room),
  ];
}

/** What else can be done with one press, between matches. */
export function otherSteps(room: Room): Step[] {
  const { info, seat, isHost } = room;
  const mine = info.seats[seat];
  if (!isBetweenMatches(info.phase) || info.cup.stage === 'results' || mine?.queueingAt || (mine && room.loading))
    return [];
  const someoneIsOut = mine && info.cup.stage === 'standings' && cupPlayersHere(room).some((player) => player.seat < 0);
  const rejoin: Step[] = someoneIsOut ? [{ kind: 'rejoinCup', commands: rejoinCup(room) }] : [];
  return [...rejoin, ...(isHost ? hostSteps(room) : []).flatMap((step) => step || [])];
}

export const hasHandicaps = ({ ruleset, info }: Room): boolean => modeRulesOf(ruleset, info.mode)?.handicaps === true;

export type Choice =
  'changeGame' | 'startCup' | 'endCup' | 'addPlayer' | 'evenItUp' | 'levels' | 'findPartner' | 'usePad';

/** Whether to offer each of the things that take more than one press. */
export function mayChoose(room: Room): Record<Choice, boolean> {
  const { info, game, format, device, players, isHost } = room;
  const { stage } = info.cup;
  const isBetween = isBetweenMatches(info.phase);
  const isFree = isBetween && !stage;
  // On a page, someone who chose to play alone is not offered company.
  const suitsCup = device === 'page' ? !format.singlePlayer : info.seats.some(isPerson);
  return {
    changeGame: isHost && isFree,
    startCup: isHost && (stage === 'podium' || (isFree && suitsCup)),
    endCup: isHost && (stage === 'standings' || stage === 'match'),
    addPlayer:
      isFree &&
      !info.locked &&
      players.length < MAX_LOCAL_PLAYERS &&
      (device === 'screen' ? isHost : device === 'page' && players.length > 0),
    evenItUp: (isFree || stage === 'standings') && hasHandicaps(room) && (isHost || room.seat >= 0),
    levels: isFree && takesLevels(game, info.mode) && !info.daily,
    findPartner: lacksPartner(room) && !isLooking(room),
    usePad: device === 'page' && !room.isShared,
  };
}
