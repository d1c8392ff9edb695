import type { ComponentChildren, JSX } from 'preact';
import { SiteBar } from './Bar.tsx';
import { classes } from './classes.ts';
import s from './Page.module.css';
import { useTitle } from './tab.ts';

interface Props {
  /** Of the tab. */
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** A page that scrolls: the site's bar, and one column. */
export function Page({ title, class: name, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <>
      <SiteBar />
      <main class={classes(s.page, name)}>{children}</main>
    </>
  );
}
