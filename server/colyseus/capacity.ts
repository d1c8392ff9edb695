// What this process holds, and whether it takes more. Rooms that it takes over are never refused.

import { minutes } from '../../shared/core/units.ts';
import { closeFrame } from '../core/refusal.ts';
import type { Settings } from '../core/settings.ts';
import type { Load, LoadMeter } from '../process/load-meter.ts';
import { declined } from './declined.ts';
import type { Listing } from './listing.ts';

/** A full server may close a room that nobody has entered in this time, so that empty ones cannot crowd out real ones. */
const UNUSED_FOR = minutes(1);

/** Roughly what each thing costs in play, where a player who sends an input on every tick is 1. */
export const WEIGHT = {
  match: 0.5,
  player: 1,
  /** A player who sends batches, and what each other seat adds to that in relays. */
  pacedPlayer: 0.4,
  partner: 0.2,
  /** Either kind in a crowd, whose patches are few and carry its relays (`bench arena`). */
  crowdPlayer: 0.35,
  guest: 0.3,
  bot: 0.2,
  /** At 30 patches a second or in a crowd, and at 5. */
  spectator: 0.2,
  pacedSpectator: 0.05,
};

/** The largest party that the weights were measured for. A host who allows a larger one has a faster machine. */
const MEASURED_GUESTS = 500;

/** What a party weighs in its busiest heat. */
export const peakOf = (guests: number, { MAX_GUESTS }: Settings): number =>
  WEIGHT.match + guests * WEIGHT.guest * Math.min(1, MEASURED_GUESTS / MAX_GUESTS);

export interface Usage extends Partial<Load> {
  /** Counted against MAX_MATCHES. */
  matches: number;
  players: number;
  spectators: number;
  /** The part of `reserved` that is at work now. */
  inHeat?: number;
}

/** A room of any kind in this process. */
interface LocalRoom {
  listing: Listing;
  usage: Usage;
  /** Ticks since it opened, or 0 once anyone has joined. */
  unusedFor: number;
  close(code: number, reason: string): Promise<void>;
}

interface Limits {
  settings: Settings;
  load: LoadMeter;
}

export const localRooms = new Set<LocalRoom>();

export function totalUsage(): Required<Usage> & { rooms: number } {
  const total = { rooms: localRooms.size, matches: 0, players: 0, spectators: 0, weight: 0, reserved: 0, inHeat: 0 };
  for (const { usage } of localRooms) {
    total.matches += usage.matches;
    total.players += usage.players;
    total.spectators += usage.spectators;
    total.weight += usage.weight ?? 0;
    total.reserved += usage.reserved ?? 0;
    total.inHeat += usage.inHeat ?? 0;
  }
  return total;
}

export function sampleLoad(load: LoadMeter): void {
  const { weight, inHeat } = totalUsage();
  load.sample({ weight, reserved: inHeat });
}

/** Whether this much more can start without slowing what is in play. */
export function hasSpaceFor(
  { settings, load }: Limits,
  { matches, weight = 0, reserved = 0 }: Pick<Usage, 'matches' | keyof Load>,
): boolean {
  const used = totalUsage();
  if (matches > 0 && used.matches + matches > settings.MAX_MATCHES) return false;
  return load.allows({ weight: used.weight + weight, reserved: used.reserved + reserved }, settings.MAX_LOAD_PERCENT);
}

/** Throws if this process cannot take a new room that will come to `peak`. */
export function makeSpace(limits: Limits, peak: Partial<Load>): void {
  if (!hasSpaceFor(limits, { matches: 1, ...peak })) throw declined('full');
  if (localRooms.size < limits.settings.MAX_ROOMS) return;
  const idle = [...localRooms].find(({ unusedFor }) => unusedFor > UNUSED_FOR);
  if (!idle) throw declined('full');
  localRooms.delete(idle);
  void idle.close(...closeFrame('nobodyCame'));
}

/** This process's load against its limits, as plain data. */
export function loadReport(limits: Limits) {
  const { weight, reserved, inHeat: _, ...counts } = totalUsage();
  const { MAX_LOAD_PERCENT, MAX_MATCHES, MAX_ROOMS } = limits.settings;
  return {
    ...counts,
    loadPercent: Math.round(limits.load.predict({ weight, reserved }) * 100),
    ...{ maxLoadPercent: MAX_LOAD_PERCENT, maxMatches: MAX_MATCHES, maxRooms: MAX_ROOMS },
    full: !hasSpaceFor(limits, { matches: 1, weight: WEIGHT.match + WEIGHT.player }),
  };
}
