import { Refusal } from '../../core/refusal.ts';
import { mustHost } from '../../people/messages.ts';
import type { Contest } from '../../rooms/director.ts';
import type { Room } from '../../rooms/room.ts';
import { Cup, cupOf } from './cup.ts';
import { readCup, type SavedCup } from './saved-cup.ts';
import { startCup } from './start.ts';

export const CUP: Contest<Room, SavedCup> = {
  kind: 'cup',
  messages: {
    cup(room, member, options) {
      mustHost(room, member);
      startCup(room, options);
    },
    // Two messages, so that a double click on End does not take the podium away.
    endCup(room, member) {
      mustHost(room, member);
      const cup = cupOf(room);
      if (cup?.stage !== 'podium') cup?.end();
    },
    closeCup(room, member) {
      mustHost(room, member);
      const cup = cupOf(room);
      if (cup && cup.stage !== 'podium') throw new Refusal('cupNotOver');
      cup?.close();
    },
  },
  restore: (room, saved, find) => new Cup(room, readCup(saved, find)),
  gamesIn: ({ games, before }) => [...games, before.config.game],
};
