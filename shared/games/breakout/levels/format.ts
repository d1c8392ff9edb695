// LBreakout2 level sets.

import t from '#text/reasons-levels';
import { decodeText } from '../../../core/decode-text.ts';
import { range } from '../../../core/maths.ts';
import { runAtOnce, type Steps } from '../../../core/steps.ts';
import type { LevelFormat } from '../../../match/game.ts';
import type { Level, LevelSet } from '../../../match/setup.ts';
import { LevelError } from '../../../protocol/level-error.ts';
import { type Cause, type Explained, explain } from '../../../protocol/reasons.ts';
import { BONUSES, BRICKS, CELLS, COLUMNS, placeOf, ROWS } from '../bricks.ts';
import { type Draft, parse } from './parse.ts';
import { label } from './text.ts';

const MAX_BYTES = 1024 * 1024;
/** A warning names no more levels than this. */
const MAX_NAMED = 10;
/** How sets are passed around, by the bytes that each kind of file starts with. */
const ARCHIVES = { gzip: [0x1f, 0x8b], zip: [0x50, 0x4b, 0x03, 0x04] };

/** LBreakout2's bonuses that we lack, and the letter of our nearest. Harm stays harm, and help stays help. */
const STAND_INS: Record<string, { name: string; letter: string }> = {
  g: { name: 'goldShower', letter: '3' },
  f: { name: 'freeze', letter: '-' },
  '~': { name: 'ghostPaddle', letter: '-' },
  '*': { name: 'explosiveBall', letter: 'm' },
  W: { name: 'weakBall', letter: '-' },
  c: { name: 'chaos', letter: '>' },
  d: { name: 'darkness', letter: '>' },
  j: { name: 'joker', letter: 'b' },
  '?': { name: 'random', letter: '1' },
  '!': { name: 'reset', letter: '0' },
  '&': { name: 'moreTime', letter: '1' },
  '}': { name: 'bonusMagnet', letter: '+' },
  '{': { name: 'malusMagnet', letter: '-' },
};

const BRICK_OF = new Map(BRICKS.map((brick) => [brick.letter, brick]));
const BONUS_LETTERS = new Set(BONUSES.map(({ letter }) => letter));

/** Keeps what the rules know, and notes in `replaced` each bonus that needed a stand-in. */
export function levelOf({ name, author, bricks, bonuses }: Draft, replaced = new Set<string>()): Level {
  const grid = Array<string>(2 * CELLS).fill('.');
  let count = 0;
  for (let cell = 0; cell < CELLS; cell++) {
    const brick = BRICK_OF.get(bricks[cell]);
    if (!brick || brick.kind === 'none') continue;
    grid[cell] = brick.letter;
    if (brick.hits > 0) count++;
    if (brick.kind === 'steel') continue;
    const bonus = bonuses[cell];
    if (BONUS_LETTERS.has(bonus)) grid[CELLS + cell] = bonus;
    else if (STAND_INS[bonus]) {
      grid[CELLS + cell] = STAND_INS[bonus].letter;
      replaced.add(bonus);
    }
  }
  return { name, author, bricks: count, grid: grid.join('') };
}

function warningsOf(levels: readonly Level[], replaced: ReadonlySet<string>): Explained[] {
  const causes = Object.entries(STAND_INS)
    .filter(([letter]) => replaced.has(letter))
    .map(
      ([, { name, letter }]): Cause<typeof t.warnings> => [
        'bonusReplaced',
        { bonus: name, gift: BONUSES[placeOf(BONUSES, letter)].gift },
      ],
    );
  const bare = levels.flatMap(({ bricks }, index) => (bricks === 0 ? [String(index + 1)] : []));
  const values = { count: bare.length, levels: bare.slice(0, MAX_NAMED) };
  if (bare.length > 0) causes.push([bare.length > MAX_NAMED ? 'manyLevelsSkipped' : 'levelsSkipped', values]);
  return causes.map((cause) => explain(t.warnings, cause));
}

function* readTextInSteps(text: string): Steps<LevelSet> {
  const replaced = new Set<string>();
  const levels: Level[] = [];
  for (const draft of yield* parse(text)) {
    levels.push(levelOf(draft, replaced));
    yield;
  }
  const notes = warningsOf(levels, replaced);
  return { levels, warnings: notes.map(({ message }) => message), ...(notes.length > 0 && { notes }) };
}

export const readText = (text: string): LevelSet => runAtOnce(readTextInSteps(text));

function* readInSteps(bytes: Uint8Array): Steps<LevelSet> {
  if (bytes.length > MAX_BYTES) throw new LevelError('setTooLarge');
  const [archive] = Object.entries(ARCHIVES).find(([, start]) => start.every((byte, at) => bytes[at] === byte)) ?? [];
  if (archive) throw new LevelError('setIsArchive', { archive });
  return yield* readTextInSteps(decodeText(bytes));
}

const rowsOf = (letters: string): string[] =>
  range(ROWS).map((row) => letters.slice(row * COLUMNS, (row + 1) * COLUMNS));

export const lbreakout2: LevelFormat = {
  read: (bytes) => runAtOnce(readInSteps(bytes)),
  readInSteps,

  write(levels) {
    const lines = levels.flatMap(({ author, name, grid }) => [
      ...['Level:', author, name],
      ...['Bricks:', ...rowsOf(grid)],
      ...['Bonus:', ...rowsOf(grid.slice(CELLS))],
    ]);
    return `${['Version: 1.00', ...lines].join('\n')}\n`;
  },

  accepts({ name, author, bricks, grid }) {
    const read = levelOf({ name, author, bricks: grid, bonuses: grid.slice(CELLS) });
    return read.grid === grid && read.bricks === bricks && label(name) === name && label(author) === author;
  },
};
