/** Each reason for a refusal, and its HTTP status. Programs branch on these; the message beside one is for people. */
export const REFUSAL_STATUS = {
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

export type RefusalCode = keyof typeof REFUSAL_STATUS;
