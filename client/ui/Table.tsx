import type { ComponentProps, JSX } from 'preact';
import { classes } from './classes.ts';
import s from './Table.module.css';

/** One that is too wide scrolls sideways, and a shadow on that side shows that there is more. */
export function Table({ label, ...props }: ComponentProps<'table'> & { label: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section class={s.scroller} aria-label={label} tabIndex={0}>
      <table {...props} class={classes(s.table, props.class)} />
    </section>
  );
}
