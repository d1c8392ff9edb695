// How long is left, and why does the clock stand still?
import type { Party } from './party.ts';

const HURRY_SECONDS = 10;

export interface Clock {
  /** In a heat, those left to play, without its countdown. */
  seconds: number;
  /** What is left of a heat's countdown. */
  count: number;
  /** A heat is in its last seconds. */
  hurry: boolean;
}

/** Undefined where a stage has no end in sight. */
export function clockOf({ info: { stage, secondsLeft, heatSeconds, hold } }: Party): Clock | undefined {
  if (stage !== 'heat') return secondsLeft > 0 && !hold ? { seconds: secondsLeft, count: 0, hurry: false } : undefined;
  const seconds = Math.min(secondsLeft, heatSeconds);
  return { seconds, count: secondsLeft - seconds, hurry: secondsLeft <= HURRY_SECONDS };
}

export interface Hold {
  kind: 'organiser' | 'restart' | 'resuming';
  /** Only a heat stops: a practice goes on, and standings can be read. */
  stopsPlay: boolean;
  /** Seconds, or 0 while that is not known. */
  resumeIn: number;
}

export function holdOf({ info: { hold, resumeIn, stage } }: Party): Hold | undefined {
  if (!hold) return undefined;
  return { kind: hold === 'organiser' && resumeIn > 0 ? 'resuming' : hold, stopsPlay: stage === 'heat', resumeIn };
}
