// Moving rows. Where a row is follows from the clock, so it costs no bytes and is predicted exactly.
import { divide, sine } from '../../core/maths.ts';
import { type Breakout, SUBPIXELS } from './world.ts';

/** By the mark after a row of a wall: how far right of its place the row is at a time, in subpixels. */
export const MOTIONS: readonly { mark: string; name: string; shift(time: number): number }[] = [
  { mark: '', name: 'still', shift: () => 0 },
  { mark: '>', name: 'conveyor', shift: (time) => divide(time * SUBPIXELS * 3, 4) },
  { mark: '<', name: 'conveyor', shift: (time) => -divide(time * SUBPIXELS * 3, 4) },
  { mark: ')', name: 'swing', shift: (time) => sine(time * 0.75, 88 * SUBPIXELS) },
  { mark: '(', name: 'swing', shift: (time) => sine(time * 0.75, -88 * SUBPIXELS) },
  { mark: '~', name: 'patrol', shift: (time) => sine(time * 0.5, 176 * SUBPIXELS) },
];

export const isMoving = ({ motions }: Breakout, row: number): boolean => row < motions.length && motions[row] > 0;

/** In subpixels. A brick that leaves by one side comes back by the other. */
export const shiftOf = (world: Breakout, row: number, time: number): number =>
  isMoving(world, row) ? MOTIONS[world.motions[row]].shift(time) : 0;
