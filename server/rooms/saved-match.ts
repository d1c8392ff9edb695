// A room's match as the journal keeps it. This is stored data: a later release must still read what this one wrote.

import type { Steps } from '../../shared/core/steps.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import type { Skill } from '../../shared/match/game.ts';
import { Match } from '../../shared/match/match.ts';
import type { Setup } from '../../shared/match/setup.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { Log, type LoggedCommand } from '../../shared/replay/log.ts';
import type { Member } from '../people/members.ts';
import { type Checkpoint, checkpointOf, finalCheckpointOf, fits, restoreMatch } from './checkpoint.ts';
import type { Finder } from './director.ts';
import type { Entrant } from './entrant.ts';
import { LiveMatch } from './live-match.ts';
import { type LoadedLevels, playable } from './new-match.ts';
import type { Room, SaveStatus } from './room.ts';

/** What is kept of a match, in play or over. Its levels are stored beside it. */
interface SavedBasics {
  id: string;
  setup: Omit<Setup, 'levels'>;
  usesLevels: boolean;
  entrants: { name: string; key?: string; formerKey?: string; slot?: number; bot?: Skill; pauses: number }[];
  unranked?: Unranked;
  daily?: string;
  person?: string;
}

/** A match in play. Its inputs are stored beside it. */
export interface SavedMatch extends SavedBasics {
  commands: LoggedCommand[];
  /** The seat that has paused it, if one has. */
  pausedBy?: number;
  pauseIsShared?: boolean;
  /** Release 1 wrote none. */
  checkpoint?: Checkpoint;
}

/** The match whose results are up, so that a restart leaves them on screen. */
export interface SavedEnding extends SavedBasics, Pick<SaveStatus, 'board' | 'rank'> {
  end: Checkpoint;
  cancelled: boolean;
}

/** A run of the inputs of the match in play. */
export interface Chunk {
  ticks: number;
  inputs: Uint8Array;
}

function savedBasicsOf({ id, match, entrants, unranked, daily, person }: LiveMatch): SavedBasics {
  const { levels, ...setup } = match.setup;
  return {
    ...{ id, setup, usesLevels: levels !== undefined, unranked, daily, person },
    entrants: entrants.map(({ name, member, formerMember, slot, bot, pauses }) => {
      return { name, key: member?.key, formerKey: formerMember?.key, slot, bot, pauses };
    }),
  };
}

export function savedMatchOf(live: LiveMatch): SavedMatch {
  const { match, log, pause } = live;
  return {
    ...savedBasicsOf(live),
    commands: log.commands,
    checkpoint: checkpointOf(match, log),
    pausedBy: pause?.reason === 'asked' ? pause.seat : undefined,
    pauseIsShared: pause?.reason === 'asked' ? pause.shared : undefined,
  };
}

const setupFrom = (saved: SavedBasics, levels?: LoadedLevels): Setup => ({
  ...saved.setup,
  levels: saved.usesLevels && levels ? playable(levels) : undefined,
});

function liveMatchOf(room: Room, saved: SavedBasics, match: Match, find: Finder, log?: Log): LiveMatch {
  const entrants = saved.entrants.map(({ name, key, formerKey, slot = 0, bot, pauses }): Entrant => {
    return { name, member: find(key), formerMember: find(formerKey), slot, bot, pauses, minded: false, skipping: -1 };
  });
  return Object.assign(new LiveMatch(saved.id, match, entrants, log), {
    unranked: saved.unranked,
    daily: saved.daily,
    person: saved.person,
    savedSet: saved.usesLevels ? room.levels?.savedId : undefined,
  });
}

/** Plays whatever its checkpoint does not cover, which without one is the whole match. */
export function* rebuildMatch(room: Room, saved: SavedMatch, chunks: Chunk[], find: Finder): Steps<LiveMatch> {
  const setup = setupFrom(saved, room.levels);
  const log = new Log(lanesOf(setup));
  for (const { inputs, ticks } of chunks) {
    log.append(inputs, ticks, lanesOf({ mode: setup.mode, seats: saved.entrants.length }));
    yield;
  }
  log.commands = saved.commands;
  const match = yield* restoreMatch(room.game, setup, log, saved.checkpoint);
  if (match.result) throw new Error('The journal goes on past the end of its match');
  const live = liveMatchOf(room, saved, match, find, log);
  const { stragglers, pauseAlone } = room.deps.timeouts;
  // Someone who paused a game of their own may not be at the keys when their tab rejoins.
  const isAlone = new Set(live.entrants.flatMap((entrant) => entrant.member ?? [])).size === 1;
  const stillPaused = saved.pausedBy !== undefined && (isAlone || saved.pauseIsShared);
  live.pause = {
    reason: stillPaused ? 'asked' : 'restart',
    seat: saved.pausedBy ?? 0,
    left: stillPaused ? pauseAlone : stragglers,
    shared: saved.pauseIsShared,
  };
  return live;
}

/** Those whom the room must remember for its match's sake, even if they have left. */
export const matchMembersOf = ({ live }: Room): Member[] =>
  live?.entrants.flatMap(({ member, formerMember }) => member ?? formerMember ?? []) ?? [];

export function savedEndingOf({ live, saveStatus: { board, rank } }: Room): SavedEnding | undefined {
  // A match that threw has no world worth showing.
  if (!live?.over || live.failed) return undefined;
  return { ...savedBasicsOf(live), end: finalCheckpointOf(live.match), cancelled: live.cancelled, board, rank };
}

/** Undefined if the game's world has changed shape since. The match's inputs are no longer in the journal. */
export function rebuildEnding(room: Room, saved: SavedEnding, find: Finder): LiveMatch | undefined {
  const match = new Match(room.game, setupFrom(saved, room.levels));
  if (!fits(saved.end, match)) return undefined;
  match.load(saved.end.progress);
  // A match goes in the same transaction as the first snapshot that names its replay.
  const isSaved = room.saveStatus.replayId === saved.id;
  Object.assign(room.saveStatus, { record: isSaved ? 'saved' : 'lost', board: saved.board, rank: saved.rank });
  return Object.assign(liveMatchOf(room, saved, match, find), { cancelled: saved.cancelled });
}
