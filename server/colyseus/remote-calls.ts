// What the HTTP routes and parties ask of a room. The room may be in another process, so all of it is plain data.
import { takesLevels } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { followFinalOrders } from '../contests/final/final.ts';
import { Refusal } from '../core/refusal.ts';
import { mustHost } from '../people/messages.ts';
import { loadLevels } from '../rooms/message-handlers.ts';
import type { Room } from '../rooms/room.ts';
import { isFree } from '../rooms/seat.ts';

export type QuickStanding = 'waiting' | 'empty' | 'full' | 'otherGame' | 'gone';

export const remoteCalls = {
  followFinalOrders,

  levelsHash: (room: Room) => room.levels?.hash,

  readLevels: (room: Room) => room.levels && { hash: room.levels.hash, ...room.levels.set },

  /** Answers with the game that the levels would be for. */
  mayLoadLevels(room: Room, key: string): string {
    mustHost(room, room.members.withKey(key));
    if (!room.game.levels) throw new Refusal('gameHasNoSets');
    if (!takesLevels(room.game, room.config.mode) || room.config.daily) {
      throw new Refusal('modeTakesNoSet');
    }
    return room.game.id;
  },

  loadLevels(room: Room, key: string, game: string, hash: string, set: LevelSet): void {
    if (remoteCalls.mayLoadLevels(room, key) !== game) throw new Refusal('gameChanged');
    loadLevels(room, hash, set);
  },

  markAsQuickPlay(room: Room): void {
    room.quickPlay = true;
  },

  /** For quick play: whether someone is waiting here for a partner in this game, or the room has moved on. */
  quickStanding({ seating, config, matchesBegun, quickPlay }: Room, game: string): QuickStanding {
    if (!quickPlay || matchesBegun > 0 || config.locked || !config.listed || !config.open) return 'gone';
    if (config.game !== game) return 'otherGame';
    if (!seating.seats.some(isFree)) return 'full';
    return seating.people.some(({ connected }) => connected) ? 'waiting' : 'empty';
  },
};

export type RemoteCalls = typeof remoteCalls;
