// A room as the journal keeps it. This is stored data: a later release must still read what this one wrote.
import { minutes } from '../../shared/core/units.ts';
import type { Skill } from '../../shared/match/game.ts';
import { lanesOf } from '../../shared/match/match.ts';
import type { LevelSet, Setup } from '../../shared/match/setup.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { Log, type LoggedCommand } from '../../shared/replay/log.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { applyChanges, type RoomConfig } from './config.ts';
import { type Entrant, LiveMatch } from './live-match.ts';
import type { Member } from './members.ts';
import { playable } from './new-match.ts';
import { Room, type RoomDependencies, type SaveStatus } from './room.ts';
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
  /** The match in play, less its inputs and levels, which are stored beside the snapshot. */
  match?: {
    id: string;
    setup: Omit<Setup, 'levels'>;
    usesLevels: boolean;
    entrants: { name: string; key?: string; bot?: Skill; pauses: number }[];
    commands: LoggedCommand[];
    unranked?: Unranked;
    daily?: string;
    /** The seat that has paused it, if one has. */
    pausedBy?: number;
  };
}

/** A run of the inputs of the match in play. */
export interface Chunk {
  ticks: number;
  inputs: Uint8Array;
}

function matchOf({ id, match, entrants, log, unranked, daily, pause }: LiveMatch): Snapshot['match'] {
  const { levels, ...setup } = match.setup;
  return {
    ...{ id, setup, usesLevels: levels !== undefined, commands: log.commands, unranked, daily },
    pausedBy: pause?.reason === 'asked' ? pause.seat : undefined,
    entrants: entrants.map(({ name, member, bot, pauses }) => ({ name, key: member?.key, bot, pauses })),
  };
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
    match: inPlay && matchOf(inPlay),
  };
}

function rebuildMatch(room: Room, saved: NonNullable<Snapshot['match']>, chunks: Chunk[], member: Finder): LiveMatch {
  const setup: Setup = { ...saved.setup, levels: saved.usesLevels && room.levels ? playable(room.levels) : undefined };
  const log = new Log(lanesOf(setup));
  for (const { inputs, ticks } of chunks) log.append(inputs, ticks);
  log.commands = saved.commands;
  const match = new Playback(room.game, setup, log).finish();
  if (match.result) throw new Error('The journal goes on past the end of its match');
  const entrants = saved.entrants.map(({ name, key, bot, pauses }): Entrant => {
    return { name, member: member(key), bot, pauses, minded: false, skipping: -1 };
  });
  const live = Object.assign(new LiveMatch(saved.id, match, entrants, log), {
    unranked: saved.unranked,
    daily: saved.daily,
  });
  const { stragglers, pauseAlone } = room.deps.timeouts;
  // Someone who paused a game of their own may not be at the keys when their tab rejoins.
  const stillPaused = saved.pausedBy !== undefined && entrants.filter((entrant) => entrant.member).length === 1;
  live.pause = {
    reason: stillPaused ? 'asked' : 'restart',
    seat: saved.pausedBy ?? 0,
    left: stillPaused ? pauseAlone : stragglers,
  };
  return live;
}

type Finder = (key?: string) => Member | undefined;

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
