import { z } from 'zod';
import type fields from '#text/reasons-fields';
import type { Cause } from './reasons.ts';

// Zod would otherwise try `eval`, which the pages' content security policy refuses and Firefox reports as an error.
if ('document' in globalThis) z.config({ jitless: true });

/** Text that can go into a query. PostgreSQL refuses NUL, and a lone surrogate has no form in UTF-8. */
export const plainText = z.string().regex(/^[^\p{Cc}\p{Cs}]*$/u, 'notPlainText');

/** A schema names one of these in place of an error message. */
const OWN_REASONS = ['notPlainText', 'notADay', 'notACode'] as const;

/** The first thing wrong with some input. `whole` stands for the field when it is the input itself. */
export function causeOf({ issues: [issue] }: z.ZodError, whole: string): Cause<typeof fields> {
  const field = issue.path.join('.').slice(0, 60) || whole;
  switch (issue.code) {
    case 'unrecognized_keys':
      return ['unknownField', { field: issue.keys[0].slice(0, 40) }];
    case 'invalid_type':
      return ['wrongType', { field, expected: issue.expected }];
    case 'invalid_value':
      return ['notAChoice', { field, choices: issue.values.map(String) }];
    case 'too_small':
      return ['tooSmall', { field, measure: issue.origin, limit: Number(issue.minimum) + (issue.inclusive ? 0 : 1) }];
    case 'too_big':
      return ['tooBig', { field, measure: issue.origin, limit: Number(issue.maximum) - (issue.inclusive ? 0 : 1) }];
    default:
      return [OWN_REASONS.find((each) => each === issue.message) ?? 'malformed', { field }];
  }
}
