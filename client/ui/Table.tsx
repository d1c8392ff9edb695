import type { ComponentChildren, JSX } from 'preact';
import { classes } from './classes.ts';
import s from './Table.module.css';

interface Props {
  label: string;
  headings: string[];
  class?: string;
  /** The rows. */
  children: ComponentChildren;
}

/** One that is too wide scrolls sideways, and a shadow on that side shows that there is more. */
export const Table = ({ label, headings, class: name, children }: Props): JSX.Element => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
  <section class={s.scroller} aria-label={label} tabIndex={0}>
    <table class={classes(s.table, name)}>
      <thead>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </section>
);
