import type { Request, RequestHandler } from 'express';
import { decodeText } from '../../shared/core/decode-text.ts';
import { KEY_HEADER } from '../../shared/protocol/headers.ts';
import { Refusal } from '../core/refusal.ts';
import { digest } from '../core/secrets.ts';
import type { Settings } from '../core/settings.ts';
import { type Limit, perMinute } from './limits.ts';

const WRONG_TOKENS_PER_MINUTE = 10;
/** A whole class may be typing it behind one address. */
const WRONG_PASSWORDS_PER_MINUTE = 20;

export function bearerOf(request: Request, ifMissing: 'tokenMissing' | 'hostKeyMissing'): string {
  const token = request.get(KEY_HEADER) || /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1];
  if (!token) throw new Refusal(ifMissing);
  return token;
}

/** Node gives a header's bytes as Latin-1, whatever they are. */
const headerText = (value: string): string => decodeText(Buffer.from(value, 'latin1'));

/** After too many wrong guesses the right one is refused too, or guessing would still work. */
function requireSecret(
  secret: string,
  read: (request: Request) => string,
  wrong: Limit,
  no: 'tokenWrong' | 'passwordWrong',
): RequestHandler {
  // A page cannot put every character in a header, so it sends the secret percent-encoded.
  const accepted = [secret, encodeURIComponent(secret)].map(digest);
  return async (request, _response, next) => {
    await wrong.check(request);
    // Comparing hashes gives nothing of the secret away by its timing.
    if (accepted.includes(digest(headerText(read(request))))) return next();
    await wrong.spend(request);
    throw new Refusal(no);
  };
}

export function requireAdmin(token: string): RequestHandler {
  const wrong = perMinute(WRONG_TOKENS_PER_MINUTE, 'tooManyWrongTokens');
  const read = (request: Request): string => bearerOf(request, 'tokenMissing');
  return requireSecret(token, read, wrong, 'tokenWrong');
}

export function requirePassword({ CREATE_PASSWORD }: Settings): RequestHandler {
  if (!CREATE_PASSWORD) return (_request, _response, next) => next();
  const read = (request: Request): string => {
    const given = request.get('x-arcade-password');
    if (!given) throw new Refusal('passwordMissing');
    return given;
  };
  const wrong = perMinute(WRONG_PASSWORDS_PER_MINUTE, 'tooManyWrongPasswords');
  return requireSecret(CREATE_PASSWORD, read, wrong, 'passwordWrong');
}
