// The admin's lists: which rows are on a page, and how a search is matched.
import { type RawBuilder, sql } from 'kysely';
import { PAGE_ROWS, wordsIn } from '../../shared/protocol/admin.ts';
import { type Database, isPostgres } from './database.ts';
import { type SlicedTable, slicesOf } from './slices.ts';

/** Longer than any name. */
const MAX_NAME_SEARCH = 100;
/** Letters that have more than one upper or lower case. */
const IRREGULAR_CASES = ['iIİı', 'σςΣ', 'ßẞ'];

/** One page of a list. An empty `search` matches every row. */
export interface PageQuery {
  search: string;
  offset: number;
  /** Ends a search that nobody is waiting for any more. */
  signal?: AbortSignal;
}

function casesOf(letter: string): string[] {
  const irregular = IRREGULAR_CASES.find((letters) => letters.includes(letter));
  const cases = new Set(irregular ?? [letter, letter.toLowerCase(), letter.toUpperCase()]);
  return [...cases].filter((each) => [...each].length === 1);
}

const asGlob = (cases: string[]): string =>
  cases.length > 1 || /[*?[]/.test(cases[0]) ? `[${cases.join('')}]` : cases[0];

const asRegExp = (cases: string[]): string =>
  cases.length > 1 ? `(?:${cases.join('|')})` : cases[0].replace(/[\\^$.*+?()[\]{}|]/, '\\$&');

/**
 * Whether `value` has `text` in it, in either case, somewhere after `before` and ahead of `after`. The pattern spells
 * out each letter's cases, as `lower` knows only ASCII in SQLite, and in PostgreSQL under the C locale.
 */
export function containing(db: Database, value: string, text: string, before = '', after = ''): RawBuilder<boolean> {
  const exactly = (part: string): string[][] => [...part].map((letter) => [letter]);
  const parts = [exactly(before), [...text].map(casesOf), exactly(after)].filter((part) => part.length > 0);
  const spelled = (spell: typeof asGlob): string[] => parts.map((part) => part.map(spell).join(''));
  const column = sql.raw(`(${value})`);
  if (isPostgres(db)) return sql`${column} ~ ${spelled(asRegExp).join('.*')}`;
  // LIKE rules out most rows ten times faster. It takes any letter in place of one whose cases it does not know.
  const roughly = text.replace(/[^ -~]|[iI]/gu, '_');
  return sql`(${column} like ${`%${roughly}%`} and ${column} glob ${`*${spelled(asGlob).join('*')}*`})`;
}

/** `text` as it stands inside a JSON string. */
export const asInJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** The ids on a page, newest first: of the rows that the search names, as a link does, or else of those that `match`. */
export async function findPage(
  db: Database,
  list: SlicedTable,
  { search, offset, signal }: PageQuery,
  match: RawBuilder<boolean>,
): Promise<string[]> {
  const words = wordsIn(search);
  const named = words.length > 0 ? await db.selectFrom(list.table).select('id').where('id', 'in', words).execute() : [];
  if (named.length > 0 || search.includes('://') || search.length > MAX_NAME_SEARCH)
    return named.slice(offset).map(({ id }) => id);

  const page: string[] = [];
  let toSkip = offset;
  for await (const slice of slicesOf(db, list, 'desc')) {
    const { rows } = await sql<{ id: string }>`
      select id from ${slice} as slice where ${search ? match : sql`true`}
      order by ${sql.ref(list.time)} desc, id desc limit ${toSkip + PAGE_ROWS - page.length}`.execute(db);
    page.push(...rows.slice(toSkip).map(({ id }) => id));
    toSkip = Math.max(0, toSkip - rows.length);
    if (page.length === PAGE_ROWS || signal?.aborted) break;
  }
  return page;
}
