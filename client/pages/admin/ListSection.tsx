import type { ComponentChildren, JSX } from 'preact';
import { MAX_SEARCH, PAGE_ROWS } from '../../../shared/protocol/admin.ts';

export interface Page {
  search: string;
  offset: number;
}

interface Props {
  title: string;
  /** What a search looks at. */
  hint: string;
  page: Page;
  onPage(page: Page): void;
  /** The rows on this page, once they are known. */
  count?: number;
  problem?: string;
  /** A search is under way, and the rows are those of the one before. */
  searching?: boolean;
  children: ComponentChildren;
}

/** A list with a search box, a page at a time. */
export function ListSection({ title, hint, page, onPage, count, problem, searching, children }: Props): JSX.Element {
  const turn = (pages: number) => (): void => onPage({ ...page, offset: page.offset + pages * PAGE_ROWS });
  return (
    <section aria-label={title}>
      <div class="admin-head">
        <h2>{title}</h2>
        <small role="status">{searching && 'Searching…'}</small>
        <input
          type="search"
          aria-label={`Search ${title.toLowerCase()}`}
          placeholder={hint}
          maxLength={MAX_SEARCH}
          value={page.search}
          onInput={(event) => onPage({ search: event.currentTarget.value, offset: 0 })}
        />
      </div>
      {count !== 0 && <ul>{children}</ul>}
      {problem ? <p class="bad">{problem}</p> : count === 0 && <p>{page.search ? 'Nothing matches.' : 'None.'}</p>}
      {(page.offset > 0 || count === PAGE_ROWS) && (
        <div class="actions">
          <button type="button" class="small" disabled={page.offset === 0} onClick={turn(-1)}>
            Previous
          </button>
          <button type="button" class="small" disabled={count !== PAGE_ROWS} onClick={turn(1)}>
            Next
          </button>
        </div>
      )}
    </section>
  );
}
