import type { ComponentChildren, JSX } from 'preact';
import common from '#text/common';
import t from '#text/ui';
import type { RequestError } from '../net/site.ts';
import { Button, LinkButton } from './Button.tsx';
import { CodeBox } from './CodeBox.tsx';
import { classes } from './classes.ts';
import s from './MessagePage.module.css';
import { Page } from './Page.tsx';

interface Props {
  title: string;
  children?: ComponentChildren;
  /** Ways on, beside the front page. */
  actions?: ComponentChildren;
  waiting?: boolean;
}

/** A page that only says something, and offers a way on. */
export function MessagePage({ title, children, actions, waiting }: Props): JSX.Element {
  return (
    <Page title={title} class={classes(s.message, waiting && s.waiting)}>
      <h1>{title}</h1>
      {children && <p role="status">{children}</p>}
      {actions}
      {!waiting && <LinkButton href="./">{t.frontPage()}</LinkButton>}
    </Page>
  );
}

export const ReloadButton = ({ label = common.tryAgain() }: { label?: string }): JSX.Element => (
  <Button kind="primary" onClick={() => location.reload()}>
    {label}
  </Button>
);

/** The page of something that has not come: it is on its way, fetching it failed, or it is `missing`. */
export function NotLoaded({ missing, error }: { missing: string; error?: Error }): JSX.Element {
  if (!error) return <MessagePage title={common.loading()} waiting />;
  if ((error as RequestError).code === 'not_found') return <MessagePage title={missing}>{error.message}</MessagePage>;
  return (
    <MessagePage title={t.notLoaded()} actions={<ReloadButton />}>
      {error.message}
    </MessagePage>
  );
}

export const NoRoom = (): JSX.Element => (
  <MessagePage title={t.noRoom.title()} actions={<CodeBox />}>
    {t.noRoom.advice()}
  </MessagePage>
);
