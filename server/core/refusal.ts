import type { z } from 'zod';
import closing from '#text/reasons-closing';
import { CloseCode } from '../../shared/protocol/close-codes.ts';
import { type CauseIn, explainIn } from '../../shared/protocol/reasons.ts';
import { REFUSAL_STATUS, REFUSALS, type RefusalCause, type Refused } from '../../shared/protocol/refusals.ts';
import { causeOf } from '../../shared/protocol/validation.ts';

/** A "no" that is meant for whoever asked. Any other error is a bug, and its text stays in the log. */
export class Refusal extends Error {
  readonly body: Refused;
  readonly status: number;
  declare readonly code: Refused['code'];
  declare readonly reason: Refused['reason'];
  declare readonly values: object;

  constructor(...cause: RefusalCause) {
    super();
    this.body = explainIn(REFUSALS, cause);
    this.status = REFUSAL_STATUS[this.body.code];
    Object.assign(this, this.body);
  }
}

/** Returns `value` as `schema` types it, or refuses it and names the field. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown, whole = 'body'): T {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal(...causeOf(result.error, whole));
  return result.data;
}

/** What a socket is closed with. The text holds only 123 bytes, so these reasons have no values. */
export function closeFrame(...cause: CauseIn<typeof closing>): [code: number, text: string] {
  const { code, reason, message } = explainIn(closing, cause);
  return [CloseCode[code], `${reason}: ${message}`];
}
