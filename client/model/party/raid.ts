// How does the raid stand?
import { RAID_PHASES } from '../../../shared/protocol/raid.ts';
import type { Party } from './party.ts';

/** What the room is being told, if anything. `share` is how much of her strength it took. */
export function raidCallOf({
  info: { raid },
}: Party): { kind: 'attack' | 'won' | 'escaped'; share: number } | undefined {
  const kind = raid.outcome || (raid.attacking && 'attack');
  // Rounded down, so that a near miss never reads as all of it.
  return kind ? { kind, share: Math.floor((1000 - raid.health) / 10) / 100 } : undefined;
}

/** How much is left of each phase, from 0 to 1, the last phase first: her health runs out towards the start of its bar. */
export const phasesOf = ({ info: { raid } }: Party): number[] =>
  Array.from({ length: RAID_PHASES }, (_, at) => Math.min(1, Math.max(0, (raid.health * RAID_PHASES) / 1000 - at)));
