// An arcade may want a password before anything is opened or listed. It is asked for once, and kept in this browser.

import { signal } from '@preact/signals';
import t from '#text/net';
import { browserStore } from '../storage/store.ts';

export interface PasswordQuestion {
  /** Sends the request again. If that rejects, the question stays open. */
  answer(password: string): Promise<void>;
  cancel(): void;
}

export const passwordQuestion = signal<PasswordQuestion | undefined>(undefined);

/** Empty if this browser knows none. */
export const knownPassword = signal(browserStore.read('password', ''));
// It may be entered in another tab.
addEventListener('storage', () => {
  knownPassword.value = browserStore.read('password', '');
});

function remember(password: string): void {
  knownPassword.value = password;
  browserStore.write('password', password);
}

/** A header cannot hold every character. */
export const asHeader = (secret: string): string => encodeURIComponent(secret.trim());

const headersWith = (password: string): Record<string, string> =>
  password ? { 'X-Arcade-Password': asHeader(password) } : {};

/** Whether a request failed for a missing or wrong password, token or key. */
export const isUnauthorized = (error: unknown): boolean => (error as { code?: string }).code === 'unauthorized';

/** Sends a request with the password that this browser knows. If that is refused and `mayAsk`, asks for it. */
export async function withPassword<T>(
  send: (headers: Record<string, string>) => Promise<T>,
  mayAsk: boolean,
): Promise<T> {
  const tried = knownPassword.peek();
  try {
    return await send(headersWith(tried));
  } catch (error) {
    if (!isUnauthorized(error)) throw error;
    // One that is out of date would use up guesses.
    if (tried === knownPassword.peek()) remember('');
    if (!mayAsk) throw error;
  }
  passwordQuestion.peek()?.cancel();
  return new Promise<T>((resolve, reject) => {
    passwordQuestion.value = {
      async answer(password) {
        const result = await send(headersWith(password));
        remember(password);
        passwordQuestion.value = undefined;
        resolve(result);
      },
      cancel() {
        passwordQuestion.value = undefined;
        reject(new Error(t.passwordNeeded()));
      },
    };
  });
}
