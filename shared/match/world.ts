import { schema, t } from '@colyseus/schema';
import { type Input, unpack } from '../core/input.ts';
import { seconds } from '../core/units.ts';
import type { Plain } from '../sync/shape.ts';
import { DeliveriesState } from './deliveries.ts';

/** A player stays `late` for this long after their last late input: until it has arrived, and others have reacted. */
export const LATE_FOR = seconds(0.75);

/** What every game knows of a player. A game extends it with its ship, paddle or snake. */
export const PlayerState = schema(
  {
    score: t.uint32(),
    /** This tick's input and the one before, packed. */
    input: t.uint16(),
    previous: t.uint16(),
    /** Left the match for good. Rules and views treat them as absent. */
    gone: t.boolean(),
    /** Came first in a versus match. More than one is a draw. */
    won: t.boolean(),
    /** Their inputs came late, so others did not see what they did in time. It counts down to 0 once they are on time. */
    late: t.uint8(),
    /** From 0, or `NO_TEAM`. */
    team: t.int8(),
    /** The kinds of upgrade taken, in order. */
    upgrades: t.array('uint8'),
    /** May still take one of the offer, and has stayed on one for this many ticks. */
    choosing: t.boolean(),
    dwelt: t.uint8(),
  },
  'Player',
);
export type Player = Plain<typeof PlayerState>;

/** What every world has. A game extends it, and declares `players` as an array of its own kind of player. */
export const WorldState = schema(
  {
    /** The game's clock. It stands still during a countdown or a hold. */
    tick: t.uint32(),
    /** Steps for which the clock has stood still. */
    held: t.uint32(),
    /** Steps left of the platform's "3, 2, 1". */
    countdown: t.uint8(),
    /** Steps left of a gap that the game asked for, as between waves. */
    hold: t.uint16(),
    /** The tick at which this turn ends, or 0 outside `turns`. */
    stopAt: t.uint32(),
    random: t.uint32(),
    /** The lives of a solo player or a team, counting the one in play. */
    lives: t.uint8(),
    /** The wave, wall or round, from 0. */
    stage: t.uint16(),
    outcome: t.uint8(),
    /** `won` as a bit for each of the first eight players. Other programs may read it; 2UP does not. */
    winners: t.uint8(),
    deliveries: t.ref(DeliveriesState),
    /** The kinds of upgrade on offer, if any, and the tick at which they appeared. */
    offer: t.array('uint8'),
    offeredAt: t.uint32(),
  },
  'World',
);
export type World = Plain<typeof WorldState> & { players: Player[] };

/** How often a world has been stepped, whether or not its clock ran. */
export const stepsOf = (world: Pick<World, 'tick' | 'held'>): number => world.tick + world.held;

/** How many players have not left. */
export const countPresent = ({ players }: World): number =>
  players.reduce((count, { gone }) => count + (gone ? 0 : 1), 0);

/** The indexes of those players. */
export const presentIn = ({ players }: World): number[] =>
  [...players.keys()].filter((player) => !players[player].gone);

export const inputOf = (player: Player): Input => unpack(player.input);
const previousInputOf = (player: Player): Input => unpack(player.previous);

/** Whether fire went down on this tick. */
export const pressed = (player: Player): boolean => inputOf(player).fire && !previousInputOf(player).fire;
