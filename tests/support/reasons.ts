import { expect } from 'vitest';

/** Matches a refusal, a notice or a file's error by its reason, and by those of its values that are given. */
export const because = (reason: string, values = {}) =>
  expect.objectContaining({ reason, values: expect.objectContaining(values) });
