import { schema, t } from '@colyseus/schema';
import { PlayerState, WorldState } from '../../match/world.ts';
import type { Plain } from '../../sync/shape.ts';

/**
 * `blocked` and `beaten` are crashes that have cost nothing yet: into something, and head to head. The true
 * simulation makes them `dead` within the tick. In a prediction they last, so the snake waits where it struck.
 */
export const Phase = { waiting: 0, moving: 1, blocked: 2, beaten: 3, dead: 4 } as const;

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
  },
  'Snake',
);
export type Snake = Plain<typeof SnakeState>;

const AppleState = schema(
  {
    /** `NONE` while it is off the board. */
    cell: t.int16(),
    /** The only player who can eat it, or `NONE`. */
    owner: t.int8(),
    golden: t.boolean(),
    /** How many apples this slot has borne. */
    crop: t.uint16(),
    grewAt: t.uint32(),
  },
  'SnakeApple',
);
export type Apple = Plain<typeof AppleState>;

export const SnakeWorldState = WorldState.extend(
  {
    players: t.array(SnakeState),
    apples: t.array(AppleState),
    /** Apples eaten in this round. A co-op stage and a whole solo game are rounds too. */
    eaten: t.uint16(),
    beganAt: t.uint32(),
    /** The tick at which a lone snake starves, a team's time is up, or a versus board starts to close. */
    deadline: t.uint32(),
    /** The tick at which this round was settled, or 0. */
    endedAt: t.uint32(),
  },
  'SnakeWorld',
);
export type SnakeWorld = Plain<typeof SnakeWorldState>;

export const isAlive = (snake: Snake): boolean => !snake.gone && snake.phase !== Phase.dead;
export const hasCrashed = (snake: Snake): boolean => snake.phase === Phase.blocked || snake.phase === Phase.beaten;
export const isSteerable = (snake: Snake): boolean => isAlive(snake) && !hasCrashed(snake);
export const canEat = (apple: Apple, player: number): boolean => apple.owner < 0 || apple.owner === player;
