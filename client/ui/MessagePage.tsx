import type { ComponentChildren, JSX } from 'preact';
import type { RequestError } from '../net/site.ts';
import { CodeBox } from './CodeBox.tsx';
import { useTitle } from './hooks.ts';
import { SiteBar } from './Tools.tsx';

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Ways on, beside the front page. */
  actions?: ComponentChildren;
  waiting?: boolean;
}

/** A page that only says something, and offers a way on. */
export function MessagePage({ title, children, actions, waiting }: Props): JSX.Element {
  useTitle(title);
  return (
    <>
      <SiteBar />
      <main class={waiting ? 'plain waiting' : 'plain'}>
        <h1>{title}</h1>
        {children && <p role="status">{children}</p>}
        {actions}
        {!waiting && (
          <a class="button" href="./">
            Front page
          </a>
        )}
      </main>
    </>
  );
}

/** The page of a `thing` that has not come: it is on its way, there is no such one, or fetching it failed. */
export function NotLoaded({ thing, error }: { thing: string; error?: Error }): JSX.Element {
  if (!error) return <MessagePage title="Loading…" waiting />;
  if ((error as RequestError).status === 404)
    return <MessagePage title={`No such ${thing}`}>{error.message}</MessagePage>;
  const again = (
    <button type="button" class="primary" onClick={() => location.reload()}>
      Try again
    </button>
  );
  return (
    <MessagePage title="Not loaded" actions={again}>
      {error.message}
    </MessagePage>
  );
}

export function NoRoom(): JSX.Element {
  return (
    <MessagePage title="No such room" actions={<CodeBox />}>
      It may have closed, or the link may be wrong. Check the code, or start a room of your own.
    </MessagePage>
  );
}
