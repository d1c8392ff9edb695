// What each wave holds.
import { range } from '../../core/maths.ts';

export interface Wave {
  /** The formation's rows from the top, at this width: `o` plain, `A` armoured, `S` splitter, `.` empty. */
  rows(columns: number): string[];
  /** The percentage of bombs that are fast and aimed. */
  bolts: number;
  saucer: boolean;
  mother: boolean;
}

/** Each pattern repeats inward from both ends of its row, so that any width is symmetric. */
const tiled =
  (...patterns: string[]): Wave['rows'] =>
  (columns) =>
    patterns.map((pattern) =>
      range(columns)
        .map((column) => pattern[Math.min(column, columns - 1 - column) % pattern.length])
        .join(''),
    );

const PLAIN: Wave = { rows: tiled('o', 'o', 'o', 'o', 'o'), bolts: 0, saucer: true, mother: false };

export const WAVES_1: readonly Wave[] = [
  PLAIN,
  { ...PLAIN, rows: tiled('o', 'o', 'AooA', 'oAAo', 'o'), bolts: 20 },
  { ...PLAIN, rows: tiled('o', 'oSo', 'o', 'Soo', 'o'), bolts: 30 },
  { ...PLAIN, rows: tiled('A', 'ooS', 'o', 'oSo', 'Aoo'), bolts: 40 },
  { rows: tiled('oSo', 'A'), bolts: 30, saucer: false, mother: true },
];

/** A round of versus has an odd number of rows, so that there is a middle one. */
export const ROUNDS_1: readonly Wave[] = [{ ...PLAIN, saucer: false }];
