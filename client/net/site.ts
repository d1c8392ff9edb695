// Where the arcade is. All of it comes from the page, never from the build.

import { signal } from '@preact/signals';
import t from '#text/net';
import type { NetworkAddress } from '../../shared/protocol/api.ts';
import { PAGE_HEADER } from '../../shared/protocol/headers.ts';
import type { Refused } from '../../shared/protocol/refusals.ts';
import { wordsFor } from '../../shared/text/catalogue.ts';
import { browserStore, tabStore } from '../storage/store.ts';
import { loadWords } from './language.ts';
import { knownPassword, withPassword } from './password.ts';

const TIMEOUT_MS = 8000;

export const meta = (name: string): string =>
  document.querySelector<HTMLMetaElement>(`meta[name="twoup-${name}"]`)?.content ?? '';

/** Ends in a slash. */
export const BASE = document.baseURI;
export const BUILD = meta('build');
export const ARCADE_NAME = meta('name') || '2UP';
export const HAS_ADMIN = meta('admin') !== '';
export const HAS_PASSWORD = meta('password') !== '';
/** Whether the arcade has a password that this browser does not know. Pages then leave out the lists. */
export const lacksPassword = (): boolean => HAS_PASSWORD && knownPassword.value === '';
/** The server's addresses, if this page was opened at `localhost` and so has to choose one for its links. */
export const ADDRESSES: NetworkAddress[] | null = JSON.parse(meta('addresses') || 'null');

/** A choice lasts while the machine has the addresses that it had then: on another network it would be wrong. */
function storedAddress(): string {
  const { host, among } = browserStore.read('address', { host: '', among: '' });
  return ADDRESSES && among === meta('addresses') ? host : '';
}

const chosenAddress = signal(storedAddress());
// The big screen is often another tab.
addEventListener('storage', () => {
  chosenAddress.value = storedAddress();
});

export function chooseAddress(host: string): void {
  browserStore.write('address', { host, among: meta('addresses') });
  chosenAddress.value = host;
}

/** A link to give to someone else. On the host's own machine, it has the network address instead of `localhost`. */
export function shareLink(path: string): string {
  const given = new URL(`${meta('share')}/`, BASE);
  // A proxy that the server does not trust hides its TLS and its port, but the page knows them.
  const base = given.hostname === location.hostname ? new URL(BASE) : given;
  if (chosenAddress.value) base.hostname = chosenAddress.value;
  return base.href + path;
}

export const isLocalOnly = (link: string): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

/** Reloads, unless this page has already done so for the same `cause`. Returns whether it is reloading. */
export function reloadOnce(cause: string): boolean {
  const attempt = `${BUILD} ${cause}`;
  if (tabStore.read('reloaded', '') === attempt) return false;
  tabStore.write('reloaded', attempt);
  if (tabStore.read('reloaded', '') !== attempt) return false;
  location.reload();
  return true;
}

/** Why a request failed: the server's reason, or `unreachable` if it gave none, or `blocked` if only sockets fail. `message` is in the reader's language. */
export class RequestError extends Error {
  readonly code: Refused['code'] | 'unreachable' | 'blocked' = 'unreachable';
  readonly reason: Refused['reason'] | 'unreachable' = 'unreachable';
  readonly values: object = {};

  constructor(cause: Refused | string) {
    super(typeof cause === 'string' ? cause : wordsFor(cause));
    if (typeof cause === 'object')
      Object.assign(this, { code: cause.code, reason: cause.reason, values: cause.values });
  }
}

/** `AbortSignal.timeout`, which Safari 15 lacks. */
export function abortAfter(ms: number): AbortSignal {
  const stop = new AbortController();
  setTimeout(() => stop.abort(), ms);
  return stop.signal;
}

export async function fetchOk(path: string, options?: RequestInit): Promise<Response> {
  const headers = new Headers(options?.headers);
  headers.set(PAGE_HEADER, '1');
  const response = await fetch(BASE + path, { signal: abortAfter(TIMEOUT_MS), ...options, headers }).catch(() => {
    throw new RequestError(t.unreachable());
  });
  if (response.ok) return response;
  const body: { error?: Refused } = await response.json().catch(() => ({}));
  if (body.error?.code === 'bad_request') await Promise.allSettled([loadWords('files')]);
  // A proxy's own answer has no reason.
  throw new RequestError(body.error?.code ? body.error : t.unreachable());
}

/** GETs, or with a `body` POSTs. A POST asks for the arcade's password if need be, unless it is in the `background`. */
export async function api<T>(path: string, body?: object, { background = false } = {}): Promise<T> {
  const post = (headers: Record<string, string>): Promise<Response> =>
    fetchOk(path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'Content-Type': 'application/json', ...headers },
    });
  const get = (headers: Record<string, string>): Promise<Response> => fetchOk(path, { headers });
  return (await (body ? withPassword(post, !background) : withPassword(get, false))).json();
}

/** Resolves once this browser knows the arcade's password, if there is one. Rejects if the question is dismissed. */
export async function askForPassword(): Promise<void> {
  if (lacksPassword()) await withPassword((headers) => fetchOk('api/rooms', { headers }), true);
}
