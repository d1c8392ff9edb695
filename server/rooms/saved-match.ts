import { runAtOnce, type Steps } from '../../shared/core/steps.ts';
import { lanesOf } from '../../shared/formats/index.ts';
import type { Game, Skill } from '../../shared/match/game.ts';
import type { Match } from '../../shared/match/match.ts';
import type { Setup } from '../../shared/match/setup.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { Log, type LoggedCommand } from '../../shared/replay/log.ts';
import { type Checkpoint, checkpointOf, restoreMatch } from './checkpoint.ts';
import type { Finder } from './director.ts';
import type { Entrant } from './entrant.ts';
import { LiveMatch } from './live-match.ts';
import { type LoadedLevels, playable } from './new-match.ts';
import type { Room } from './room.ts';

/** What is kept of a match, in play or over. Its levels are stored beside it. */
export interface SavedBasics {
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

/** A run of the inputs of the match in play. */
export interface Chunk {
  ticks: number;
  inputs: Uint8Array;
}

export function savedBasicsOf({ id, match, entrants, unranked, daily, person }: LiveMatch): SavedBasics {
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

export const setupFrom = (saved: SavedBasics, levels?: LoadedLevels): Setup => ({
  ...saved.setup,
  levels: saved.usesLevels && levels ? playable(levels) : undefined,
});

export function liveMatchOf(room: Room, saved: SavedBasics, match: Match, find: Finder, log?: Log): LiveMatch {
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

export function* replaySavedMatch(
  game: Game,
  saved: SavedMatch,
  chunks: Chunk[],
  levels?: LoadedLevels,
): Steps<{ match: Match; log: Log }> {
  const setup = setupFrom(saved, levels);
  const log = new Log(lanesOf(setup));
  for (const { inputs, ticks } of chunks) {
    log.append(inputs, ticks, lanesOf({ mode: setup.mode, seats: saved.entrants.length }));
    yield;
  }
  log.commands = saved.commands;
  return { match: yield* restoreMatch(game, setup, log, saved.checkpoint), log };
}

export function rebuildMatch(room: Room, saved: SavedMatch, chunks: Chunk[], member: Finder): LiveMatch {
  const { match, log } = runAtOnce(replaySavedMatch(room.game, saved, chunks, room.levels));
  if (match.result) throw new Error('The journal goes on past the end of its match');
  const live = liveMatchOf(room, saved, match, member, log);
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
