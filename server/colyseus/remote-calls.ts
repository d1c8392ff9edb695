// What the HTTP routes ask of a room, which may be in another process, so all of it is plain data. Contests add their own.
import { takesLevels } from '../../shared/match/modes.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { Refusal } from '../core/refusal.ts';
import { mustHost } from '../people/messages.ts';
import { loadLevels } from '../rooms/message-handlers.ts';
import type { Room } from '../rooms/room.ts';

export const remoteCalls = {
  levelsHash: (room: Room) => room.levels?.hash,

  readLevels: (room: Room) => room.levels && { hash: room.levels.hash, ...room.levels.set },

  /** Answers with the game that the levels would be for. */
  mayLoadLevels(room: Room, key: string): string {
    mustHost(room, room.members.withKey(key));
    if (!room.game.levels) throw new Refusal('gameHasNoSets');
    if (!takesLevels(room.game, room.config.mode) || room.config.daily) throw new Refusal('modeTakesNoSet');
    return room.game.id;
  },

  loadLevels(room: Room, key: string, game: string, hash: string, set: LevelSet): void {
    if (remoteCalls.mayLoadLevels(room, key) !== game) throw new Refusal('gameChanged');
    loadLevels(room, hash, set);
  },
};

export type RemoteCalls = typeof remoteCalls;
