import { type RawBuilder, sql } from 'kysely';

/** One page of a list. An empty `search` matches every row. */
export interface PageQuery {
  search: string;
  offset: number;
}

const literal = (text: string): string => text.replace(/[!%_]/g, '!$&');

/** Whether a column has `text` in it, in either case, somewhere after `before` and ahead of `after`. */
export function containing(column: string, text: string, before = '', after = ''): RawBuilder<boolean> {
  const pattern = `%${[before, text, after].map(literal).join('%')}%`;
  return sql<boolean>`lower(${sql.ref(column)}) like lower(${pattern}) escape '!'`;
}

/** `text` as it stands inside a JSON string. */
export const asInJson = (text: string): string => JSON.stringify(text).slice(1, -1);
