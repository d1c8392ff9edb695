// Why is play stopped, and what can be done about it?
import { modeRulesOf } from '../../../shared/match/modes.ts';
import { isRunning } from '../../../shared/protocol/room.ts';
import { rejoinCup } from './cup.ts';
import { type Command, entrantsAt, type Room } from './room.ts';

/** A longer pause is not counted down on screen. */
const COUNTED_SECONDS = 60;

export interface Pause {
  reason: { kind: 'you' } | { kind: 'restart' | 'screen' } | { kind: 'asked' | 'absent' | 'unplugged'; name: string };
  /** Until play resumes by itself, or 0. */
  seconds: number;
  canResume: boolean;
  /** It is one of this device's gamepads that has gone. */
  awaitsGamepad: boolean;
}

export function pauseOf({ info, sessionId, isPlaying }: Room): Pause | undefined {
  const { pause, pausedBy, resumeIn, entrants, unplugged, anyoneResumes } = info.match;
  if (info.phase !== 'paused' || !pause) return undefined;
  const isOwn = pause === 'asked' && entrants[pausedBy]?.sessionId === sessionId;
  const kind = unplugged ? 'unplugged' : isOwn ? 'you' : pause;
  return {
    reason: { kind, name: entrants[pausedBy]?.name ?? '' },
    seconds: resumeIn <= COUNTED_SECONDS ? resumeIn : 0,
    canResume: isOwn || (isPlaying && anyoneResumes),
    awaitsGamepad: unplugged && isOwn,
  };
}

/** What the pause button would send, if anything. */
export function pauseCommand(room: Room): 'pause' | 'resume' | undefined {
  if (pauseOf(room)?.canResume) return 'resume';
  return room.isUp && isRunning(room.info.phase) && !room.format.crowd ? 'pause' : undefined;
}

/** Someone who keeps nobody waiting expects the game to wait while they look at a menu. */
export const pausesForMenu = ({ info, format, isUp }: Room): boolean =>
  isUp && format.singlePlayer && info.queued === 0 && isRunning(info.phase);

export const maySkip = ({ info, ruleset, isUp }: Room): boolean =>
  isUp && info.levels.hash !== '' && modeRulesOf(ruleset, info.mode)?.skip !== undefined;

/** What giving up would cost: last place in a cup's match, the chance to win a contest, or only the rest of the match. */
export function costOfGivingUp({ info, format, sessionId }: Room): 'cup' | 'contest' | 'rest' {
  const hasTurnsLeft = entrantsAt(info, sessionId).some((seat) => !info.match.entrants[seat].finished);
  if (format.scoring !== 'contest' || !hasTurnsLeft) return 'rest';
  return info.cup.stage ? 'cup' : 'contest';
}

/** In a cup it is only this match that they give up. */
export const giveUp = (room: Room): Command[] => [
  { type: 'stand' },
  ...(room.info.cup.stage === 'match' ? rejoinCup(room) : []),
];
