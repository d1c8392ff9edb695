import type { z } from 'zod';
import { describeIssue } from '../shared/protocol/validation.ts';

const STATUS = {
  bad_request: 400,
  unauthorized: 401,
  not_allowed: 403,
  not_found: 404,
  not_now: 409,
  too_large: 413,
  too_fast: 429,
  full: 503,
  unavailable: 503,
} as const;

/** A "no" that is meant for whoever asked. Any other error is a bug, and its text stays in the log. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: keyof typeof STATUS,
    message: string,
  ) {
    super(message);
    this.status = STATUS[code];
  }
}

/** Returns `value` as `schema` types it, or refuses it and names the field. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown, whole = 'body'): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal('bad_request', describeIssue(result.error, whole));
  return result.data;
}
