// The layout of an LBreakout2 level set. What its letters mean is for format.ts.
import type { Steps } from '../../../core/steps.ts';
import { LevelError } from '../../../protocol/level-error.ts';
import { COLUMNS, ROWS } from '../bricks.ts';
import { label } from './text.ts';

export const MAX_LEVELS = 1000;
/** Far more than a row or a name uses. The rest of a line is ignored, so that no one line takes long to read. */
const LONGEST_LINE = 1000;

/** A level as it was written, with a letter for each cell. */
export interface Draft {
  author: string;
  name: string;
  bricks: string;
  bonuses: string;
}

const keywordOf = (line: string): string | undefined =>
  /^(level|bricks|bonus)\s*:$/i.exec(line.trim())?.[1].toLowerCase();
const isBlank = (line: string): boolean => line.trim() === '' || label(line) === '';
const isVersion = (line: string): boolean => /^\p{Cf}*version\s*:/iu.test(line.trim());
const isBinary = (text: string): boolean => /(?!\s)\p{Cc}/u.test(text.slice(0, LONGEST_LINE));

function* linesOf(text: string): Generator<string, undefined> {
  for (const [, line, end] of text.matchAll(/([^\r\n]*)(\r\n|\r|\n|$)/g)) {
    yield line.slice(0, LONGEST_LINE);
    if (!end) return;
  }
}

/** Throws a LevelError. Inside a level a blank line is an empty name or row, so lines are taken by position. */
export function* parse(text: string): Steps<Draft[]> {
  const lines = linesOf(text);
  /** Undefined at the end of the file. */
  let next = lines.next().value;
  const drafts: Draft[] = [];
  /** Lines taken so far, and so also the number of the last one. */
  let taken = 0;
  let trimsRows = false;

  /** `at` says what was to come next: a keyword's line, a row under it, the author or the title. */
  const cutOff = (at: string, keyword = 'Level', row = 0): LevelError =>
    new LevelError('setCutOff', { line: taken, level: drafts.length + 1, at, keyword, row });

  function take(...what: Parameters<typeof cutOff>): string {
    if (next === undefined) throw cutOff(...what);
    const line = next;
    next = lines.next().value;
    taken++;
    return line;
  }

  /** Passes over lines, and says whether any are left. */
  function* skip(isSkipped: (line: string) => boolean): Steps<boolean> {
    while (next !== undefined && isSkipped(next)) {
      take('blank');
      yield;
    }
    return next !== undefined;
  }

  function* expect(keyword: string): Steps<void> {
    yield* skip(isBlank);
    const line = take('keyword', keyword);
    if (keywordOf(line) === keyword.toLowerCase()) return;
    if (next === undefined && keyword.startsWith(line)) throw cutOff('keyword', keyword);
    const first = drafts.length === 0 && keyword === 'Level';
    if (first && isBinary(text)) throw new LevelError('setNotText');
    throw new LevelError('unexpectedLine', { line: taken, keyword, found: label(line), first });
  }

  function* grid(keyword: string): Steps<string> {
    yield* expect(keyword);
    let letters = '';
    for (let row = 1; row <= ROWS; row++) {
      const line = take('row', keyword, row);
      if (keywordOf(line))
        throw new LevelError('tooFewRows', {
          line: taken,
          level: drafts.length + 1,
          keyword,
          rows: row - 1,
          wanted: ROWS,
        });
      // A short row with no line end was either trimmed or cut. Whoever trims that one has trimmed others.
      if (line.length < COLUMNS && next === undefined && !trimsRows) throw cutOff('row', keyword, row);
      trimsRows ||= line.length < COLUMNS;
      letters += line.slice(0, COLUMNS).padEnd(COLUMNS, '.');
    }
    return letters;
  }

  while (yield* skip((line) => isBlank(line) || isVersion(line))) {
    yield* expect('Level');
    if (drafts.length === MAX_LEVELS) throw new LevelError('tooManyLevels', { line: taken, most: MAX_LEVELS });
    const author = label(take('author'));
    const name = label(take('title'));
    drafts.push({ author, name, bricks: yield* grid('Bricks'), bonuses: yield* grid('Bonus') });
    yield;
  }
  if (drafts.length === 0) throw new LevelError('setEmpty', { line: taken });
  return drafts;
}
