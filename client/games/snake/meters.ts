// What can be measured in a round. modes.ts chooses among these, and margins.ts draws them.
import t from '#text/snake';
import { TICK_RATE, toSeconds } from '../../../shared/core/units.ts';
import { closedRings, roomOf, roundTickOf } from '../../../shared/games/snake/board.ts';
import { chainOf, chainTimeOf, multiplierOf } from '../../../shared/games/snake/chains.ts';
import { NONE } from '../../../shared/games/snake/grid.ts';
import { quotaOf, secondsLeft } from '../../../shared/games/snake/rounds.ts';
import { digits, times } from '../../kit/numbers.ts';
import type { Colour } from '../../kit/palette.ts';
import type { SnakeFrame } from './snakes.ts';

/** Seconds left at which a clock turns red. */
export const URGENT = 10;

export interface Meter {
  label: string;
  reading: string;
  /** Under the reading. */
  note?: string;
  /** From 0 to 1. */
  level: number;
  colour: Colour;
}

export function foodMeter({ world, tuning }: SnakeFrame): Meter {
  const quota = quotaOf(world, tuning);
  const meter = { label: t.meters.food(), reading: digits(Math.min(world.eaten, quota)), colour: 'lime' } as const;
  return quota === Infinity
    ? { ...meter, level: world.players[0].length / roomOf(world, tuning) }
    : { ...meter, note: t.meters.quota({ quota }), level: world.eaten / quota };
}

export function clockMeter({ world, tuning }: SnakeFrame, label: string, urgent = URGENT): Meter {
  const left = secondsLeft(world);
  return {
    label,
    reading: digits(left),
    level: (left * TICK_RATE) / tuning.clock,
    colour: left <= urgent ? 'red' : 'violet',
  };
}

/** The time until the walls close in, and then the width that is left. */
export function wallsMeter(frame: SnakeFrame): Meter {
  const { tuning } = frame;
  const side = tuning.grid.side - 2 * closedRings(frame.world, frame);
  if (side === tuning.grid.side) return clockMeter(frame, t.meters.walls(), tuning.warningTime / TICK_RATE);
  return { label: t.meters.width(), reading: digits(side), level: side / tuning.grid.side, colour: 'red' };
}

/** Fills until a golden apple comes, and empties as it fades. */
export function goldenMeter({ world, tuning }: SnakeFrame): Meter {
  const { goldenEvery, goldenLife } = tuning;
  const tick = roundTickOf(world);
  const apple = world.apples.find(({ golden, cell }) => golden && cell !== NONE);
  if (apple)
    return {
      label: t.meters.gold(),
      reading: t.meters.now(),
      level: 1 - (tick - apple.grewAt) / goldenLife,
      colour: 'yellow',
    };
  const waited = Math.max(0, tick - world.beganAt) % goldenEvery;
  const reading = digits(toSeconds(goldenEvery - waited));
  return { label: t.meters.gold(), reading, level: waited / goldenEvery, colour: 'brown' };
}

/** A snake's multiplier, and the time left in its chain. */
export function chainMeter({ world, tuning, time }: SnakeFrame, player: number): Meter {
  const snake = world.players[player];
  const chain = chainOf(snake, world.tick);
  const level = chain === 0 ? 0 : (snake.chainEndsAt - time) / chainTimeOf(world, tuning, snake);
  return { label: t.meters.chain(), reading: times(multiplierOf(chain, tuning)), level, colour: 'orange' };
}
