// The arena as a list of stages, and those that run its clock and bring snakes on.
import { divide, type Point, range } from '../../../core/maths.ts';
import { roll, scramble, seededRng } from '../../../core/random.ts';
import { TICK_RATE } from '../../../core/units.ts';
import { decide } from '../../../match/outcome.ts';
import type { ModeRules } from '../../../match/ruleset.ts';
import { seats } from '../../../match/setup.ts';
import { countPresent } from '../../../match/world.ts';
import { lay } from '../body.ts';
import { dropTurnsWhenStalled } from '../close-calls.ts';
import type { SnakeEvent } from '../events.ts';
import { Direction, NONE } from '../grid.ts';
import { steerSnakes } from '../moving.ts';
import type { Tuning } from '../tuning.ts';
import { Phase, type Snake, type SnakeParams, type SnakeStage, type SnakeWorld } from '../world.ts';
import { acrossOf, beatOf, MIDDLE, placeFrom, reachAt, reachFor } from './board.ts';
import { growFood, layFood } from './food.ts';
import { moveCrowd, turnSafeSnakes } from './moving.ts';
import { CLOSING, OPENS_EVERY, SAFE_TIME } from './tuning.ts';

/** Snakes appear at least this far from a wall. */
const MARGIN = 4;
const LAST_SECONDS = 5;

function place(snake: Snake, { startLength }: Tuning, head: Point, movesAt: number): void {
  const { growth } = snake;
  // A trail is as long as the life that it records, and every copy of the world pays for it.
  snake.trail = [];
  lay(snake, head, Array(startLength).fill(head.x > MIDDLE.x ? Direction.left : Direction.right));
  Object.assign(snake, { phase: Phase.waiting, movesAt, turn: NONE, laterTurn: NONE, stalled: 0, slowness: 0 });
  Object.assign(snake, { growth, steered: snake.input, safeUntil: movesAt + SAFE_TIME });
}

/** Spreads the snakes evenly over the board, in an order that the seed draws. */
const start: SnakeStage = (world, { config, tuning }) => {
  const count = countPresent(world);
  world.reach = reachFor(count);
  world.leader = NONE;
  world.beganAt = tuning.firstWait;
  world.deadline = tuning.clock;
  const rows = Math.max(1, Math.round(Math.sqrt(count / 1.5)));
  const columns = Math.ceil(count / rows);
  const spread = (index: number, of: number, reach: number): number => divide((2 * index + 1 - of) * reach, of);
  const [spots, dice] = [range(rows * columns), seededRng(config.seed, 1)];
  for (const snake of world.players.filter(({ gone }) => !gone)) {
    const [spot] = spots.splice(roll(dice, spots.length), 1);
    const x = MIDDLE.x + spread(spot % columns, columns, acrossOf(world.reach) - MARGIN);
    // Those who face each other are on different rows.
    const y = MIDDLE.y + spread(divide(spot, columns), rows, world.reach - MARGIN) + (x > MIDDLE.x ? 1 : -1);
    place(snake, tuning, { x, y }, world.beganAt);
  }
};

/** Where a snake that is off the board will appear. It is known from the moment of a crash, so a view can point it out. */
export function entranceOf(world: SnakeWorld, { config, tuning }: SnakeParams, player: number): Point {
  const { crashes, crashedAt } = world.players[player];
  const bits = scramble(scramble(scramble(config.seed) + player) + crashes);
  const setsOffAt = (crashes > 0 ? crashedAt + tuning.awayTime : world.tick) + tuning.returnWait;
  return placeFrom(bits, reachAt(world, setsOffAt + SAFE_TIME), MARGIN);
}

/** Brings on whoever has just joined, and whoever has been away long enough after a crash. */
const admitSnakes: SnakeStage = (world, context) => {
  const { tuning, emit } = context;
  world.players.forEach((snake, player) => {
    const isBack = snake.phase === Phase.dead && world.tick >= snake.movesAt + tuning.awayTime;
    if (snake.gone || !(isBack || snake.length === 0)) return;
    const head = entranceOf(world, context, player);
    place(snake, tuning, head, world.tick + tuning.returnWait);
    emit('go', player, { ...head, player });
  });
};

/** The board opens as people join. It does not shrink as they leave, which would crash those who stay. */
const followCrowd: SnakeStage = (world) => {
  if (world.tick % OPENS_EVERY > 0 || world.tick >= world.deadline - CLOSING.time) return;
  if (world.reach < reachFor(countPresent(world))) world.reach++;
};

/** While the best score is shared, nobody leads. */
const crownLeader: SnakeStage = (world, { tuning }) => {
  if (world.tick % beatOf(tuning) > 0) return;
  let best = 0;
  world.leader = NONE;
  world.players.forEach(({ score, gone }, player) => {
    if (gone || score < best) return;
    world.leader = score > best ? player : NONE;
    best = score;
  });
};

const runClock: SnakeStage = (world, { emit, predictingFor }) => {
  const left = world.deadline - world.tick;
  if (left === CLOSING.time + CLOSING.warning) emit('close', 0);
  if (left > 0 && left <= LAST_SECONDS * TICK_RATE && left % TICK_RATE === 0) emit('warning', left);
  if (left > 0 || predictingFor) return;
  decide(world);
  emit('timeUp', 0);
};

/** Nothing moves after the deadline, where a prediction waits for the result. */
const untilDeadline =
  (stage: SnakeStage): SnakeStage =>
  (world, context) => {
    if (world.tick <= world.deadline) stage(world, context);
  };

export const arena: ModeRules<SnakeWorld, Tuning, SnakeEvent> = {
  seats: seats(2, 200),
  start: [start, layFood],
  countdown: [admitSnakes, steerSnakes],
  stages: [
    followCrowd,
    admitSnakes,
    dropTurnsWhenStalled,
    steerSnakes,
    turnSafeSnakes,
    untilDeadline(moveCrowd),
    growFood,
    crownLeader,
    runClock,
  ],
};
