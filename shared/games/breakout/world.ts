import { schema, t } from '@colyseus/schema';
import { PlayerState, WorldState } from '../../match/world.ts';
import type { Plain } from '../../sync/shape.ts';

/** Balls move in thirty-seconds of a pixel. Everything else is in whole pixels. */
export const SUBPIXELS = 32;

/** In place of a player. As a ball's or a bolt's `owner`, it marks a free slot. */
export const NOBODY = -1;

const PaddleState = PlayerState.extend(
  {
    x: t.int16(),
    /** The speed that the keys have built up. Right is positive. */
    run: t.int8(),
    /** The tick at which a new ball arrives, or 0. */
    serveAt: t.uint32(),
    /** The tick at which each `Power` wears off. */
    until: t.array('uint32'),
    /** In versus, bricks broken toward the next floor. */
    bricks: t.uint8(),
    /** From rules 2: bricks broken in this match, and returns of another player's ball. */
    broken: t.uint32(),
    saves: t.uint16(),
    /** Where it stood when upgrades were offered. */
    parked: t.int16(),
  },
  'BreakoutPaddle',
);

/** A ball is its last bounce, so it costs no bytes in flight. */
export const BallState = schema(
  {
    /** Whose colour it has, and whom its bricks count for. */
    owner: t.int8(),
    /** Whose paddle it rests on, or NOBODY. While it rests, `x` is from the middle of that paddle. */
    holder: t.int8(),
    x: t.int16(),
    y: t.int16(),
    since: t.uint32(),
    /** Degrees from the vertical. Right is positive. */
    lean: t.int8(),
    down: t.boolean(),
    /** Subpixels a tick. */
    speed: t.uint16(),
    /** Bricks broken since it left a paddle. */
    combo: t.uint8(),
    /** Bounces since it last damaged a brick or was nudged. */
    idle: t.uint8(),
    /** Tells it from the ball that had its slot before, so that it is not drawn gliding in from where that was lost. */
    odd: t.boolean(),
    /** It last left the paddle of a player who was late. */
    late: t.boolean(),
    /** How often in a row it has gone from one player's paddle to another's. */
    passes: t.uint8(),
  },
  'BreakoutBall',
);

/** Where and when it was freed. `bonus` is 0 in a free slot. `shift` is how far its row had moved, in pixels. */
const CapsuleState = schema(
  { bonus: t.uint8(), cell: t.uint8(), since: t.uint32(), down: t.boolean(), shift: t.int16() },
  'BreakoutCapsule',
);
const BoltState = schema({ owner: t.int8(), x: t.int16(), since: t.uint32() }, 'BreakoutBolt');
/** A broken exploding brick, about to go off. `at` is 0 in a free slot. */
const FuseState = schema({ player: t.int8(), cell: t.uint8(), at: t.uint32() }, 'BreakoutFuse');
/** Where and when a boss threw it, and its speed to the right in subpixels a tick. `since` is 0 in a free slot. */
const SparkState = schema({ x: t.int16(), drift: t.int16(), since: t.uint32() }, 'BreakoutSpark');
/** `player` has its key, and is NOBODY once its cage is open. It is `turned` if they opened it. */
const LockState = schema({ cell: t.uint8(), player: t.int8(), turned: t.boolean() }, 'BreakoutLock');

export const BreakoutState = WorldState.extend(
  {
    players: t.array(PaddleState),
    balls: t.array(BallState),
    capsules: t.array(CapsuleState),
    bolts: t.array(BoltState),
    fuses: t.array(FuseState),
    /** The wall, row by row. bricks.ts packs each cell. */
    cells: t.array('uint16'),
    /** Bricks that must still be broken. */
    left: t.uint8(),
    /** A bit for each `End` that has a floor. */
    floors: t.uint8(),
    /** The tick at which this wall was built. In versus, once it is down, the tick at which the next will be. */
    builtAt: t.uint32(),
    /** The tick since which the balls have been quickening. */
    calmAt: t.uint32(),
    /** The tick at which a player last made headway on the wall. */
    hitAt: t.uint32(),
    /** What the last wall paid each player for speed. */
    timeBonus: t.uint16(),

    // From rules 2.
    /** Each row's place in MOTIONS, down to the last row that moves. */
    motions: t.array('uint8'),
    /** The tick at which the net stops mending itself. */
    netUntil: t.uint16(),
    /** Bricks broken since a ball last got past: now, at best, and toward the next fireball. */
    chain: t.uint16(),
    bestChain: t.uint16(),
    charge: t.uint8(),
    /** Which boss is on the field, from 1, and the tick at which it was last hit. */
    boss: t.uint8(),
    bossHealth: t.uint8(),
    bossHitAt: t.uint32(),
    sparks: t.array(SparkState),

    // From rules 3.
    /** In pairs, each with a cage between them. */
    locks: t.array(LockState),
  },
  'Breakout',
);

export type Breakout = Plain<typeof BreakoutState>;
export type Paddle = Breakout['players'][number];
export type Ball = Breakout['balls'][number];
export type Capsule = Breakout['capsules'][number];
export type Bolt = Breakout['bolts'][number];
export type Spark = Breakout['sparks'][number];
export type Lock = Breakout['locks'][number];

export const inPlay = (thing: Ball | Bolt): boolean => thing.owner !== NOBODY;
export const isFree = (thing: Ball | Bolt): boolean => thing.owner === NOBODY;
export const inFlight = (ball: Ball): boolean => inPlay(ball) && ball.holder === NOBODY;

/** The capsules whose effect lasts a while. */
export const POWERS = ['wide', 'narrow', 'slow', 'fast', 'catch', 'laser', 'fireball'] as const;
export type Power = (typeof POWERS)[number];

export const has = (paddle: Paddle, power: Power, tick: number): boolean =>
  !paddle.gone && paddle.until[POWERS.indexOf(power)] > tick;

const OPPOSITES: Partial<Record<Power, Power>> = { wide: 'narrow', narrow: 'wide', slow: 'fast', fast: 'slow' };

/** Gives a power until a tick, and ends its opposite. */
export function grant(paddle: Paddle, power: Power, until: number): void {
  paddle.until[POWERS.indexOf(power)] = until;
  const opposite = OPPOSITES[power];
  if (opposite) paddle.until[POWERS.indexOf(opposite)] = 0;
}
