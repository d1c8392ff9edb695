import { lanesOf } from '../../shared/formats/index.ts';
import type { Skill } from '../../shared/match/game.ts';
import type { Setup } from '../../shared/match/setup.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { Log, type LoggedCommand } from '../../shared/replay/log.ts';
import { Playback } from '../../shared/replay/playback.ts';
import { type Entrant, LiveMatch } from './live-match.ts';
import type { Member } from './members.ts';
import { playable } from './new-match.ts';
import type { Room } from './room.ts';

/** Its inputs and levels are stored beside it. */
export interface SavedMatch {
  id: string;
  setup: Omit<Setup, 'levels'>;
  usesLevels: boolean;
  entrants: { name: string; key?: string; bot?: Skill; pauses: number }[];
  commands: LoggedCommand[];
  unranked?: Unranked;
  daily?: string;
  /** The seat that has paused it, if one has. */
  pausedBy?: number;
}

/** A run of the inputs of the match in play. */
export interface Chunk {
  ticks: number;
  inputs: Uint8Array;
}

export function savedMatchOf({ id, match, entrants, log, unranked, daily, pause }: LiveMatch): SavedMatch {
  const { levels, ...setup } = match.setup;
  return {
    ...{ id, setup, usesLevels: levels !== undefined, commands: log.commands, unranked, daily },
    pausedBy: pause?.reason === 'asked' ? pause.seat : undefined,
    entrants: entrants.map(({ name, member, bot, pauses }) => ({ name, key: member?.key, bot, pauses })),
  };
}

export function rebuildMatch(room: Room, saved: SavedMatch, chunks: Chunk[], member: Finder): LiveMatch {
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

export type Finder = (key?: string) => Member | undefined;
