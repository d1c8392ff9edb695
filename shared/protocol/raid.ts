// The raid, a party's finale in which the whole room fights one mother ship.
import { schema, t } from '@colyseus/schema';
import type { Game } from '../match/game.ts';
import type { World } from '../match/world.ts';
import type { Plain } from '../sync/shape.ts';

export const RAID_SECONDS = 90;
export const RAID_PHASES = 3;

/** What each guest plays: a heat, whose score is the damage done. Its gift revives. */
export interface RaidGame extends Game {
  /** Ticks until this world's player is back without help, or 0 while they are in play. */
  downFor(world: World): number;
}

export const RaidState = schema(
  {
    /** From 1, or 0 outside a raid. */
    phase: t.uint8(),
    /** In thousandths, of which each phase has an equal share. */
    health: t.uint16(),
    /** Her next attack is about to land. */
    attacking: t.boolean(),
    /** How many are in the fight, and how many of them are down. */
    crew: t.uint16(),
    down: t.uint16(),
    outcome: t.string<'' | 'won' | 'escaped'>(),
  },
  'Raid',
);
export type RaidInfo = Plain<typeof RaidState>;
