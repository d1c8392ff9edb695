import bots from '#text/bots';
import { FORMATS } from '../../shared/formats/index.ts';
import type { Game, Skill } from '../../shared/match/game.ts';
import { Match } from '../../shared/match/match.ts';
import { modeRulesOf, takesLevels } from '../../shared/match/modes.ts';
import type { LevelSet, Levels, Setup } from '../../shared/match/setup.ts';
import { dailySeed, dayOf } from '../../shared/protocol/daily.ts';
import { FULL_SPEED } from '../../shared/protocol/pacing.ts';
import type { Unranked } from '../../shared/protocol/room.ts';
import { NO_TEAM } from '../../shared/protocol/teams.ts';
import { digest } from '../core/secrets.ts';
import { type RoomConfig, rulesOf } from './config.ts';
import type { Entrant } from './entrant.ts';
import { LiveMatch, speedFor } from './live-match.ts';
import { hasPerson, isBot, nameOf, type Seat } from './seat.ts';

/** A level set that the host has loaded, and where play starts in it. */
export interface LoadedLevels {
  hash: string;
  set: LevelSet;
  first: number;
  /** Its id, if it is a saved set. */
  savedId?: string;
}

/** What a room needs from outside to begin a match. Tests supply their own. */
export interface Generators {
  seed(): number;
  matchId(): string;
  now(): Date;
}

/** In English, as all in the API is. Pages translate it with `nameFor`. */
export const botName = (skill: Skill, number: number): string =>
  [bots.rookie, bots.regular, bots.ace][skill]({ number });

export function nameAt(seat: Seat, index: number): string {
  if (hasPerson(seat)) return nameOf(seat);
  return seat.bot === undefined ? '' : (seat.name ?? botName(seat.bot, index + 1));
}

export function entrantOf(seat: Seat, index: number): Entrant {
  const { member, slot, bot } = seat;
  return { name: nameAt(seat, index), member, slot, bot, minded: false, pauses: 0, skipping: -1 };
}

export const hasHandicaps = (game: Game, config: RoomConfig): boolean =>
  modeRulesOf(game.rules[rulesOf(game, config)], config.mode)?.handicaps === true;

export function playable({ set, first }: LoadedLevels): Levels {
  const list = set.levels.slice(first).filter(({ bricks }) => bricks > 0);
  return { count: list.length, list };
}

const usesLevels = (game: Game, { mode, daily, builtInLevels }: RoomConfig): boolean =>
  takesLevels(game, mode) && !daily && !builtInLevels;

/** A saved set has a table of its own, for matches that start from its beginning. */
const hasTable = ({ savedId, set, first }: LoadedLevels): boolean =>
  savedId !== undefined && set.levels.slice(0, first).every(({ bricks }) => bricks === 0);

/** Why a match that began now would not be ranked, if it would not. One that has no table needs no reason. */
export function whyUnranked(
  game: Game,
  config: RoomConfig,
  seats: Seat[],
  loaded?: LoadedLevels,
): Unranked | undefined {
  if (FORMATS[config.mode].table === 'none') return undefined;
  if (speedFor(FORMATS[config.mode], seats) < FULL_SPEED) return 'speed';
  if (seats.some(isBot)) return 'bots';
  // A race on a saved set loads its walls from the replay, but the seed is why it cannot count.
  if (config.seed !== undefined) return 'seed';
  if (loaded && usesLevels(game, config) && !hasTable(loaded)) return 'levels';
  if (hasHandicaps(game, config) && seats.some(({ handicap }) => handicap > 0)) return 'handicap';
  return config.duration ? 'short-turns' : undefined;
}

export function setupOf(game: Game, config: RoomConfig, seats: number, seed: number, loaded?: LoadedLevels): Setup {
  const { mode, settings, duration } = config;
  const levels = loaded && usesLevels(game, config) ? playable(loaded) : undefined;
  return { game: game.id, rules: rulesOf(game, config), mode, seats, settings, seed, levels, duration };
}

/** A hash, so that nothing stored links one day to the next. Those who share a device are told apart by slot. */
const personIn = (day: string, { member, slot }: Seat): string | undefined =>
  member?.dailyId && digest(JSON.stringify([day, member.dailyId, slot]));

export function newMatch(
  game: Game,
  config: RoomConfig,
  seats: Seat[],
  generators: Generators,
  loaded?: LoadedLevels,
): LiveMatch {
  const daily = config.daily ? dayOf(generators.now()) : undefined;
  const seed = daily ? dailySeed(game.id, daily) : (config.seed ?? generators.seed());
  const setup = setupOf(game, config, seats.length, seed, loaded);
  const handicaps = seats.map(({ handicap }) => handicap);
  if (hasHandicaps(game, config) && handicaps.some(Boolean)) setup.handicaps = handicaps;
  if (FORMATS[config.mode].crowd && seats.every(({ team }) => team !== NO_TEAM))
    setup.teams = seats.map(({ team }) => team);
  const live = new LiveMatch(generators.matchId(), new Match(game, setup), seats.map(entrantOf));
  live.daily = daily;
  live.person = daily && personIn(daily, seats[0]);
  live.savedSet = setup.levels && loaded?.savedId;
  live.unranked = whyUnranked(game, config, seats, loaded);
  return live;
}
