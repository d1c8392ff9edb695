// What each of the big screen's stages is made of.
import type { ComponentProps, JSX } from 'preact';
import { classes } from '../../../ui/classes.ts';
import s from './Columns.module.css';

/** The main thing, and what is said beside it. */
export const Columns = (props: ComponentProps<'div'>): JSX.Element => (
  <div {...props} class={classes(s.columns, props.class)} />
);

export const Column = (props: ComponentProps<'section'>): JSX.Element => (
  <section {...props} class={classes(s.column, props.class)} />
);

export const Goal = (props: ComponentProps<'p'>): JSX.Element => <p {...props} class={s.goal} />;

/** What the room should do now. */
export const Prompt = (props: ComponentProps<'p'>): JSX.Element => <p {...props} class={s.prompt} />;
