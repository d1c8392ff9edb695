// How long is left, and why does the clock stand still?
import { RAID_SECONDS } from '../../../shared/protocol/raid.ts';
import { hasRuns, isRaid, type Party } from './party.ts';

const HURRY_SECONDS = 10;

export interface Clock {
  /** In a heat, those left to play, without its countdown. */
  seconds: number;
  /** What is left of a heat's countdown. */
  count: number;
  /** A heat is in its last seconds. */
  hurry: boolean;
}

/** How long the heat or the raid lasts, without its countdown. */
export const lengthOf = (party: Party): number => (isRaid(party) ? RAID_SECONDS : party.info.heatSeconds);

/** Undefined where a stage has no end in sight. */
export function clockOf(party: Party): Clock | undefined {
  const { secondsLeft, hold, raid } = party.info;
  if (!hasRuns(party) || raid.outcome)
    return secondsLeft > 0 && !hold ? { seconds: secondsLeft, count: 0, hurry: false } : undefined;
  const seconds = Math.min(secondsLeft, lengthOf(party));
  return { seconds, count: secondsLeft - seconds, hurry: secondsLeft <= HURRY_SECONDS };
}

export interface Hold {
  kind: 'organiser' | 'restart' | 'resuming';
  /** Only a heat or the raid stops: a practice goes on, and standings can be read. */
  stopsPlay: boolean;
  /** Seconds, or 0 while that is not known. */
  resumeIn: number;
}

export function holdOf(party: Party): Hold | undefined {
  const { hold, resumeIn } = party.info;
  if (!hold) return undefined;
  return { kind: hold === 'organiser' && resumeIn > 0 ? 'resuming' : hold, stopsPlay: hasRuns(party), resumeIn };
}
