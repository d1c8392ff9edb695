import { schema, t } from '@colyseus/schema';
import type { Context, Stage, WorldParams } from '../../match/stage.ts';
import { PlayerState, WorldState } from '../../match/world.ts';
import type { Plain } from '../../sync/shape.ts';
import type { SnakeEvent } from './events.ts';
import type { Tuning } from './tuning.ts';

/**
 * `blocked` and `beaten` are crashes that have cost nothing yet: into something, and head to head. The true
 * simulation makes them `dead` within the tick. Where that is only a guess they last, and the snake waits where it struck.
 */
export const Phase = { waiting: 0, moving: 1, blocked: 2, beaten: 3, dead: 4 } as const;

/** A pass through a portal: the move at this place in the trail began this many columns and rows from the last. */
const JumpState = schema({ place: t.uint16(), dx: t.int8(), dy: t.int8() }, 'SnakeJump');
export type Jump = Plain<typeof JumpState>;

const SnakeState = PlayerState.extend(
  {
    phase: t.uint8(),
    /** The head's column and row. They count on past an edge that wraps, so that a glide never jumps. */
    x: t.int32(),
    y: t.int32(),
    length: t.uint16(),
    /** Segments eaten but not yet grown. */
    growth: t.uint8(),
    /** The latest moves, and the place of the newest among them: see body.ts. */
    trail: t.array('uint32'),
    newest: t.uint16(),
    /** The tick of the next step, or of the crash. */
    movesAt: t.uint32(),
    /** The directions to take on the next step and on the one after, or `NONE`. */
    turn: t.int8(),
    laterTurn: t.int8(),
    /** The input that steering last saw. Unlike `previous`, it is not overwritten during a countdown. */
    steered: t.uint16(),

    // Since rules 2.
    /** How many ticks longer than `tuning.stepTime` the current step takes. */
    slowness: t.int8(),
    /** How many ticks it has been held before an obstacle. */
    stalled: t.uint8(),
    /** The portals that its body is still passing through, oldest first. */
    jumps: t.array(JumpState),
    /** How much it has eaten in a row, and the tick at which that lapses. */
    chain: t.uint16(),
    chainEndsAt: t.uint32(),
    /** Whether a near miss would pay. Eating sets it. */
    nearMissReady: t.boolean(),
    /** From a handicap: how many more crashes it is steered out of in this round. */
    shields: t.uint8(),
    /** Counted over the match. */
    meals: t.uint16(),
    bestChain: t.uint16(),
    nearMisses: t.uint16(),

    // Since rules 3.
    /** How many cells it has moved while `late`. Its player has not seen as many of a rival's. */
    blindFor: t.uint8(),

    // In an arena.
    /** The tick until which it passes through everything. */
    safeUntil: t.uint32(),
    /** What sprinting or being a ghost has cost since it last lost a segment. */
    effort: t.uint8(),
    /** Its last crash: when, into which player or `WALL`, whether head to head, and what that player won by it. */
    crashedAt: t.uint32(),
    struck: t.int16(),
    headOn: t.boolean(),
    price: t.uint16(),
    /** Counted over the match. */
    crashes: t.uint16(),
    cutOffs: t.uint16(),
    longest: t.uint8(),
  },
  'Snake',
);
export type Snake = Plain<typeof SnakeState>;

export const AppleState = schema(
  {
    /** `NONE` while it is off the board. */
    cell: t.int16(),
    /** The only player who can eat it, or `NONE`. */
    owner: t.int8(),
    golden: t.boolean(),
    /** How many apples this slot has had. */
    crop: t.uint16(),
    grewAt: t.uint32(),

    // Since rules 2.
    /** Not an apple, but the key to the gates. */
    key: t.boolean(),
    /** How often it has fled, and the direction and tick of the latest hop. */
    hops: t.uint8(),
    way: t.uint8(),
    hoppedAt: t.uint32(),
  },
  'SnakeApple',
);
export type Apple = Plain<typeof AppleState>;

export const PrizeKind = { melon: 0, mouse: 1, egg: 2, rock: 3, present: 4 } as const;

/** Something that lies on the board for a while. Since rules 3. */
const PrizeState = schema(
  {
    kind: t.uint8(),
    cell: t.int16(),
    grewAt: t.uint32(),
    fadesAt: t.uint32(),
    /** The cell that opens a melon's cage, and the player whose egg it is. Otherwise `NONE`. */
    plate: t.int16(),
    owner: t.int8(),
    /** A bit for each player who has opened the cage or cornered the mouse, until `heldUntil`. A rock cracks then. */
    helpers: t.uint8(),
    heldUntil: t.uint32(),
    /** As for an apple that flees. */
    hops: t.uint8(),
    way: t.uint8(),
    hoppedAt: t.uint32(),
  },
  'SnakePrize',
);
export type Prize = Plain<typeof PrizeState>;

export const SnakeWorldState = WorldState.extend(
  {
    players: t.array(SnakeState),
    apples: t.array(AppleState),
    /** Apples eaten in this round. A co-op stage and a whole solo game are rounds too. */
    eaten: t.uint16(),
    beganAt: t.uint32(),
    /** The tick at which a lone snake starves, a team's time is up, a versus board starts to close, or a heat's changes. */
    deadline: t.uint32(),
    /** The tick at which this round was settled, or 0. */
    endedAt: t.uint32(),

    // Since rules 2.
    /** The tick until which a board that has appeared mid-play is only a preview. */
    solidAt: t.uint32(),
    /** Whether this board's gates are open, and a bit for each of its gems that is gone. */
    unlocked: t.boolean(),
    gemsTaken: t.uint32(),

    // Since rules 3.
    prizes: t.array(PrizeState),

    // In an arena.
    /** How many rows the board has above and below its middle, before it closes. */
    reach: t.uint8(),
    /** See arena/food.ts. */
    food: t.array('uint32'),
    /** The player with the best score, or `NONE`. */
    leader: t.int16(),
  },
  'SnakeWorld',
);
export type SnakeWorld = Plain<typeof SnakeWorldState>;

export const isAlive = (snake: Snake): boolean => !snake.gone && snake.phase !== Phase.dead;
export const hasCrashed = (snake: Snake): boolean => snake.phase === Phase.blocked || snake.phase === Phase.beaten;
export const isSteerable = (snake: Snake): boolean => isAlive(snake) && !hasCrashed(snake);
export const canEat = (apple: Apple, player: number): boolean => apple.owner < 0 || apple.owner === player;

export type SnakeStage = Stage<SnakeWorld, Tuning, SnakeEvent>;
export type SnakeContext = Context<Tuning, SnakeEvent>;
export type SnakeParams = WorldParams<Tuning>;
