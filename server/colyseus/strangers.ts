// A stranger is a connection that came by a watch code. It is sent the state, and is no member: all that people do in a
// room, and all that they are told, goes through their `Member`, so none of it is open to a stranger.

import { closeFrame, Refusal } from '../core/refusal.ts';
import type { Outbox } from '../people/people.ts';
import type { Services } from '../process/services.ts';
import type { Adapter, Audience } from './adapter.ts';
import { hasSpaceFor, WEIGHT } from './capacity.ts';
import type { Visitor } from './connection.ts';

/** Strangers are let in only while this share of MAX_CONNECTIONS is not reached. The rest is kept for members. */
const SHARE_OF_CONNECTIONS = 0.5;
/** Nor may they take the last of a process's load: this much, about eight matches of two, is kept for play. */
const WEIGHT_KEPT = 8 * (WEIGHT.match + 2 * WEIGHT.player);

/** Strangers have limits of their own, so that they keep no member out. */
function admitStranger({ audience }: Adapter, session: string, paced: boolean, services: Services): void {
  const { settings, metrics } = services;
  if (!audience?.isWelcome()) throw new Refusal('roomNotListed');
  const fits =
    audience.sessions.size < settings.MAX_MEMBERS &&
    metrics.sockets <= settings.MAX_CONNECTIONS * SHARE_OF_CONNECTIONS &&
    hasSpaceFor(services, { matches: 0, weight: WEIGHT.spectator + WEIGHT_KEPT });
  if (!fits) throw new Refusal('tooManyWatching');
  audience.sessions.set(session, paced);
}

/** Lets in a member or a stranger. Returns whether their first state must be a fresh one. Throws a Refusal. */
export function admitVisitor(adapter: Adapter, session: string, visitor: Visitor, services: Services): boolean {
  if ('stranger' in visitor) {
    admitStranger(adapter, session, visitor.paced ?? false, services);
    return false;
  }
  const [{ members }, limit] = [adapter, services.settings.MAX_MEMBERS];
  if (members.connected >= limit && !members.withKey(visitor.key)) throw new Refusal('roomFull', { limit });
  return adapter.join({ ...visitor, session });
}

export function dismissIfUnwelcome(audience: Audience | undefined, dismiss: Outbox['dismiss']): void {
  if (!audience?.sessions.size || audience.isWelcome()) return;
  for (const session of audience.sessions.keys()) {
    audience.sessions.delete(session);
    dismiss(session, ...closeFrame('roomUnlisted'));
  }
}
