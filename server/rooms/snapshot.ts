// A room as the journal keeps it. This is stored data: a later release must still read what this one wrote.

import { minutes } from '../../shared/core/units.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { LevelSet } from '../../shared/match/setup.ts';
import { applyChanges, type RoomConfig } from './config.ts';
import { Room, type RoomDependencies, type SaveStatus } from './room.ts';
import type { Chunk, Finder, SavedMatch } from './saved-match.ts';
import { rebuildMatch, savedMatchOf } from './saved-match.ts';
import { freeSeat } from './seating.ts';
import type { TallyLine } from './tally.ts';

const VERSION = 1;

/** Members are referred to by the hash of their key. */
export interface Snapshot {
  version: number;
  config: RoomConfig;
  members: { key: string; name: string }[];
  host?: string;
  seats: { key?: string; bot?: Skill; streak: number }[];
  queue: string[];
  banned: string[];
  tally: TallyLine[];
  levels?: { hash: string; first: number };
  replayId: string;
  matchesBegun: number;
  emptyMinutes: number;
  /** The match in play. */
  match?: SavedMatch;
}

/** `replayId` is that of a match that is being saved along with this snapshot. */
export function snapshotOf(room: Room, replayId = room.saveStatus.replayId): Snapshot {
  const { seating, hostRole, levels, inPlay } = room;
  const kept = new Set([...seating.people, ...seating.queue, ...(hostRole.host ? [hostRole.host] : [])]);
  return {
    version: VERSION,
    config: room.config,
    members: [...kept].map(({ key, name }) => ({ key, name })),
    host: hostRole.host?.key,
    seats: seating.seats.map(({ member, bot, streak }) => ({ key: member?.key, bot, streak })),
    queue: seating.queue.map(({ key }) => key),
    banned: room.banned,
    tally: room.tally.lines,
    levels: levels && { hash: levels.hash, first: levels.first },
    replayId,
    matchesBegun: room.matchesBegun,
    emptyMinutes: Math.floor(room.emptyFor / minutes(1)),
    match: inPlay && savedMatchOf(inPlay),
  };
}

/** The room again, with everyone disconnected and its match paused. Throws if that cannot be done. */
export function rebuild(saved: Snapshot, chunks: Chunk[], set: LevelSet | undefined, deps: RoomDependencies): Room {
  if (saved.version !== VERSION) throw new Error(`The snapshot has version ${saved.version}`);
  const room = new Room(applyChanges(saved.config, {}, deps.games), deps);
  for (const { key, name } of saved.members) room.members.add(key, name, 0);
  const member: Finder = (key) => (key === undefined ? undefined : room.members.withKey(key));
  room.hostRole.host = member(saved.host);
  room.seating.seats = saved.seats.map(({ key, bot, streak }) => ({ ...freeSeat(), member: member(key), bot, streak }));
  room.seating.queue = saved.queue.flatMap((key) => member(key) ?? []);
  room.banned = saved.banned;
  room.tally.lines = saved.tally;
  room.levels = saved.levels && set && { ...saved.levels, set };
  room.saveStatus = { ...room.saveStatus, replayId: saved.replayId } satisfies SaveStatus;
  room.matchesBegun = saved.matchesBegun;
  room.emptyFor = minutes(saved.emptyMinutes);
  room.live = saved.match && rebuildMatch(room, saved.match, chunks, member);
  return room;
}
