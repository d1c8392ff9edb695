// The room messages that start and end a cup. Only the host may send them.
import type { Payload } from '../../../shared/protocol/requests.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Member } from '../../people/members.ts';
import { mustHost } from '../../people/messages.ts';
import type { Room } from '../../rooms/room.ts';
import { cupOf } from './cup.ts';
import { startCup } from './start.ts';

export const cupHandlers = {
  cup(room: Room, member: Member, options: Payload<'cup'>): void {
    mustHost(room, member);
    startCup(room, options);
  },
  // Two messages, so that a double click on End does not take the podium away.
  endCup(room: Room, member: Member): void {
    mustHost(room, member);
    const cup = cupOf(room);
    if (cup?.stage !== 'podium') cup?.end();
  },
  closeCup(room: Room, member: Member): void {
    mustHost(room, member);
    const cup = cupOf(room);
    if (cup && cup.stage !== 'podium') throw new Refusal('cupNotOver');
    cup?.close();
  },
};
