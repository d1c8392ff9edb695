import { z } from 'zod';

// Zod would otherwise try `eval`, which the pages' content security policy refuses and Firefox reports as an error.
if ('document' in globalThis) z.config({ jitless: true });

/** Text that can go into a query. PostgreSQL refuses NUL, and a lone surrogate has no form in UTF-8. */
export const plainText = z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must be plain text');

/** The first thing wrong with some input, starting with the field's name. */
export function describeIssue({ issues: [issue] }: z.ZodError, whole: string): string {
  if (issue.code === 'unrecognized_keys') return `${issue.keys[0].slice(0, 40)}: there is no such field`;
  return `${issue.path.join('.').slice(0, 60) || whole}: ${issue.message}`;
}
