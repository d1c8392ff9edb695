// The room's side of a party's final.

import { range } from '../../../shared/core/maths.ts';
import { seatRange } from '../../../shared/match/modes.ts';
import { FINAL_GAME } from '../../../shared/protocol/party.ts';
import type { NewRoom } from '../../../shared/protocol/requests.ts';
import type { FinalOrders, FinalReport } from '../../party/final.ts';
import { REMOVED_NAME } from '../../results/saved-results.ts';
import type { LiveMatch } from '../../rooms/live-match.ts';
import type { Room } from '../../rooms/room.ts';
import { freeSeat } from '../../rooms/seat.ts';

export const FINAL_ROOM: NewRoom = {
  ...{ game: FINAL_GAME, mode: 'versus', settings: { length: 'quick' } },
  ...{ listed: false, locked: true, chat: false },
};

function begin(room: Room, finalists: FinalOrders['finalists']): void {
  room.configure({ seats: finalists.length });
  room.seating.queue = [];
  room.seating.seats = finalists.map(({ key, name, bot, program }) => {
    const member = key === undefined ? undefined : room.members.withKey(key);
    if (member) room.people.rename(member, name);
    if (member && program) member.program = true;
    return { ...freeSeat(), member, bot };
  });
  room.begin();
}

/** Winners first, then by score, and last whoever left. The sort keeps the party's own order among equals. */
function orderOf({ live }: Room, guestIds: number[]): number[] {
  const { result, players } = live?.match ?? {};
  if (!result || !players) return [];
  const merit = (seat: number): number =>
    result.winners.includes(seat) ? 2 ** 32 : players[seat].gone ? -1 : players[seat].score;
  return range(players.length)
    .sort((a, b) => merit(b) - merit(a))
    .map((seat) => guestIds[seat]);
}

/** The organiser can rename or remove a finalist in the middle of the match. */
function followModeration(room: Room, live: LiveMatch, finalists: FinalOrders['finalists']): void {
  room.finalists?.forEach((id, seat) => {
    const name = finalists.find(({ guestId }) => guestId === id)?.name;
    const entrant = live.entrants[seat];
    if (name === undefined && entrant.member) room.stand(entrant.member);
    if (entrant.name === (name ?? REMOVED_NAME)) return;
    entrant.name = name ?? REMOVED_NAME;
    room.revision++;
  });
}

export function followFinalOrders(room: Room, { finalists, start }: FinalOrders): FinalReport {
  // Also after a crash between the match's end and the party's hearing of it. The final is then played again.
  if (!room.live) {
    const there = finalists.filter(({ key }) => key === undefined || room.members.withKey(key)?.present);
    const ids = there.map(({ guestId }) => guestId);
    if (!start) return { there: ids, begun: false };
    if (there.length < (seatRange(room.ruleset, 'versus')?.minSeats ?? Infinity))
      return { there: ids, begun: false, order: [] };
    room.finalists = ids;
    begin(room, there);
  }
  if (room.inPlay) followModeration(room, room.inPlay, finalists);
  const guestIds = room.finalists ?? [];
  if (room.inPlay) return { there: guestIds, begun: true };
  const replayId = room.live?.counts ? room.live.id : undefined;
  return { there: guestIds, begun: true, order: orderOf(room, guestIds), replayId };
}
