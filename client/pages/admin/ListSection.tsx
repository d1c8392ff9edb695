import type { ComponentChildren, JSX } from 'preact';
import t from '#text/admin';
import { MAX_SEARCH, PAGE_ROWS } from '../../../shared/protocol/admin.ts';
import { Button } from '../../ui/Button.tsx';
import { Actions, Panel } from '../../ui/Layout.tsx';
import s from './Admin.module.css';

export interface Page {
  search: string;
  offset: number;
}

interface Props {
  /** `hint` says what a search looks at. */
  text: Record<'title' | 'search' | 'hint', () => string>;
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
export function ListSection({ text, page, onPage, count, problem, searching, children }: Props): JSX.Element {
  const turn = (pages: number) => (): void => onPage({ ...page, offset: page.offset + pages * PAGE_ROWS });
  return (
    <Panel aria-label={text.title()}>
      <div class={s.head}>
        <h2>{text.title()}</h2>
        <small role="status">{searching && t.list.searching()}</small>
        <input
          type="search"
          aria-label={text.search()}
          placeholder={text.hint()}
          maxLength={MAX_SEARCH}
          value={page.search}
          onInput={(event) => onPage({ search: event.currentTarget.value, offset: 0 })}
        />
      </div>
      {count !== 0 && <ul>{children}</ul>}
      {problem ? (
        <p data-tone="bad">{problem}</p>
      ) : (
        count === 0 && <p>{page.search ? t.list.noMatch() : t.list.none()}</p>
      )}
      {(page.offset > 0 || count === PAGE_ROWS) && (
        <Actions>
          <Button kind="small" disabled={page.offset === 0} onClick={turn(-1)}>
            {t.list.previous()}
          </Button>
          <Button kind="small" disabled={count !== PAGE_ROWS} onClick={turn(1)}>
            {t.list.next()}
          </Button>
        </Actions>
      )}
    </Panel>
  );
}
