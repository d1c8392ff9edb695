// The run that a room's player is racing. Only their tab knows of it.

import { signal } from '@preact/signals';
import { tabStore } from './store.ts';

/** An earlier run to beat: its score at each second of the game's clock. */
export interface Rival {
  name: string;
  scores: number[];
}

export interface Challenge extends Rival {
  seed: number;
  /** The replay's id, if the run was found for the player rather than chosen by them. */
  foundId?: string;
  /** The replay file, for the ghost. */
  replay?: string;
  /** The loaded levels that the run was played on, as a file that is still to be loaded. */
  levels?: string;
}

/** By room code. A long replay may not fit in the tab's storage, and then lasts only until a reload. */
const known = signal<Record<string, Partial<Challenge>>>({});

export function challengeIn(code: string): Partial<Challenge> {
  known.value[code] ??= tabStore.read(`challenge.${code}`, {});
  return known.value[code];
}

export function setChallenge(code: string, run: Partial<Challenge>): void {
  known.value = { ...known.peek(), [code]: run };
  tabStore.write(`challenge.${code}`, run);
}
