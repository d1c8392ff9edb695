import { h, type JSX } from 'preact';

/** Joins class names, and leaves out whatever is not one. */
export const classes = (...names: unknown[]): string =>
  names.filter((name) => name && typeof name === 'string').join(' ');

/** A component that is an element with this class, beside any that it is given. */
export const styled =
  <Tag extends keyof JSX.IntrinsicElements>(tag: Tag, name: string) =>
  (props: JSX.IntrinsicElements[Tag]): JSX.Element =>
    h(tag, { ...props, class: classes(name, props.class) });
