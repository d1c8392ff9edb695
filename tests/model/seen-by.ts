import { roomOf } from '../../client/model/room/room.ts';
import { waitingFor } from '../../client/model/room/waiting.ts';
import { Publisher } from '../../server/rooms/publisher.ts';
import { RoomInfoState } from '../../shared/protocol/state.ts';
import { adopt } from '../../shared/sync/adopt.ts';

/** An evening's room as someone's device models it, from what the server sends. */
export function seenBy(evening, name, more = {}) {
  const publisher = new Publisher(evening.room);
  publisher.write();
  const info = adopt(RoomInfoState, publisher.state);
  const { session } = evening.member(name);
  const profile = evening.told.sent.findLast((sent) => sent.session === session && sent.type === 'profile');
  const game = evening.room.deps.games.find(({ id }) => id === info.game);
  return roomOf({ info, game, profile, sessionId: session, device: 'page', ...more });
}

export const waitOf = (evening, name, more?) => waitingFor(seenBy(evening, name, more));

/** Presses one of the model's buttons. */
export function take(evening, name, { commands }) {
  for (const { type, payload } of commands) evening.say(name, type, payload);
}
