// The boxes that pages are made of.
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { classes } from './classes.ts';
import s from './Layout.module.css';
import shared from './shared.module.css';

/** Buttons or links in a centred row, which wraps. It takes no space while it is empty. */
export const Actions = (props: ComponentProps<'div'>): JSX.Element => (
  <div {...props} class={classes(s.actions, props.class)} />
);

/** One thing under another. */
export const Stack = (props: ComponentProps<'div'>): JSX.Element => (
  <div {...props} class={classes(shared.stack, props.class)} />
);

/** A part of a page, under its heading. */
export const Section = ({ title, children, ...props }: ComponentProps<'section'> & { title: string }): JSX.Element => (
  <section aria-label={title} {...props} class={classes(shared.stack, props.class)}>
    <h2>{title}</h2>
    {children}
  </section>
);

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
export const Headline = (props: ComponentProps<'h2'>): JSX.Element => (
  <h2 {...props} class={classes(s.headline, props.class)} />
);

/** For screen readers only. */
export const Unseen = (props: { children: ComponentChildren; 'aria-live'?: 'polite' | 'assertive' }): JSX.Element => (
  <span {...props} class={shared.unseen} />
);
