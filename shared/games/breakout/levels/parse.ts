// The layout of an LBreakout2 level set. What its letters mean is for format.ts.
import type { Steps } from '../../../core/steps.ts';
import { LevelError } from '../../../match/game.ts';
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

  const fault = (cause: string): LevelError => new LevelError(`Line ${taken}: ${cause}`);
  const cutOff = (what: string): LevelError =>
    fault(`the file is cut off in level ${drafts.length + 1}, at ${what}. Get a whole copy.`);

  function take(what: string): string {
    if (next === undefined) throw cutOff(what);
    const line = next;
    next = lines.next().value;
    taken++;
    return line;
  }

  /** Passes over lines, and says whether any are left. */
  function* skip(isSkipped: (line: string) => boolean): Steps<boolean> {
    while (next !== undefined && isSkipped(next)) {
      take('a blank line');
      yield;
    }
    return next !== undefined;
  }

  function* expect(keyword: string): Steps<void> {
    yield* skip(isBlank);
    const line = take(`"${keyword}:"`);
    if (keywordOf(line) === keyword.toLowerCase()) return;
    if (next === undefined && keyword.startsWith(line)) throw cutOff(`"${keyword}:"`);
    const isFirst = drafts.length === 0 && keyword === 'Level';
    if (isFirst && isBinary(text))
      throw new LevelError('This is not a text file, so it is not an LBreakout2 level set.');
    const hint = isFirst ? ' This is not an LBreakout2 level set.' : '';
    throw fault(`expected "${keyword}:" but found "${label(line)}".${hint}`);
  }

  function* grid(keyword: string): Steps<string> {
    yield* expect(keyword);
    let letters = '';
    for (let row = 1; row <= ROWS; row++) {
      const what = `row ${row} of "${keyword}:"`;
      const line = take(what);
      if (keywordOf(line)) throw fault(`"${keyword}:" has ${row - 1} rows in level ${drafts.length + 1}, not ${ROWS}.`);
      // A short row with no line end was either trimmed or cut. Whoever trims that one has trimmed others.
      if (line.length < COLUMNS && next === undefined && !trimsRows) throw cutOff(what);
      trimsRows ||= line.length < COLUMNS;
      letters += line.slice(0, COLUMNS).padEnd(COLUMNS, '.');
    }
    return letters;
  }

  while (yield* skip((line) => isBlank(line) || isVersion(line))) {
    yield* expect('Level');
    if (drafts.length === MAX_LEVELS) throw fault('a set can have at most 1,000 levels. Split it in two.');
    const author = label(take('its author'));
    const name = label(take('its name'));
    drafts.push({ author, name, bricks: yield* grid('Bricks'), bonuses: yield* grid('Bonus') });
    yield;
  }
  if (drafts.length === 0) throw fault('the file has no levels. Each begins with a line that says "Level:".');
  return drafts;
}
