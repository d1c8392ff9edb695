import type { z } from 'zod';
import { REFUSAL_STATUS, type RefusalCode } from '../../shared/protocol/refusals.ts';
import { describeIssue } from '../../shared/protocol/validation.ts';

/** A "no" that is meant for whoever asked. Any other error is a bug, and its text stays in the log. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
    this.status = REFUSAL_STATUS[code];
  }
}

/** Returns `value` as `schema` types it, or refuses it and names the field. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown, whole = 'body'): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal('bad_request', describeIssue(result.error, whole));
  return result.data;
}
