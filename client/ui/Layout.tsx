// The boxes that pages are made of.

import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { classes, styled } from './classes.ts';
import s from './Layout.module.css';
import shared from './shared.module.css';

/** Buttons or links in a centred row, which wraps. It takes no space while it is empty. */
export const Actions = styled('div', s.actions);

/** One thing under another. */
export const Stack = styled('div', shared.stack);

/** A part of a page, under its heading. */
export const Section = ({ title, children, ...props }: ComponentProps<'section'> & { title: string }): JSX.Element => (
  <section aria-label={title} {...props} class={classes(shared.stack, props.class)}>
    <h2>{title}</h2>
    {children}
  </section>
);

/** For a message's `<b>` tag. */
export const bold = (words: ComponentChildren): JSX.Element => <b>{words}</b>;

/** For a message's `<a>` tag. */
export const linkTo =
  (href: string) =>
  (words: string[]): JSX.Element => <a href={href}>{words}</a>;

/** A card beside or below the field. */
export function Panel({ title, children, ...props }: ComponentProps<'section'> & { title?: string }): JSX.Element {
  return (
    <section {...props} class={classes(s.panel, props.class)}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** The large title of a lobby or a result. */
export const Headline = styled('h2', s.headline);

/** For screen readers only. */
export const Unseen = styled('span', shared.unseen);

/** Says what has gone wrong, if anything has. */
export const Problem = ({ text }: { text?: string | false }): JSX.Element | null =>
  text ? (
    <p role="alert" data-tone="bad">
      {text}
    </p>
  ) : null;

/** Opens in a tab of its own, so that looking does not give up a seat. */
export const NewTabLink = (props: ComponentProps<'a'>): JSX.Element => <a {...props} target="_blank" rel="noopener" />;
