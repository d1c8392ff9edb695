// Every refusal. Pages import only the types, as the server's answer brings its own words.

import reasons from '#text/reasons';
import fields from '#text/reasons-fields';
import levels from '#text/reasons-levels';
import type { CauseIn, ExplainedIn } from './reasons.ts';

export const REFUSALS = { ...reasons, bad_request: { ...reasons.bad_request, ...fields, ...levels.errors } };

export type RefusalCause = CauseIn<typeof REFUSALS>;
/** The `error` of an HTTP answer, the message `refused`, and what a request is rejected with. */
export type Refused = ExplainedIn<typeof REFUSALS>;
type RefusalCode = Refused['code'];

export const REFUSAL_STATUS: Record<RefusalCode, number> = {
  bad_request: 400,
  unauthorized: 401,
  not_allowed: 403,
  not_found: 404,
  not_now: 409,
  too_large: 413,
  too_fast: 429,
  internal: 500,
  full: 503,
  unavailable: 503,
};
