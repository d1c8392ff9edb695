import type { RoomSummary } from './api.ts';
import { isBetweenMatches } from './room.ts';

/** What is going on in a room, the best to watch first. `bots` also stand in for people who have all gone. */
export const ACTIVITIES = ['live', 'bots', 'paused', 'between'] as const;
export type Activity = (typeof ACTIVITIES)[number];

export function activityOf({ phase, present }: Pick<RoomSummary, 'phase' | 'present'>): Activity {
  if (isBetweenMatches(phase)) return 'between';
  if (phase === 'paused') return 'paused';
  return present > 0 ? 'live' : 'bots';
}
