import type { ComponentProps, JSX } from 'preact';
import { classes } from '../ui/classes.ts';
import s from './Sheet.module.css';

interface Props extends ComponentProps<'section'> {
  /** It waits a moment, so that the end of a match is seen and a thumb still firing presses nothing. */
  late?: boolean;
  wide?: boolean;
}

/** A card over the field, for what happens between matches. */
export const Sheet = ({ late, wide, ...props }: Props): JSX.Element => (
  <section {...props} class={classes(s.sheet, late && ARRIVES_LATE, wide && s.wide, props.class)} />
);

export const ARRIVES_LATE = s.late;

/** For the row of a sheet that stays in view while the rest scrolls. */
export const STAYS_IN_VIEW = s.pinned;
