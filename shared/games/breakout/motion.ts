// Moving rows. Where a row is follows from the clock, so it costs no bytes and is predicted exactly.
import { divide, sine } from '../../core/maths.ts';
import { type Breakout, SUBPIXELS } from './world.ts';

/** In ticks, the time that a conveyor takes to move by three bricks. */
const CONVEYOR_TIME = 176;

/** By the mark after a row of a wall: how far right of its place the row is at a time, given a brick's width. */
export const MOTIONS: readonly { mark: string; name: string; shift(time: number, brick: number): number }[] = [
  { mark: '', name: 'still', shift: () => 0 },
  { mark: '>', name: 'conveyor', shift: (time, brick) => divide(time * 3 * brick, CONVEYOR_TIME) },
  { mark: '<', name: 'conveyor', shift: (time, brick) => -divide(time * 3 * brick, CONVEYOR_TIME) },
  { mark: ')', name: 'swing', shift: (time, brick) => sine(time * 0.75, 2 * brick) },
  { mark: '(', name: 'swing', shift: (time, brick) => sine(time * 0.75, -2 * brick) },
  { mark: '~', name: 'patrol', shift: (time, brick) => sine(time * 0.5, 4 * brick) },
];

export const isMoving = ({ motions }: Breakout, row: number): boolean => row < motions.length && motions[row] > 0;

/** In subpixels. A brick that leaves by one side comes back by the other. */
export const shiftOf = (world: Breakout, row: number, time: number, { brickWidth }: { brickWidth: number }): number =>
  isMoving(world, row) ? MOTIONS[world.motions[row]].shift(time, brickWidth * SUBPIXELS) : 0;
