// What a cell of the wall can hold, by its letter in an LBreakout2 level.
import type { Power } from './world.ts';

export const COLUMNS = 14;
export const ROWS = 18;
export const CELLS = COLUMNS * ROWS;

export interface Brick {
  letter: string;
  /** Only a fireball breaks `stone`, and `bumper` is stone that sends a ball off at random. Nothing breaks `steel`. */
  kind:
    | 'none'
    | 'plain'
    | 'tough'
    | 'hidden'
    | 'healing'
    | 'exploding'
    | 'growing'
    | 'stone'
    | 'bumper'
    | 'steel'
    | 'boss'
    | 'lock'
    | 'rubble';
  /** How many hits break it, or 0 if it need not be broken. */
  hits: number;
  /** Whether it stops a fireball. */
  fireproof?: boolean;
}

const alike = (letters: string, kind: Brick['kind'], hits: number): Brick[] =>
  [...letters].map((letter) => ({ letter, kind, hits }));
const graded = (letters: string, kind: Brick['kind']): Brick[] =>
  [...letters].map((letter, index) => ({ letter, kind, hits: index + 1 }));

export const BRICKS: readonly Brick[] = [
  ...alike('.', 'none', 0),
  ...alike('defghijkFGHIJK', 'plain', 1),
  ...graded('abc', 'tough'),
  ...graded('xyz', 'healing'),
  ...alike('v', 'hidden', 4),
  ...alike('*', 'exploding', 1),
  ...alike('!', 'growing', 1),
  ...alike('#', 'stone', 0),
  ...alike('@', 'bumper', 0),
  { letter: 'E', kind: 'steel', hits: 0, fireproof: true },
];

/** With those that only our own walls have. */
const ALL_BRICKS: readonly Brick[] = [
  ...BRICKS,
  { letter: 'B', kind: 'boss', hits: 1, fireproof: true },
  { letter: 'L', kind: 'lock', hits: 4, fireproof: true },
  ...alike('R', 'rubble', 1),
];

export type Gift = Power | 'points' | 'ball' | 'floor' | 'life';

export const isHarmful = (gift: Gift): boolean => gift === 'narrow' || gift === 'fast';

/** What a brick can drop. Six of them are points, and `letter` is then the prize's rank. */
export const BONUSES: readonly { letter: string; gift: Gift }[] = [
  { letter: '.', gift: 'points' },
  ...[...'012345'].map((letter) => ({ letter, gift: 'points' as const })),
  { letter: '+', gift: 'wide' },
  { letter: '-', gift: 'narrow' },
  { letter: '<', gift: 'slow' },
  { letter: '>', gift: 'fast' },
  { letter: 's', gift: 'catch' },
  { letter: 'b', gift: 'ball' },
  { letter: 'p', gift: 'laser' },
  { letter: 'm', gift: 'fireball' },
  { letter: 'w', gift: 'floor' },
  { letter: 'l', gift: 'life' },
];

/** A letter's place in BRICKS or BONUSES. The first of each, and so any unknown letter, is nothing. */
export const placeOf = (list: readonly { letter: string }[], wanted: string): number =>
  Math.max(
    0,
    list.findIndex(({ letter }) => letter === wanted),
  );

// A cell is five bits of brick, five of bonus, and then the hits that it has taken. An empty cell is 0.
const BONUS = 32;
export const DENT = 32 * BONUS;

export const cellOf = (brick: string, bonus = '.'): number =>
  placeOf(ALL_BRICKS, brick) + BONUS * placeOf(BONUSES, bonus);
export const brickIn = (cell: number): Brick => ALL_BRICKS[cell % BONUS];
export const bonusIn = (cell: number): number => Math.floor((cell % DENT) / BONUS);
export const dentsIn = (cell: number): number => Math.floor(cell / DENT);

/** A level's `grid` is a letter for each cell's brick, and then one for each cell's bonus. */
export const cellsOf = (grid: string): number[] =>
  Array.from({ length: CELLS }, (_, index) => cellOf(grid[index], grid[CELLS + index]));

export const countBricks = (cells: readonly number[]): number =>
  cells.reduce((count, cell) => count + (cell > 0 && brickIn(cell).hits > 0 ? 1 : 0), 0);
