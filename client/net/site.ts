// Where the arcade is. All of it comes from the page, never from the build.
import type { ApiError } from '../../shared/protocol/api.ts';
import { readStored, writeStored } from '../kit/preferences.ts';

const TIMEOUT_MS = 8000;

export const meta = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="twoup-${name}"]`)?.content ?? '';

/** Ends in a slash. */
export const BASE = document.baseURI;
export const BUILD = meta('build');

/** A link to give to someone else. On the host's own machine, it has the network address instead of `localhost`. */
export function shareLink(path: string): string {
  const given = new URL(`${meta('share')}/`, BASE);
  // A proxy that the server does not trust hides its TLS and its port, but the page knows them.
  return (given.hostname === location.hostname ? BASE : given.href) + path;
}

export const isLocalOnly = (link: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

/** Reloads, unless this page has already done so for the same `cause`. Returns whether it is reloading. */
export function reloadOnce(cause: string): boolean {
  const attempt = `${BUILD} ${cause}`;
  if (readStored('reloaded', '', 'sessionStorage') === attempt) return false;
  writeStored('reloaded', attempt, 'sessionStorage');
  if (readStored('reloaded', '', 'sessionStorage') !== attempt) return false;
  location.reload();
  return true;
}

/** What the server said no with. If it said nothing, `code` is `unreachable` and `status` 0. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly code: ApiError['error']['code'] | 'unreachable' = 'unreachable',
  ) {
    super(message);
  }
}

export async function fetchOk(path: string, options?: RequestInit): Promise<Response> {
  const unreachable = 'The arcade cannot be reached. Check your connection and try again.';
  const response = await fetch(BASE + path, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options }).catch(() => {
    throw new RequestError(0, unreachable);
  });
  if (response.ok) return response;
  const body: Partial<ApiError> = await response.json().catch(() => ({}));
  if (!body.error) throw new RequestError(0, unreachable);
  throw new RequestError(response.status, body.error.message, body.error.code);
}

/** GETs, or with a `body` POSTs. */
export async function api<T>(path: string, body?: object): Promise<T> {
  const post = body && { method: 'POST', body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } };
  return (await fetchOk(path, post)).json();
}
