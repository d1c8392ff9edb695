/** Joins class names, and leaves out whatever is not one. */
export const classes = (...names: unknown[]): string =>
  names.filter((name) => name && typeof name === 'string').join(' ');
